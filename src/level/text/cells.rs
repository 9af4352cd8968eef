//! Gathers one square board from its numbers.

use std::ops::Range;

use super::{
    item::{Item, Kind},
    line,
};
use crate::{
    level::{
        About, Fault, Level, SideLimit,
        error::{Flaw, excerpt},
    },
    rules::{Board, Cell, Content, Extent, Position, Shark},
};

pub const SHARK: u8 = 9;

#[derive(Debug)]
pub struct Cells {
    extent: Extent,
    contents: Vec<Content>,
    shark: Option<Cell>,
    /// Where the board starts, for faults of the whole board.
    head: Range<usize>,
}

impl Cells {
    /// `head` is the size line if there is one, and otherwise the first row.
    pub fn new(side: u64, head: &Item, limit: SideLimit) -> Result<Self, Flaw> {
        if side > limit.0.into() {
            let side = if side == u64::MAX { excerpt(head.text) } else { side.to_string() };
            return Err(Fault::TooLarge { side, limit }.at(head.span.clone()));
        }
        let extent = Extent::new(side as u16, side as u16);
        Ok(Self { extent, contents: Vec::new(), shark: None, head: head.span.clone() })
    }

    pub fn side(&self) -> usize {
        self.extent.cols.into()
    }

    pub fn add_row(&mut self, row: &Item) -> Result<(), Flaw> {
        if let Kind::Lone(_) = row.kind {
            for digit in line::digits(row.text) {
                self.add(digit, row.text, &row.span)?;
            }
            return Ok(());
        }
        if line::is_plain_row(row.text) && !row.text.contains('9') {
            let content = |digit: u8| Content::numbered((digit - b'0').into());
            let (pairs, last) = row.text.as_bytes().as_chunks();
            self.contents.extend(pairs.iter().map(|&pair| content(u16::from_le_bytes(pair) as u8)));
            self.contents.extend(last.iter().map(|&digit| content(digit)));
            return Ok(());
        }
        self.add_numbers(row.numbers())
    }

    pub fn add_numbers<'a>(
        &mut self,
        numbers: impl Iterator<Item = (&'a str, Range<usize>)>,
    ) -> Result<(), Flaw> {
        for (number, span) in numbers {
            let mut digits = line::digits(number);
            let digit = match (digits.next(), digits.next()) {
                (Some(only), None) => only,
                _ => u8::MAX,
            };
            self.add(digit, number, &span)?;
        }
        Ok(())
    }

    fn add(&mut self, digit: u8, written: &str, span: &Range<usize>) -> Result<(), Flaw> {
        if digit > SHARK {
            return Err(Fault::UnknownNumber(excerpt(written)).at(span.clone()));
        }
        if digit == SHARK {
            let cell = self.extent.cell(self.contents.len());
            if let Some(first) = self.shark {
                return Err(Fault::TwoSharks(first, cell).at(span.clone()));
            }
            self.shark = Some(cell);
        }
        self.contents.push(Content::numbered(digit.into()));
        Ok(())
    }

    /// Call it once every cell is in.
    pub fn finish(self) -> Result<Level, Flaw> {
        let shark =
            Shark::new(self.shark.ok_or(Fault::NoShark.at(self.head))?, Shark::USUAL_START_SIZE);
        let board = Board::new(self.extent, self.contents);
        Ok(Level::new(About::default(), Position::new(board, shark)))
    }
}
