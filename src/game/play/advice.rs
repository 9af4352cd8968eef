//! The solver's help: a hint during a run, and a review after it.

use bevy::prelude::*;

use super::{
    Player, Suspended, Try,
    steering::{Gliding, Steer, Steering},
    steps_so_far,
};
use crate::{
    game::{
        jobs::{self, Job, Replied},
        navigation::{Mode, Purpose, Visit},
        phase::Phase,
        profile::Bests,
        sim::{Over, Timeline},
        stage::Replay,
    },
    rules::{Direction, Run},
    work::{FindBest, FindHint, Hint, ReviewRun},
};

pub fn plugin(app: &mut App) {
    app.add_observer(hint)
        .add_observer(look_back)
        .add_observer(take_hint)
        .add_observer(take_review)
        .add_systems(Update, (forget, review).chain().in_set(Phase::Follow));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Hint,
    FirstLoss,
    ReplayMine,
    ReplayBest,
}

/// What was asked about the position after those steps. It goes when the position does.
#[derive(Component, Debug, Default)]
pub struct Advice {
    after: Vec<Direction>,
    pub hint: Option<Hint>,
    /// The second from which the first step that lost time was taken.
    pub first_loss: Option<u64>,
}

impl Advice {
    fn about(timeline: &Timeline) -> Self {
        Self { after: steps_so_far(timeline).to_vec(), ..default() }
    }

    pub fn is_about(&self, timeline: &Timeline) -> bool {
        self.after == steps_so_far(timeline)
    }
}

fn hint(
    ask: On<Ask>,
    board: Single<
        (Entity, &mut Player, &mut Steering, &Timeline),
        (Without<Gliding>, Without<Over>),
    >,
    bests: Res<Bests>,
    mut commands: Commands,
) {
    if *ask != Ask::Hint {
        return;
    }
    let (board, mut player, mut steering, timeline) = board.into_inner();
    steering.refusal = None;
    player.hinted = true;
    let mut run = timeline.run().clone();
    run.truncate(timeline.now());
    let task = FindHint { run, known: bests.of(&player.level).cloned() };
    commands.entity(board).insert(Advice::about(timeline)).queue(jobs::start(task));
}

fn look_back(
    ask: On<Ask>,
    board: Single<(&Player, &Timeline, Option<&Advice>), With<Over>>,
    bests: Res<Bests>,
    mut suspended: ResMut<Suspended>,
    mut commands: Commands,
) {
    let (player, timeline, advice) = *board;
    let (steps, title, hinted) = match *ask {
        Ask::FirstLoss if let Some(second) = advice.and_then(|advice| advice.first_loss) => {
            commands.trigger(Steer::Seek(second));
            return;
        }
        Ask::ReplayMine => (steps_so_far(timeline), "replay-mine", player.hinted),
        Ask::ReplayBest if let Some(known) = bests.of(&player.level) => {
            let title = if known.best.is_proven() { "replay-best" } else { "replay-best-known" };
            (&known.best.steps[..], title, true)
        }
        _ => return,
    };
    let Ok(run) = Run::replay(player.level.start().clone(), steps) else { return };
    suspended.0 = Some(Try { run: timeline.run().clone(), hinted: player.hinted });
    let replay = Replay { run, title, hinted };
    commands.trigger(Visit::to(Mode::Watch).in_order_to(Purpose::Replay(replay)));
}

fn forget(board: Single<(Entity, &Timeline, &Advice), Changed<Timeline>>, mut commands: Commands) {
    let (board, timeline, advice) = *board;
    if !advice.is_about(timeline) {
        commands.entity(board).remove::<(Advice, Job<FindHint>, Job<ReviewRun>)>();
    }
}

/// Once the run is over, and so is the search for the best.
fn review(
    board: Single<
        (Entity, &Player, &Timeline),
        (With<Over>, Without<Advice>, Without<Job<FindBest>>),
    >,
    bests: Res<Bests>,
    mut commands: Commands,
) {
    let (board, player, timeline) = *board;
    if let Some(known) = bests.of(&player.level) {
        let task = ReviewRun { run: timeline.run().clone(), best: known.best.clone() };
        commands.entity(board).insert(Advice::about(timeline)).queue(jobs::start(task));
    }
}

fn take_hint(found: On<Replied<FindHint>>, mut advice: Single<&mut Advice>) {
    advice.hint = Some(found.reply.clone());
}

fn take_review(found: On<Replied<ReviewRun>>, mut advice: Single<&mut Advice>) {
    advice.first_loss = found.reply.map(|slip| slip.second);
}
