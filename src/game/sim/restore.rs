//! Puts a position on a board. Loading, seeking, undoing and editing all come through here.

use bevy::prelude::*;

use super::{
    At, CellIndex, Fish, LiveShark, NextHunt, Offscreen, Pilot, SharkOf, SharkRole, ShepherdRocks,
    Tile, Timeline, board_reader::TerrainReader, turn,
};
use crate::rules::{Board, Method, Position, Run, Shark, Terrain};

/// What a board shows. Unlike a position, a draft's may have no shark.
#[derive(Debug)]
pub struct BoardContents {
    pub contents: Board,
    pub shark: Option<Shark>,
    pub rival: Option<Shark>,
    pub shepherd: u8,
}

impl From<Position> for BoardContents {
    fn from(Position { board, shark, rival, shepherd }: Position) -> Self {
        Self { contents: board, shark: Some(shark), rival, shepherd }
    }
}

/// Makes the entity a board at the start of `run`.
pub fn start_from(run: Run, pilot: Pilot) -> impl EntityCommand<Out = ()> {
    start_at(0, run, pilot)
}

/// The same at `second`, or at the end if the run is shorter.
pub fn start_at(second: u64, run: Run, pilot: Pilot) -> impl EntityCommand<Out = ()> {
    move |mut board: EntityWorldMut| {
        board.insert(Timeline::new(run, pilot));
        seek(second).apply(board);
    }
}

/// Has the board's greedy shark search that way, and keep a trace of it.
pub fn search_by(method: Option<Method>) -> impl EntityCommand<Out = ()> {
    move |mut board: EntityWorldMut| {
        let Some(mut timeline) = board.get_mut::<Timeline>() else { return };
        if timeline.method() != method {
            let second = timeline.change_method(method);
            seek(second).apply(board);
        }
    }
}

/// Goes to `second`, or to the end if the run is shorter.
pub fn seek(second: u64) -> impl EntityCommand<Out = ()> {
    move |mut board: EntityWorldMut| {
        let Some(mut timeline) = board.get_mut::<Timeline>() else { return };
        timeline.now = second.min(timeline.run().seconds());
        let id = board.id();
        let world = board.into_world_mut();
        follow_timeline(world.entity_mut(id));
        turn::run_pathfinding(world);
    }
}

pub(super) fn follow_timeline(board: EntityWorldMut) {
    let Some(timeline) = board.get::<Timeline>() else { return };
    restore(timeline.run().position_at(timeline.now()).into()).apply(board);
}

/// Touches only the entities that differ.
pub fn restore(
    BoardContents { contents, shark, rival, shepherd }: BoardContents,
) -> impl EntityCommand<Out = ()> {
    move |mut board: EntityWorldMut| {
        if board.get::<CellIndex>().is_none_or(|index| index.extent() != contents.extent()) {
            board.insert(CellIndex::new(contents.extent()));
        }
        let id = board.insert(ShepherdRocks(shepherd)).remove::<NextHunt>().id();
        let world = board.into_world_mut();
        world.run_system_cached_with(mend_cells, (id, contents)).expect("it takes only queries");
        place_shark(world, SharkOf(id, SharkRole::Shark), shark);
        place_shark(world, SharkOf(id, SharkRole::Rival), rival);
        if let Some(mut index) = world.get_mut::<CellIndex>(id) {
            index.disturbed = false;
        }
    }
}

fn mend_cells(
    In((board, contents)): In<(Entity, Board)>,
    indexes: Query<(&CellIndex, Has<Offscreen>)>,
    terrain_reader: TerrainReader,
    mut commands: Commands,
) {
    let Ok((index, is_unseen)) = indexes.get(board) else { return };
    let terrain = terrain_reader.of(index);
    let mut new_tiles = Vec::new();
    let mut new_fish = Vec::new();
    for (cell, &wanted) in contents.iter() {
        let at = At { board, cell };
        let present = terrain.content(cell);
        let tile = Tile::under(wanted);
        match index.tile_at(cell) {
            None if !(is_unseen && tile == Tile::Water) => new_tiles.push((at, tile)),
            _ if present == wanted => continue,
            Some(entity) if Tile::under(present) != tile => {
                commands.entity(entity).insert(tile);
            }
            _ => {}
        }
        if let Some(fish) = index.fish_at(cell) {
            commands.entity(fish).despawn();
        }
        new_fish.extend(wanted.fish().map(|size| (at, Fish(size))));
    }
    commands.spawn_batch(new_tiles);
    commands.spawn_batch(new_fish);
}

fn place_shark(world: &mut World, place: SharkOf, shark: Option<Shark>) {
    let SharkOf(board, role) = place;
    let present = world.get::<CellIndex>(board).and_then(|index| index.shark(role));
    match (present, shark.map(LiveShark)) {
        (Some(entity), Some(shark)) => {
            world.entity_mut(entity).insert(shark);
        }
        (None, Some(shark)) => {
            world.spawn((shark, place, Name::new(format!("{role:?}"))));
        }
        (Some(entity), None) => {
            world.despawn(entity);
        }
        (None, None) => {}
    }
}
