//! Finds a board's entities by cell, so that a turn never walks all of them.

use bevy::{
    ecs::{lifecycle::HookContext, system::SystemParam, world::DeferredWorld},
    prelude::*,
};

use super::{At, Fish, LiveShark, Tile};
use crate::rules::{Cell, Content, Extent, Grid, Position, Sea, Shark};

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    tile: Option<Entity>,
    fish: Option<Entity>,
}

/// Component hooks keep it in step, whoever spawns or despawns a piece.
#[derive(Component, Debug, Default)]
#[component(on_discard = despawn_pieces)]
pub struct CellIndex {
    slots: Grid<Slot>,
    /// How many fish there are of each size.
    census: [u32; 8],
    pub(super) shark: Option<Entity>,
    /// Whether a piece has come or gone without the timeline knowing.
    pub(super) disturbed: bool,
}

impl CellIndex {
    pub(super) fn new(extent: Extent) -> Self {
        Self { slots: Grid::filled(extent, default()), ..default() }
    }

    pub fn extent(&self) -> Extent {
        self.slots.extent()
    }

    pub fn census(&self) -> [u32; 8] {
        self.census
    }

    pub fn tile_at(&self, cell: Cell) -> Option<Entity> {
        self.slots.get(cell)?.tile
    }

    pub fn fish_at(&self, cell: Cell) -> Option<Entity> {
        self.slots.get(cell)?.fish
    }
}

/// A tile or a fish has come or gone there.
#[derive(Message, Clone, Copy, Debug)]
pub struct CellChanged(pub At);

fn edit(world: &mut DeferredWorld, piece: Entity, edit: impl FnOnce(&mut CellIndex, Cell)) {
    if let Some(&At { board, cell }) = world.get(piece)
        && let Some(mut index) = world.get_mut::<CellIndex>(board)
        && index.extent().contains(cell)
    {
        edit(&mut index, cell);
        index.disturbed = true;
        world.write_message(CellChanged(At { board, cell }));
    }
}

pub(super) fn enter_tile(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    edit(&mut world, entity, |index, cell| index.slots[cell].tile = Some(entity));
}

pub(super) fn enter_fish(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(&Fish(size)) = world.get(entity) else { return };
    edit(&mut world, entity, |index, cell| {
        index.slots[cell].fish = Some(entity);
        index.census[size.index()] += 1;
    });
}

pub(super) fn strike_fish(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(&Fish(size)) = world.get(entity) else { return };
    edit(&mut world, entity, |index, cell| {
        if index.slots[cell].fish.take_if(|fish| *fish == entity).is_some() {
            index.census[size.index()] -= 1;
        }
    });
}

/// `Children` would do this too, but it takes linear time to lose one of 65,536 children.
fn despawn_pieces(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(index) = world.get::<CellIndex>(entity) else { return };
    let slots = index.slots.values().iter().flat_map(|slot| [slot.tile, slot.fish]);
    let pieces: Vec<Entity> = slots.chain([index.shark]).flatten().collect();
    world.commands().queue(|world: &mut World| {
        for piece in pieces {
            world.despawn(piece);
        }
    });
}

/// Reads the tiles and fish of any board.
#[derive(SystemParam)]
pub struct Terrain<'w, 's> {
    tiles: Query<'w, 's, &'static Tile>,
    fish: Query<'w, 's, &'static Fish>,
}

impl Terrain<'_, '_> {
    pub fn of<'a>(&'a self, index: &'a CellIndex) -> LiveSea<'a> {
        LiveSea { index, tiles: self.tiles.as_readonly(), fish: self.fish.as_readonly() }
    }
}

/// Reads all the pieces of any board.
#[derive(SystemParam)]
pub struct Seas<'w, 's> {
    indexes: Query<'w, 's, &'static CellIndex>,
    terrain: Terrain<'w, 's>,
    sharks: Query<'w, 's, &'static LiveShark>,
}

impl Seas<'_, '_> {
    pub fn sea(&self, board: Entity) -> Option<LiveSea<'_>> {
        Some(self.terrain.of(self.indexes.get(board).ok()?))
    }

    pub fn shark(&self, board: Entity) -> Option<Shark> {
        Some(self.sharks.get(self.indexes.get(board).ok()?.shark?).ok()?.0)
    }

    /// A copy of the board as it is now.
    pub fn position(&self, board: Entity) -> Option<Position> {
        let (sea, shark) = (self.sea(board)?, self.shark(board)?);
        Some(Position { board: Grid::from_fn(sea.extent(), |cell| sea.content(cell)), shark })
    }
}

/// One board's entities, as the rules see them.
pub struct LiveSea<'a> {
    index: &'a CellIndex,
    tiles: Query<'a, 'a, &'static Tile>,
    fish: Query<'a, 'a, &'static Fish>,
}

impl Sea for LiveSea<'_> {
    fn extent(&self) -> Extent {
        self.index.extent()
    }

    fn content(&self, cell: Cell) -> Content {
        let Slot { tile, fish } = self.index.slots[cell];
        if let Some(Ok(&Fish(size))) = fish.map(|fish| self.fish.get(fish)) {
            return Content::Fish(size);
        }
        match tile.map(|tile| self.tiles.get(tile)) {
            Some(Ok(Tile::Rock)) => Content::Rock,
            _ => Content::Water,
        }
    }
}
