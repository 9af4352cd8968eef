//! The solver's help: a hint during a run, and a review after it.

use bevy::prelude::*;

use super::{
    Begun, Handover, Player,
    records::{Bests, SEARCH_WORK},
    steering::{Gliding, Steer, Steering},
    steps_so_far,
};
use crate::{
    Best,
    game::{
        Phase,
        jobs::Job,
        modes::{
            Mode,
            watch::{NextReplay, Replay},
        },
        sim::{Over, Timeline},
        wake::Waker,
    },
    route,
    rules::{Cell, Direction, Run},
};

/// Someone is waiting for these, so they get less than a level's own search.
const HINT_WORK: u64 = SEARCH_WORK / 8;
const REVIEW_WORK: u64 = SEARCH_WORK / 30;

pub fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_systems(Update, (forget, review, take_in).chain().in_set(Phase::Follow));
}

/// It is about the present position, and goes when that does.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    Thinking,
    Hint {
        /// To the next meal only.
        path: Vec<Direction>,
        from: Cell,
        fish: Cell,
        finish: u64,
        proven: bool,
    },
    /// The second from which the first step that lost time was taken, if any did.
    Review(Option<u64>),
}

/// The steps after which a hint was asked for. The last may have been taken in the same frame.
#[derive(Component)]
struct AskedAfter(Vec<Direction>);

#[derive(Event, Clone, Copy, Debug)]
pub enum Ask {
    Hint,
    FirstLoss,
    ReplayMine,
    ReplayBest,
}

fn ask(
    ask: On<Ask>,
    board: Single<(Entity, &mut Player, &mut Advice, &Timeline, Has<Over>), Without<Gliding>>,
    mut steering: Single<&mut Steering>,
    (bests, waker): (Res<Bests>, Res<Waker>),
    mut commands: Commands,
) {
    steering.refusal = None;
    let (board, mut player, mut advice, timeline, is_over) = board.into_inner();
    let (best, so_far) = (bests.of(&player.level).map(|known| &known.best), steps_so_far(timeline));
    match (*ask, &*advice, best) {
        (Ask::Hint, ..) if !is_over => {
            let position = timeline.run().position_at(timeline.now());
            let on_course =
                best.and_then(|best| best.steps.strip_prefix(so_far)).unwrap_or_default().to_vec();
            let enough = best.map_or(0, |best| best.lower_bound.saturating_sub(timeline.now()));
            (player.hinted, *advice) = (true, Advice::Thinking);
            commands.entity(board).insert(AskedAfter(so_far.to_vec()));
            commands.entity(board).insert(Job::start(&waker, move |reporter| {
                let patience = |rest: &Best, done| {
                    rest.seconds() > enough && done < HINT_WORK && reporter.is_wanted()
                };
                let rest = route::fastest(&position, &on_course, patience);
                let mut after = position.clone();
                let to_meal =
                    rest.steps.iter().position(|&step| matches!(after.step(step), Ok(Some(_))));
                reporter.report(Advice::Hint {
                    path: rest.steps[..to_meal.map_or(0, |last| last + 1)].to_vec(),
                    from: position.shark.cell,
                    fish: after.shark.cell,
                    finish: position.shark.seconds + rest.seconds(),
                    proven: rest.is_proven() || rest.seconds() == enough,
                });
            }));
        }
        (Ask::FirstLoss, &Advice::Review(Some(second)), _) => commands.trigger(Steer::Seek(second)),
        (Ask::ReplayMine, ..) if is_over => {
            replay(&player, so_far, "replay-mine", player.hinted, timeline, &mut commands)
        }
        (Ask::ReplayBest, _, Some(best)) if is_over => {
            let title = if best.is_proven() { "replay-best" } else { "replay-best-known" };
            replay(&player, &best.steps, title, true, timeline, &mut commands);
        }
        _ => {}
    }
}

fn replay(
    player: &Player,
    steps: &[Direction],
    title: &'static str,
    hinted: bool,
    own: &Timeline,
    commands: &mut Commands,
) {
    let Ok(run) = Run::replay(player.level.start().clone(), steps) else { return };
    commands.insert_resource(NextReplay(Some(Replay { run, title, hinted })));
    commands
        .insert_resource(Handover(Some(Begun { run: own.run().clone(), hinted: player.hinted })));
    commands.set_state(Mode::Watch);
}

fn forget(
    board: Single<(Entity, &Timeline, &mut Advice, Option<&AskedAfter>), Changed<Timeline>>,
    mut commands: Commands,
) {
    let (board, timeline, mut advice, asked) = board.into_inner();
    if asked.is_none_or(|asked| asked.0 != steps_so_far(timeline)) {
        *advice = Advice::None;
        commands.entity(board).remove::<(Job<Advice>, AskedAfter)>();
    }
}

fn review(
    board: Single<(Entity, &Player, &Timeline, &mut Advice), With<Over>>,
    (bests, waker): (Res<Bests>, Res<Waker>),
    mut commands: Commands,
) {
    let (board, player, timeline, mut advice) = board.into_inner();
    if let (Advice::None, Some(known)) =
        (&*advice, bests.of(&player.level).filter(|known| !known.searching))
    {
        let (run, best) = (timeline.run().clone(), known.best.clone());
        *advice = Advice::Thinking;
        commands.entity(board).insert(Job::start(&waker, move |reporter| {
            reporter.report(Advice::Review(route::first_loss(&run, &best, REVIEW_WORK, || {
                reporter.is_wanted()
            })));
        }));
    }
}

fn take_in(board: Single<(&Job<Advice>, &mut Advice)>) {
    let (job, mut advice) = board.into_inner();
    if let Some(new) = job.reports().pop() {
        *advice = new;
    }
}
