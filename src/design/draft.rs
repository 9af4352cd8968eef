//! A level in the making. Unlike a level, it may lack its shark.

use serde::{Deserialize, Serialize};

use super::shapes::Region;
use crate::{
    Level,
    level::{About, SideLimit},
    rules::{Board, Cell, Content, Direction, Extent, Position, Shark},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Content(Content),
    Shark,
}

impl Brush {
    pub const WATER: Self = Self::Content(Content::Water);
}

/// A rectangle of cells: a whole board, or a piece lifted out of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    pub board: Board,
    /// Its cell holds water.
    pub shark: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub about: About,
    pub start_size: u32,
    pub cells: Patch,
}

impl Default for Draft {
    fn default() -> Self {
        let cells = Patch { board: Board::filled(Extent::new(8, 8), Content::Water), shark: None };
        Self { about: About::default(), start_size: Shark::USUAL_START_SIZE, cells }
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        let Position { board, shark } = level.start().clone();
        Self {
            about: level.about.clone(),
            start_size: shark.size,
            cells: Patch { board, shark: Some(shark.cell) },
        }
    }
}

impl Draft {
    pub fn shark(&self) -> Option<Shark> {
        self.cells.shark.map(|cell| Shark::new(cell, self.start_size))
    }

    /// `None` while it has no shark.
    pub fn level(&self) -> Option<Level> {
        Some(Level::new(
            self.about.clone(),
            Position { board: self.cells.board.clone(), shark: self.shark()? },
        ))
    }
}

impl Patch {
    pub fn extent(&self) -> Extent {
        self.board.extent()
    }

    pub fn at(&self, cell: Cell) -> Brush {
        if self.shark == Some(cell) { Brush::Shark } else { Brush::Content(self.board[cell]) }
    }

    /// There is one shark, so painting it moves it. Cells off the board are ignored.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        if !self.extent().contains(cell) {
            return;
        }
        match brush {
            Brush::Shark => {
                self.board[cell] = Content::Water;
                self.shark = Some(cell);
            }
            Brush::Content(content) => {
                self.board[cell] = content;
                if self.shark == Some(cell) {
                    self.shark = None;
                }
            }
        }
    }

    /// A patch of that extent, each cell taken from where `source` says, or water.
    fn remapped(&self, extent: Extent, source: impl Fn(Cell) -> Cell) -> Self {
        let mut patch = Self { board: Board::filled(extent, Content::Water), shark: None };
        for cell in extent.cells().filter(|&cell| self.extent().contains(source(cell))) {
            patch.paint(cell, self.at(source(cell)));
        }
        patch
    }

    pub fn copy(&self, region: Region) -> Self {
        self.remapped(region.extent(), |cell| {
            Cell::new(cell.row + region.first.row, cell.col + region.first.col)
        })
    }

    pub fn erase(&mut self, region: Region) {
        for cell in region.cells() {
            self.paint(cell, Brush::WATER);
        }
    }

    pub fn stamp(&mut self, piece: &Self, corner: Cell) {
        for cell in piece.extent().cells() {
            self.paint(Cell::new(corner.row + cell.row, corner.col + cell.col), piece.at(cell));
        }
    }

    pub fn flipped_across(&self) -> Self {
        self.remapped(self.extent(), |cell| Cell::new(cell.row, self.extent().cols - 1 - cell.col))
    }

    pub fn flipped_down(&self) -> Self {
        self.remapped(self.extent(), |cell| Cell::new(self.extent().rows - 1 - cell.row, cell.col))
    }

    /// A quarter turn clockwise.
    pub fn rotated(&self) -> Self {
        let Extent { rows, cols } = self.extent();
        self.remapped(Extent::new(cols, rows), |cell| Cell::new(rows - 1 - cell.col, cell.row))
    }

    /// With `by` lines added at that edge, or taken from it, as far as the limits allow.
    pub fn resized(&self, edge: Direction, by: i32) -> Self {
        let Extent { rows, cols } = self.extent();
        let grown = |side: u16| (i32::from(side) + by).clamp(1, SideLimit::SHOWING.0.into()) as u16;
        let extent = match edge {
            Direction::Up | Direction::Down => Extent::new(grown(rows), cols),
            Direction::Left | Direction::Right => Extent::new(rows, grown(cols)),
        };
        self.remapped(extent, |Cell { row, col }| match edge {
            Direction::Up => Cell::new((row + rows).wrapping_sub(extent.rows), col),
            Direction::Left => Cell::new(row, (col + cols).wrapping_sub(extent.cols)),
            Direction::Down | Direction::Right => Cell::new(row, col),
        })
    }
}
