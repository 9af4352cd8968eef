//! The entities of a board, in the form that the rules read.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{CellIndex, Fish, LiveShark, SharkRole, ShepherdRocks, Tile};
use crate::rules::{Cell, Content, Extent, Grid, Position, Shark, Terrain};

/// Reads the tiles and fish of any board.
#[derive(SystemParam)]
pub struct TerrainReader<'w, 's> {
    tiles: Query<'w, 's, &'static Tile>,
    fish: Query<'w, 's, &'static Fish>,
}

impl TerrainReader<'_, '_> {
    pub fn of<'a>(&'a self, index: &'a CellIndex) -> LiveTerrain<'a> {
        LiveTerrain { index, tiles: self.tiles.as_readonly(), fish: self.fish.as_readonly() }
    }
}

/// Reads all the pieces of any board.
#[derive(SystemParam)]
pub struct BoardReader<'w, 's> {
    indexes: Query<'w, 's, &'static CellIndex>,
    terrain_reader: TerrainReader<'w, 's>,
    sharks: Query<'w, 's, &'static LiveShark>,
    shepherds: Query<'w, 's, &'static ShepherdRocks>,
}

impl BoardReader<'_, '_> {
    pub fn terrain(&self, board: Entity) -> Option<LiveTerrain<'_>> {
        Some(self.terrain_reader.of(self.indexes.get(board).ok()?))
    }

    pub fn shark(&self, board: Entity) -> Option<Shark> {
        self.in_role(board, SharkRole::Shark)
    }

    pub fn rival(&self, board: Entity) -> Option<Shark> {
        self.in_role(board, SharkRole::Rival)
    }

    pub fn in_role(&self, board: Entity, role: SharkRole) -> Option<Shark> {
        Some(self.sharks.get(self.indexes.get(board).ok()?.shark(role)?).ok()?.0)
    }

    /// A copy of the board as it is now.
    pub fn position(&self, board: Entity) -> Option<Position> {
        let terrain = self.terrain(board)?;
        Some(Position {
            board: Grid::from_fn(terrain.extent(), |cell| terrain.content(cell)),
            shark: self.shark(board)?,
            rival: self.rival(board),
            shepherd: self.shepherds.get(board).map_or(0, |shepherd| shepherd.0),
        })
    }
}

/// One board's entities, as the rules see them.
pub struct LiveTerrain<'a> {
    index: &'a CellIndex,
    tiles: Query<'a, 'a, &'static Tile>,
    fish: Query<'a, 'a, &'static Fish>,
}

impl Terrain for LiveTerrain<'_> {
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
