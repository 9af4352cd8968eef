//! The entities of a board, in the form that the rules read.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{CellIndex, Fish, LiveShark, Tile};
use crate::rules::{Cell, Content, Extent, Grid, Position, Sea, Shark};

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
        Some(self.sharks.get(self.indexes.get(board).ok()?.shark()?).ok()?.0)
    }

    /// A copy of the board as it is now.
    pub fn position(&self, board: Entity) -> Option<Position> {
        let sea = self.sea(board)?;
        let shark = self.shark(board)?;
        Some(Position::new(Grid::from_fn(sea.extent(), |cell| sea.content(cell)), shark))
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
        if let Some(Ok(&Fish(size))) = self.index.fish_at(cell).map(|fish| self.fish.get(fish)) {
            return Content::Fish(size);
        }
        match self.index.tile_at(cell).map(|tile| self.tiles.get(tile)) {
            Some(Ok(Tile::Rock)) => Content::Rock,
            _ => Content::Water,
        }
    }
}
