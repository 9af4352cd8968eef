//! One second of a board: find prey, swim, eat, grow. With a rival, the same systems then run for it.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    BoardReader, CellIndex, Fish, LiveShark, NextHunt, Pilot, RivalsHunt, SharkRole, Timeline,
    board_reader::TerrainReader, pathfinding::find_prey,
};
use crate::{
    game::phase::Phase,
    rules::{Cell, Content, Direction, FishSize, Hunt},
};

pub fn plugin(app: &mut App) {
    let pathfinding = || (adopt_outside_changes, find_prey).chain();
    app.add_message::<Ate>()
        .add_systems(Turn, (pathfinding(), swim, eat, grow, end_turn).chain())
        .add_systems(Pathfinding, pathfinding())
        .add_systems(Update, pathfinding().in_set(Phase::Pathfind));
    // Each is one short chain that may run many times a frame: threads would only cost.
    for label in [Turn.intern(), Pathfinding.intern()] {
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
struct Pathfinding;

/// Says that a shark has eaten a fish.
#[derive(Message, Clone, Copy, Debug)]
pub struct Ate {
    pub board: Entity,
    pub cell: Cell,
    pub fish: FishSize,
}

/// Marks the board whose turn it is.
#[derive(Component, Debug, Default)]
#[component(storage = "SparseSet")]
struct Turning {
    role: SharkRole,
    /// Once that shark has swum.
    step: Option<Direction>,
}

pub fn take_turn(mut board: EntityWorldMut) {
    let id = board.insert(Turning::default()).id();
    let world = board.into_world_mut();
    while world.get::<Turning>(id).is_some() {
        world.run_schedule(Turn);
    }
    run_pathfinding(world);
}

/// The next second is played, and any other is sought.
pub fn go_to(second: u64) -> impl EntityCommand<Out = ()> {
    move |board: EntityWorldMut| match board.get::<Timeline>().map(Timeline::now) {
        Some(now) if now + 1 == second => take_turn(board),
        Some(now) if now != second => super::seek(second).apply(board),
        _ => {}
    }
}

pub(super) fn run_pathfinding(world: &mut World) {
    world.run_schedule(Pathfinding);
}

fn adopt_outside_changes(
    boards: Query<(Entity, &CellIndex, &mut Timeline)>,
    reader: BoardReader,
    mut commands: Commands,
) {
    for (board, index, mut timeline) in boards {
        if !index.disturbed {
            continue;
        }
        // With its shark gone, a board stands still until it gets another.
        commands.entity(board).remove::<NextHunt>();
        if let Some(present) = reader.position(board) {
            timeline.adopt(present);
            commands.entity(board).queue(super::restore::follow_timeline);
        }
    }
}

fn swim(
    boards: Query<(&CellIndex, &Timeline, &NextHunt, Option<&RivalsHunt>, &mut Turning)>,
    terrain_reader: TerrainReader,
    mut sharks: Query<&mut LiveShark>,
) {
    let towards_prey = |hunt: &Hunt| hunt.prey.as_ref().map(|prey| prey.path[0]);
    for (index, timeline, search, rival_search, mut turning) in boards {
        let Some(Ok(mut shark)) = index.shark(turning.role).map(|shark| sharks.get_mut(shark))
        else {
            continue;
        };
        let step = match (turning.role, timeline.pilot()) {
            (SharkRole::Shark, Pilot::Greedy) => towards_prey(search),
            (SharkRole::Shark, Pilot::Script) => timeline.next_step(),
            (SharkRole::Rival, _) => rival_search.and_then(|search| towards_prey(search)),
        };
        turning.step = step.filter(|&step| shark.swim(&terrain_reader.of(index), step).is_ok());
        if turning.role == SharkRole::Rival && turning.step.is_none() {
            shark.wait();
        }
    }
}

fn eat(
    boards: Query<(Entity, &CellIndex, &Turning)>,
    fish: Query<&Fish>,
    mut sharks: Query<&mut LiveShark>,
    mut meals: MessageWriter<Ate>,
    mut commands: Commands,
) {
    for (board, index, turning) in boards {
        if let Some(Ok(mut shark)) = index.shark(turning.role).map(|shark| sharks.get_mut(shark))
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

fn grow(boards: Query<(&CellIndex, &Turning)>, mut sharks: Query<&mut LiveShark>) {
    for (index, turning) in boards {
        if let Some(Ok(mut shark)) = index.shark(turning.role).map(|shark| sharks.get_mut(shark)) {
            shark.grow_if_fed();
        }
    }
}

fn end_turn(
    boards: Query<(Entity, &Turning, &mut Timeline, &mut CellIndex)>,
    mut commands: Commands,
) {
    for (board, &Turning { role, step }, mut timeline, mut index) in boards {
        let mut board = commands.entity(board);
        board.remove::<Turning>();
        let Some(step) = step else { continue };
        index.disturbed = false;
        board.remove::<NextHunt>();
        if role == SharkRole::Shark {
            timeline.record(step);
            if index.shark(SharkRole::Rival).is_some() {
                board.insert(Turning { role: SharkRole::Rival, step: None });
            }
        }
    }
}
