//! The entities of a board, in the form that the rules read.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{CellIndex, Fish, LiveShark, Role, Shepherd, Tile};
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
    shepherds: Query<'w, 's, &'static Shepherd>,
}

impl Seas<'_, '_> {
    pub fn sea(&self, board: Entity) -> Option<LiveSea<'_>> {
        Some(self.terrain.of(self.indexes.get(board).ok()?))
    }

    pub fn shark(&self, board: Entity) -> Option<Shark> {
        self.in_role(board, Role::Shark)
    }

    pub fn rival(&self, board: Entity) -> Option<Shark> {
        self.in_role(board, Role::Rival)
    }

    pub fn in_role(&self, board: Entity, role: Role) -> Option<Shark> {
        Some(self.sharks.get(self.indexes.get(board).ok()?.shark(role)?).ok()?.0)
    }

    /// A copy of the board as it is now.
    pub fn position(&self, board: Entity) -> Option<Position> {
        let sea = self.sea(board)?;
        Some(Position {
            board: Grid::from_fn(sea.extent(), |cell| sea.content(cell)),
            shark: self.shark(board)?,
            rival: self.rival(board),
            shepherd: self.shepherds.get(board).map_or(0, |shepherd| shepherd.0),
        })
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
            Some(Ok(tile)) => tile.content(),
            _ => Content::Water,
        }
    }
}
