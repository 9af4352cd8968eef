//! One second of a board: find prey, swim, eat, grow.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{CellIndex, Fish, LiveShark, Pilot, Seas, Timeline, seas::Terrain};
use crate::{
    game::phase::Phase,
    rules::{Cell, Content, Direction, Ending, FishSize, Hunt, Searcher},
};

pub fn plugin(app: &mut App) {
    let surveying = || (adopt_outside_changes, find_prey).chain();
    app.add_message::<Ate>()
        .add_systems(Turn, (surveying(), swim, eat, grow, end_turn).chain())
        .add_systems(Survey, surveying())
        .add_systems(Update, surveying().in_set(Phase::Survey));
    // Each is one short chain that may run many times a frame: threads would only cost.
    for label in [Turn.intern(), Survey.intern()] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// The first part of a turn, done ahead of time so that the screen can show the very search that
/// the turn will follow.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Survey;

/// The search from where the board's shark is now. Any change to the board takes it away.
#[derive(Component, Debug, Deref)]
pub struct Search(pub Hunt);

/// The board's shark can reach no food.
#[derive(Component, Debug, Deref)]
pub struct Over(pub Ending);

#[derive(Message, Clone, Copy, Debug)]
pub struct Ate {
    pub board: Entity,
    pub cell: Cell,
    pub fish: FishSize,
}

/// Marks the board whose turn it is, and holds its step once it has swum.
#[derive(Component, Debug, Default)]
#[component(storage = "SparseSet")]
struct Turning(Option<Direction>);

pub fn take_turn(mut board: EntityWorldMut) {
    board.insert(Turning::default());
    let world = board.into_world_mut();
    world.run_schedule(Turn);
    survey(world);
}

/// The next second is played, and any other is sought.
pub fn go_to(second: u64) -> impl EntityCommand<Out = ()> {
    move |board: EntityWorldMut| match board.get::<Timeline>().map(Timeline::now) {
        Some(now) if now + 1 == second => take_turn(board),
        Some(now) if now != second => super::seek(second).apply(board),
        _ => {}
    }
}

pub(super) fn survey(world: &mut World) {
    world.run_schedule(Survey);
}

fn adopt_outside_changes(
    boards: Query<(Entity, &CellIndex, &mut Timeline)>,
    seas: Seas,
    mut commands: Commands,
) {
    for (board, index, mut timeline) in boards {
        if !index.disturbed {
            continue;
        }
        // With its shark gone, a board stands still until it gets another.
        commands.entity(board).remove::<Search>();
        if let Some(present) = seas.position(board) {
            timeline.adopt(present);
            commands.entity(board).queue(super::restore::follow_timeline);
        }
    }
}

/// The pathfinding system: the prioritized breadth-first search, over the live entities.
fn find_prey(
    boards: Query<Entity, (With<Timeline>, Without<Search>)>,
    seas: Seas,
    mut searcher: Local<Searcher>,
    mut commands: Commands,
) {
    for board in boards {
        let (Some(sea), Some(shark)) = (seas.sea(board), seas.shark(board)) else { continue };
        let hunt = searcher.hunt(&sea, &shark);
        let mut board = commands.entity(board);
        match hunt.prey {
            Some(_) => board.remove::<Over>(),
            None => board.insert(Over(Ending::of(&sea, &shark))),
        };
        board.insert(Search(hunt));
    }
}

fn swim(
    boards: Query<(&CellIndex, &Timeline, &Search, &mut Turning)>,
    terrain: Terrain,
    mut sharks: Query<&mut LiveShark>,
) {
    for (index, timeline, search, mut turning) in boards {
        let Some(Ok(mut shark)) = index.shark().map(|shark| sharks.get_mut(shark)) else {
            continue;
        };
        let step = match timeline.pilot() {
            Pilot::Greedy => search.prey.as_ref().map(|prey| prey.path[0]),
            Pilot::Script => timeline.next_step(),
        };
        let Some(step) = step else { continue };
        if shark.swim(&terrain.of(index), step).is_ok() {
            turning.0 = Some(step);
        }
    }
}

fn eat(
    boards: Query<(Entity, &CellIndex), With<Turning>>,
    fish: Query<&Fish>,
    mut sharks: Query<&mut LiveShark>,
    mut meals: MessageWriter<Ate>,
    mut commands: Commands,
) {
    for (board, index) in boards {
        if let Some(Ok(mut shark)) = index.shark().map(|shark| sharks.get_mut(shark))
            && let Some(prey) = index.fish_at(shark.cell)
            && let Ok(&Fish(size)) = fish.get(prey)
            && let Some(fish) = shark.food_in(Content::Fish(size))
        {
            shark.swallow();
            commands.entity(prey).despawn();
            meals.write(Ate { board, cell: shark.cell, fish });
        }
    }
}

fn grow(boards: Query<&CellIndex, With<Turning>>, mut sharks: Query<&mut LiveShark>) {
    for index in boards {
        if let Some(Ok(mut shark)) = index.shark().map(|shark| sharks.get_mut(shark)) {
            shark.grow_if_fed();
        }
    }
}

fn end_turn(
    boards: Query<(Entity, &Turning, &mut Timeline, &mut CellIndex)>,
    mut commands: Commands,
) {
    for (board, turning, mut timeline, mut index) in boards {
        commands.entity(board).remove::<Turning>();
        if let Some(step) = turning.0 {
            timeline.record(step);
            index.disturbed = false;
            commands.entity(board).remove::<Search>();
        }
    }
}
