//! A rectangle of cells, and what can be painted on it.

use serde::{Deserialize, Serialize};

use super::shapes::Region;
use crate::{
    level::{SideLimit, row_notation},
    rules::{Board, Cell, Content, Direction, Extent},
};

/// What a stroke puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Content(Content),
    Shark,
    Rival,
}

impl Brush {
    pub const WATER: Self = Self::Content(Content::Water);

    /// Whether a board has one of it at most, so that painting it moves it.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Shark | Self::Rival)
    }

    /// A current runs where `turn` says. Nothing else has a direction.
    pub fn turned(self, turn: impl Fn(Direction) -> Direction) -> Self {
        match self {
            Self::Content(content) if let Some(flow) = content.flow() => {
                Self::Content(Content::current(turn(flow)))
            }
            _ => self,
        }
    }
}

/// A whole board, or a piece lifted out of one. The sharks are in different cells, which hold water.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    pub board: Board,
    pub shark: Option<Cell>,
    pub rival: Option<Cell>,
}

impl Patch {
    pub fn of_water(extent: Extent) -> Self {
        Self { board: Board::filled(extent, Content::Water), shark: None, rival: None }
    }

    pub fn extent(&self) -> Extent {
        self.board.extent()
    }

    /// As a level file writes them.
    pub fn rows(&self) -> Vec<String> {
        row_notation(&self.board, self.shark, self.rival).collect()
    }

    pub fn at(&self, cell: Cell) -> Brush {
        if self.shark == Some(cell) {
            Brush::Shark
        } else if self.rival == Some(cell) {
            Brush::Rival
        } else {
            Brush::Content(self.board[cell])
        }
    }

    /// Cells off the board are ignored.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        if !self.extent().contains(cell) {
            return;
        }
        self.board[cell] = Content::Water;
        self.shark = self.shark.filter(|&shark| shark != cell);
        self.rival = self.rival.filter(|&rival| rival != cell);
        match brush {
            Brush::Content(content) => self.board[cell] = content,
            Brush::Shark => self.shark = Some(cell),
            Brush::Rival => self.rival = Some(cell),
        }
    }

    fn with_currents_turned(mut self, turn: fn(Direction) -> Direction) -> Self {
        for cell in self.extent().cells() {
            self.paint(cell, self.at(cell).turned(turn));
        }
        self
    }

    /// A patch of that extent, each cell taken from where `source` says, or water.
    fn remapped(&self, extent: Extent, source: impl Fn(Cell) -> Cell) -> Self {
        let mut patch = Self::of_water(extent);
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
            .with_currents_turned(Direction::flipped_across)
    }

    pub fn flipped_down(&self) -> Self {
        self.remapped(self.extent(), |cell| Cell::new(self.extent().rows - 1 - cell.row, cell.col))
            .with_currents_turned(Direction::flipped_down)
    }

    /// A quarter turn clockwise.
    pub fn rotated(&self) -> Self {
        let Extent { rows, cols } = self.extent();
        self.remapped(Extent::new(cols, rows), |cell| Cell::new(rows - 1 - cell.col, cell.row))
            .with_currents_turned(Direction::clockwise)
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
