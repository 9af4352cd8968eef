//! Gathers one square board from its cells.

use super::tokens::{BoardToken, BoardTokenKind};
use crate::{
    level::{
        About, Level, ReadErrorKind,
        error::{SpannedError, excerpt},
    },
    rules::{Board, Cell, Content, Extent, Position, Shark},
};

pub const SHARK: u8 = 9;

/// A board as the exercise gives it: fish and a shark.
#[derive(Debug)]
pub struct Square {
    extent: Extent,
    contents: Vec<Content>,
    shark: Option<Cell>,
}

impl Square {
    /// `side` is within the limit.
    pub fn new(side: usize) -> Self {
        Self { extent: Extent::new(side as u16, side as u16), contents: Vec::new(), shark: None }
    }

    /// An empty cell is water.
    pub fn add(&mut self, cell: BoardToken, text: &str) -> Result<(), SpannedError> {
        let digit = match cell.kind {
            BoardTokenKind::Digit(digit) => digit,
            BoardTokenKind::Empty => 0,
            _ => return Err(ReadErrorKind::UnknownNumber(excerpt(cell.text(text))).at(cell.span())),
        };
        if digit == SHARK {
            let here = self.extent.cell(self.contents.len());
            if let Some(first) = self.shark.replace(here) {
                return Err(ReadErrorKind::TwoSharks(first, here).at(cell.span()));
            }
        }
        self.contents.push(Content::numbered(digit.into()));
        Ok(())
    }

    /// Call it once every cell is in. `None` if there is no shark.
    pub fn finish(self) -> Option<Level> {
        Some(level(self.extent, self.contents, self.shark?))
    }
}

pub fn level(extent: Extent, contents: Vec<Content>, shark: Cell) -> Level {
    let shark = Shark::new(shark, Shark::USUAL_START_SIZE);
    Level::new(About::default(), Position::new(Board::new(extent, contents), shark))
}
