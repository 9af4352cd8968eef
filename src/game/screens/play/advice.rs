//! Help for the player: the level's idea and then the solver's hints during a run, and a review after it.

use bevy::prelude::*;

use super::{
    Finished, Player, Remark, Suspended, Try, gliding::Gliding, herding::PlacingRock, run_so_far,
    steering::Steer, steps_so_far,
};
use crate::{
    game::{
        jobs::{self, Job, Replied},
        navigation::{Mode, Visit, VisitPurpose},
        phase::Phase,
        presentation::Replay,
        profile::{BestRoutes, HintedBoards},
        sim::{RunOver, Timeline},
    },
    jobs::{FindBest, FindHint, Hint, ReviewRun},
    level::catalogue,
    rules::Run,
    solver::{Best, FirstLoss},
};

pub fn plugin(app: &mut App) {
    app.add_observer(hint)
        .add_observer(look_back)
        .add_observer(take_hint)
        .add_observer(take_review)
        .add_systems(Update, (forget, put_best_away, review).chain().in_set(Phase::Follow));
}

/// Asks for a hint, a review or a replay.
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
    pub first_loss: Option<FirstLoss>,
}

/// The best route, while it is laid beside the player's.
#[derive(Component, Debug)]
pub struct BestTrail(pub Run);

impl Advice {
    fn about(timeline: &Timeline) -> Self {
        Self { after: run_so_far(timeline), hint: None, first_loss: None }
    }

    pub fn is_about(&self, timeline: &Timeline) -> bool {
        self.after.steps() == steps_so_far(timeline) && self.after.start() == timeline.run().start()
    }
}

fn hint(
    ask: On<Ask>,
    board: Single<
        (Entity, &mut Player, &Timeline),
        (Without<Gliding>, Or<(Without<RunOver>, With<PlacingRock>)>),
    >,
    best_routes: Res<BestRoutes>,
    mut hinted_boards: ResMut<HintedBoards>,
    mut commands: Commands,
) {
    if *ask != Ask::Hint {
        return;
    }
    let (board, mut player, timeline) = board.into_inner();
    player.hinted = true;
    hinted_boards.insert(player.level.start().clone());
    commands.entity(board).remove::<Remark>();
    if !player.knows_the_idea && catalogue::notes_are_a_hint(&player.level) {
        player.knows_the_idea = true;
        return;
    }
    let task =
        FindHint { run: run_so_far(timeline), known: best_routes.of(&player.level).cloned() };
    commands.entity(board).insert(Advice::about(timeline)).queue(jobs::start(task));
}

fn look_back(
    ask: On<Ask>,
    board: Single<(Entity, &Player, &Timeline, Option<&Advice>, Has<BestTrail>), Finished>,
    best_routes: Res<BestRoutes>,
    (mut suspended, mut hinted_boards): (ResMut<Suspended>, ResMut<HintedBoards>),
    mut commands: Commands,
) {
    let (board, player, timeline, advice, shows_best) = *board;
    let start = player.level.start();
    let best = best_routes.of(&player.level).map(|known| &known.best);
    let best_run = best.and_then(|best| best.run(start));
    let replay = match (*ask, best_run) {
        (Ask::FirstLoss, _)
            if let Some(first_loss) = advice.and_then(|advice| advice.first_loss) =>
        {
            let second = first_loss.fish_lost_at.unwrap_or(first_loss.second);
            commands
                .trigger(Steer::Review { second, lost_fish: first_loss.fish_lost_at.is_some() });
            return;
        }
        (Ask::ShowBest, _) if shows_best => {
            commands.entity(board).remove::<BestTrail>();
            return;
        }
        (Ask::ShowBest, Some(run)) => {
            hinted_boards.insert(start.clone());
            commands.entity(board).insert(BestTrail(run));
            return;
        }
        (Ask::ReplayMine, _) => {
            Replay { run: run_so_far(timeline), title: "replay-mine", hinted: player.hinted }
        }
        (Ask::ReplayBest, Some(run)) => {
            hinted_boards.insert(start.clone());
            let title =
                if best.is_some_and(Best::is_proven) { "replay-best" } else { "replay-best-known" };
            Replay { run, title, hinted: true }
        }
        _ => return,
    };
    suspended.0 = Some(Try { run: timeline.run().clone(), hinted: player.hinted });
    commands.trigger(Visit::to(Mode::Watch).in_order_to(VisitPurpose::Replay(replay)));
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
    best_routes: Res<BestRoutes>,
    mut commands: Commands,
) {
    let (board, player, timeline) = *board;
    if let Some(known) = best_routes.of(&player.level) {
        let task = ReviewRun { run: run_so_far(timeline), best: known.best.clone() };
        commands.entity(board).insert(Advice::about(timeline)).queue(jobs::start(task));
    }
}

fn take_hint(found: On<Replied<FindHint>>, mut advice: Single<&mut Advice>) {
    advice.hint = Some(found.reply.clone());
}

fn take_review(found: On<Replied<ReviewRun>>, mut advice: Single<&mut Advice>) {
    advice.first_loss = found.reply;
}
