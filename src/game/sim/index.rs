//! Finds a board's entities by cell, so that a turn never walks all of them.

use bevy::prelude::*;

use super::{At, SharkRole, hooks};
use crate::rules::{Cell, Extent, FishSize, Grid};

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    tile: Option<Entity>,
    fish: Option<(Entity, FishSize)>,
}

/// Only the pieces' hooks write to it.
#[derive(Component, Debug, Default)]
#[component(on_discard = hooks::despawn_pieces)]
#[require(Name::new("Board"))]
pub struct CellIndex {
    slots: Grid<Slot>,
    /// How many fish there are of each size.
    census: [u32; 8],
    sharks: [Option<Entity>; 2],
    /// Whether a piece has come or gone without the timeline knowing.
    pub(super) disturbed: bool,
}

/// A tile or a fish has come or gone there.
#[derive(Message, Clone, Copy, Debug)]
pub struct CellChanged(pub At);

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
        self.slots.get(cell)?.fish.map(|(fish, _)| fish)
    }

    pub(super) fn shark(&self, role: SharkRole) -> Option<Entity> {
        self.sharks[role as usize]
    }

    pub(super) fn holds(&self, cell: Cell, piece: Entity) -> bool {
        self.tile_at(cell) == Some(piece) || self.fish_at(cell) == Some(piece)
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Entity> {
        let in_cells =
            self.extent().cells().flat_map(|cell| [self.tile_at(cell), self.fish_at(cell)]);
        in_cells.chain(self.sharks).flatten()
    }

    /// Gives the tile that was there.
    pub(super) fn put_tile(&mut self, cell: Cell, tile: Entity) -> Option<Entity> {
        self.disturbed = true;
        self.slots[cell].tile.replace(tile)
    }

    /// Gives the fish that was there.
    pub(super) fn put_fish(&mut self, cell: Cell, fish: Entity, size: FishSize) -> Option<Entity> {
        self.disturbed = true;
        self.census[size.index()] += 1;
        let (displaced, its_size) = self.slots[cell].fish.replace((fish, size))?;
        self.census[its_size.index()] -= 1;
        Some(displaced)
    }

    /// Gives the shark that was there.
    pub(super) fn put_shark(&mut self, role: SharkRole, shark: Option<Entity>) -> Option<Entity> {
        self.disturbed = true;
        std::mem::replace(&mut self.sharks[role as usize], shark)
    }

    pub(super) fn take(&mut self, cell: Cell, piece: Entity) {
        self.disturbed = true;
        let slot = &mut self.slots[cell];
        if slot.tile == Some(piece) {
            slot.tile = None;
        } else if let Some((_, size)) = slot.fish.take() {
            self.census[size.index()] -= 1;
        }
    }
}
