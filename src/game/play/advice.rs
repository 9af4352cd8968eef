//! The solver's help: a hint during a run, and a review after it.

use bevy::prelude::*;

use super::{
    Finished, Player, Remark, Suspended, Try, gliding::Gliding, herding::Placing, run_so_far,
    steering::Steer, steps_so_far,
};
use crate::{
    game::{
        jobs::{self, Job, Replied},
        navigation::{Mode, Purpose, Visit},
        phase::Phase,
        profile::{Bests, Spoiled},
        sim::{Over, Timeline},
        stage::Replay,
    },
    route::{Best, Slip},
    rules::Run,
    work::{FindBest, FindHint, Hint, ReviewRun},
};

pub fn plugin(app: &mut App) {
    app.add_observer(hint)
        .add_observer(look_back)
        .add_observer(take_hint)
        .add_observer(take_review)
        .add_systems(Update, (forget, put_best_away, review).chain().in_set(Phase::Follow));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Hint,
    FirstLoss,
    ShowBest,
    ReplayMine,
    ReplayBest,
}

/// What was asked about the position at the end of that run. It goes when the position does.
#[derive(Component, Debug)]
pub struct Advice {
    after: Run,
    pub hint: Option<Hint>,
    pub slip: Option<Slip>,
}

/// The best route, while it is laid beside the player's.
#[derive(Component, Debug)]
pub struct BestTrail(pub Run);

impl Advice {
    fn about(timeline: &Timeline) -> Self {
        Self { after: run_so_far(timeline), hint: None, slip: None }
    }

    pub fn is_about(&self, timeline: &Timeline) -> bool {
        self.after.steps() == steps_so_far(timeline) && self.after.start() == timeline.run().start()
    }
}

fn hint(
    ask: On<Ask>,
    board: Single<
        (Entity, &mut Player, &Timeline),
        (Without<Gliding>, Or<(Without<Over>, With<Placing>)>),
    >,
    bests: Res<Bests>,
    mut commands: Commands,
) {
    if *ask != Ask::Hint {
        return;
    }
    let (board, mut player, timeline) = board.into_inner();
    player.hinted = true;
    let task = FindHint { run: run_so_far(timeline), known: bests.of(&player.level).cloned() };
    commands
        .entity(board)
        .remove::<Remark>()
        .insert(Advice::about(timeline))
        .queue(jobs::start(task));
}

fn look_back(
    ask: On<Ask>,
    board: Single<(Entity, &Player, &Timeline, Option<&Advice>, Has<BestTrail>), Finished>,
    bests: Res<Bests>,
    (mut suspended, mut spoiled): (ResMut<Suspended>, ResMut<Spoiled>),
    mut commands: Commands,
) {
    let (board, player, timeline, advice, shows_best) = *board;
    let start = player.level.start();
    let best = bests.of(&player.level).map(|known| &known.best);
    let best_run = best.and_then(|best| best.run(start));
    let replay = match (*ask, best_run) {
        (Ask::FirstLoss, _) if let Some(slip) = advice.and_then(|advice| advice.slip) => {
            let second = slip.fish_lost_at.unwrap_or(slip.second);
            commands.trigger(Steer::Review { second, lost_fish: slip.fish_lost_at.is_some() });
            return;
        }
        (Ask::ShowBest, _) if shows_best => {
            commands.entity(board).remove::<BestTrail>();
            return;
        }
        (Ask::ShowBest, Some(run)) => {
            spoiled.insert(start.clone());
            commands.entity(board).insert(BestTrail(run));
            return;
        }
        (Ask::ReplayMine, _) => {
            Replay { run: run_so_far(timeline), title: "replay-mine", hinted: player.hinted }
        }
        (Ask::ReplayBest, Some(run)) => {
            spoiled.insert(start.clone());
            let title =
                if best.is_some_and(Best::is_proven) { "replay-best" } else { "replay-best-known" };
            Replay { run, title, hinted: true }
        }
        _ => return,
    };
    suspended.0 = Some(Try { run: timeline.run().clone(), hinted: player.hinted });
    commands.trigger(Visit::to(Mode::Watch).in_order_to(Purpose::Replay(replay)));
}

fn forget(board: Single<(Entity, &Timeline, &Advice), Changed<Timeline>>, mut commands: Commands) {
    let (board, timeline, advice) = *board;
    if !advice.is_about(timeline) {
        commands.entity(board).remove::<(Advice, Job<FindHint>, Job<ReviewRun>)>();
    }
}

fn put_best_away(
    board: Single<Entity, With<BestTrail>>,
    finished: Query<(), Finished>,
    mut commands: Commands,
) {
    if !finished.contains(*board) {
        commands.entity(*board).remove::<BestTrail>();
    }
}

/// Once the run is over, and so is the search for the best.
fn review(
    board: Single<
        (Entity, &Player, &Timeline),
        (Finished, Without<Advice>, Without<Job<FindBest>>),
    >,
    bests: Res<Bests>,
    mut commands: Commands,
) {
    let (board, player, timeline) = *board;
    if let Some(known) = bests.of(&player.level) {
        let task = ReviewRun { run: run_so_far(timeline), best: known.best.clone() };
        commands.entity(board).insert(Advice::about(timeline)).queue(jobs::start(task));
    }
}

fn take_hint(found: On<Replied<FindHint>>, mut advice: Single<&mut Advice>) {
    advice.hint = Some(found.reply.clone());
}

fn take_review(found: On<Replied<ReviewRun>>, mut advice: Single<&mut Advice>) {
    advice.slip = found.reply;
}
