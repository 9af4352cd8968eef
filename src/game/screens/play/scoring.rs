//! Records the run as it goes, and looks for the best route, by which its medal is judged.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Finished, Player, gliding::Gliding, herding::PlacingRock, run_so_far};
use crate::{
    game::{
        jobs::{self, Replied},
        phase::Phase,
        presentation::RunFinished,
        profile::{BestRoutes, Records, SaveQueue},
        sim::{RunOver, Timeline},
    },
    jobs::FindBest,
    rules::{Cause, Cell, Moves},
    solver::Medal,
    storage::Attempt,
};

pub fn plugin(app: &mut App) {
    app.add_observer(search_for_best)
        .add_observer(take_best)
        .add_systems(PostUpdate, (note_progress, judge).chain().in_set(Phase::Record));
}

fn search_for_best(
    added: On<Add, Player>,
    players: Query<&Player>,
    (records, best_routes): (Res<Records>, Res<BestRoutes>),
    mut commands: Commands,
) {
    let Ok(Player { level, .. }) = players.get(added.entity) else { return };
    if !best_routes.of(level).is_some_and(|known| known.is_final) {
        let search =
            FindBest { start: level.start().clone(), known: records.best_route(level.start()) };
        commands.entity(added.entity).queue(jobs::start(search));
    }
}

fn take_best(
    found: On<Replied<FindBest>>,
    players: Query<&Player>,
    mut best_routes: ResMut<BestRoutes>,
) {
    if let Ok(player) = players.get(found.entity) {
        best_routes.take_in(player.level.start(), &found.reply);
    }
}

/// A click's swim is recorded whole as it begins, since the screen may be left before it ends.
type Moved = Or<(Added<Gliding>, (Or<(Changed<Timeline>, Changed<Player>)>, Without<Gliding>))>;

fn note_progress(
    board: Single<(&Player, &Timeline, Has<Gliding>, Has<RunOver>, Has<PlacingRock>), Moved>,
    mut records: ResMut<Records>,
    mut best_routes: ResMut<BestRoutes>,
    mut queue: ResMut<SaveQueue>,
) {
    let (player, timeline, is_gliding, is_over, is_placing) = *board;
    let run = if is_gliding { timeline.run().clone() } else { run_so_far(timeline) };
    let is_finished = if is_gliding { run.end().is_over() } else { is_over && !is_placing };
    if is_finished {
        best_routes.offer(&player.level, &run);
    }
    let attempt = Attempt::new(&Moves::of(&run), player.hinted);
    records.note(&player.level, attempt, is_finished, &mut queue);
}

/// How a run ended, and for how long it has been over. It goes when the run goes on.
#[derive(Component, Debug)]
pub struct Finish {
    pub cause: Option<(Cause, Cell)>,
    /// In seconds.
    pub age: f32,
}

impl Finish {
    /// By this age all that a finish sets moving has come to rest.
    pub const SETTLED: f32 = 1.6;
}

/// Only a run that ends before the person's eyes is announced, and not one that is come back to.
fn judge(
    board: Single<(Entity, &Player, &Timeline, Option<&mut Finish>)>,
    finished: Query<(), Finished>,
    (best_routes, time): (Res<BestRoutes>, Res<Time>),
    mut under_way: Local<Option<Entity>>,
    (mut results, mut redraw): (MessageWriter<RunFinished>, MessageWriter<RequestRedraw>),
    mut commands: Commands,
) {
    let (board, player, timeline, finish) = board.into_inner();
    if !finished.contains(board) {
        *under_way = Some(board);
        commands.entity(board).remove::<Finish>();
        return;
    }
    if let Some(mut finish) = finish {
        if finish.age < Finish::SETTLED {
            finish.age += time.delta_secs();
            redraw.write(RequestRedraw);
        }
        return;
    }
    let was_watched = under_way.take() == Some(board);
    let age = if was_watched { 0.0 } else { Finish::SETTLED };
    commands.entity(board).insert(Finish { cause: Cause::of(&run_so_far(timeline)), age });
    redraw.write(RequestRedraw);
    if was_watched {
        let is_won = best_routes.wins(&player.level, timeline.score());
        let is_perfect = best_routes.medal(&player.level, timeline.score()) == Some(Medal::Gold);
        results.write(RunFinished { board, is_won, is_perfect });
    }
}
