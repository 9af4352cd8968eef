//! Board text: the exercise's input, and the shapes that it takes on its way through blogs,
//! spreadsheets and source code. `docs/formats.md` has the rules that this follows.
//!
//! | step | where |
//! |---|---|
//! | the text is cut, once, into rows of cells and prose | `tokens`, `cutter` |
//! | each form proposes a reading of some rows | `forms` |
//! | a block of rows is accepted if it has exactly one reading | `block` |
//! | if it has none, the cause is named | `errors` |
//! | prose that looks like a board is refused | `lookalikes` |
//!
//! Two forms have one reading by their nature, and are taken from the text as it stands: `plain`,
//! for speed, and `level_rows`, whose alphabet is another.

mod block;
mod cutter;
mod errors;
mod forms;
mod html;
mod level_rows;
mod line_numbers;
mod lookalikes;
mod plain;
mod prose;
mod row;
mod square;
mod tokens;

#[cfg(test)]
mod tests;

use std::{collections::VecDeque, mem};

use block::{Above, Block, BoardsFound};
use cutter::{Cutter, Surroundings, TextPiece};
use lookalikes::Lookalikes;
use prose::Prose;
use row::Row;
use tokens::{BoardToken, BoardTokenKind};

use super::{Level, PostedLevel, ReadErrorKind, SideLimit, error::SpannedError};

/// The boards of a text, one at a time. There is at least one item, and an error is the last.
pub struct Boards<'a> {
    text: &'a str,
    limit: SideLimit,
    cutter: Cutter<'a>,
    block: Block,
    lookalikes: Lookalikes,
    /// No level's rows start before this byte.
    no_level_rows_before: usize,
    /// The last is held back, since its answer may still follow.
    boards: VecDeque<PostedLevel>,
    has_ended: bool,
}

impl<'a> Boards<'a> {
    pub fn new(text: &'a str, limit: SideLimit) -> Self {
        Self {
            text,
            limit,
            cutter: Cutter::new(text),
            block: Block::default(),
            lookalikes: Lookalikes::default(),
            no_level_rows_before: 0,
            boards: VecDeque::new(),
            has_ended: false,
        }
    }

    fn read_on(&mut self) -> Result<(), SpannedError> {
        if self.cutter.place() == self.text.len() {
            self.has_ended = true;
            self.end_block(None)?;
            self.lookalikes.end(self.text)?;
            return if self.boards.is_empty() {
                Err(ReadErrorKind::NoBoard.into())
            } else {
                Ok(())
            };
        }
        if let Some((level, length)) = self.board_as_it_stands()? {
            self.cutter.skip(length);
            self.end_block(None)?;
            self.block.above = Above::Board(level.start().board.extent().cols.into());
            return self.add_board(level, None);
        }
        let (text, most) = (self.text, usize::from(self.limit.0));
        // A line that starts with a size past the limit is refused before all of it is held.
        let most_cells = |first: BoardToken| match first.kind {
            BoardTokenKind::Number if first.value(text) > Some(most as u64) => most + 2,
            _ => usize::MAX,
        };
        for piece in self.cutter.next_line(most_cells) {
            self.take(piece)?;
        }
        Ok(())
    }

    fn board_as_it_stands(&mut self) -> Result<Option<(Level, usize)>, SpannedError> {
        let at = self.cutter.place();
        if self.cutter.is_among_line_numbers() {
            return Ok(None);
        }
        let plain = plain::board(&self.text[at..], self.limit);
        if plain.is_some() || at < self.no_level_rows_before {
            return Ok(plain);
        }
        match level_rows::find(self.text, at, self.limit) {
            level_rows::RowsFound::Rows(level, length) => Ok(Some((level?, length))),
            level_rows::RowsFound::NoneWithin(length) => {
                self.no_level_rows_before = at + length;
                Ok(None)
            }
        }
    }

    fn take(&mut self, piece: TextPiece) -> Result<(), SpannedError> {
        match piece {
            TextPiece::Row(row, setting) => {
                if setting != self.block.setting {
                    self.end_block(None)?;
                    self.block.setting = setting;
                }
                self.refuse_past_the_limit(&row)?;
                self.block.rows.push(row);
            }
            TextPiece::Answer(answer) => {
                if let Some(last) = self.block.rows.last_mut() {
                    last.answer = Some(answer);
                }
            }
            // A list may have a call for each row, but pairs in calls are places on a board.
            TextPiece::Code { assigns: false }
                if self.block.setting == Surroundings::Code
                    && self.block.rows.last().is_some_and(|row| row.cells.len() > 2) => {}
            TextPiece::Code { .. } => self.end_block(None)?,
            TextPiece::Prose(prose) => {
                self.end_block(Some(&prose))?;
                self.lookalikes.pass_over(&prose, self.text)?;
                self.add_answer(prose.answer);
                self.block.above = Above::Prose(prose);
            }
        }
        Ok(())
    }

    /// Before the memory is taken for the rest of the board.
    fn refuse_past_the_limit(&self, row: &Row) -> Result<(), SpannedError> {
        let (cells, limit) = (row.filled(), self.limit);
        if cells.len() <= usize::from(limit.0) + 1 || self.block.setting == Surroundings::Code {
            return Ok(());
        }
        let above = self.block.rows.last().map_or(&[][..], Row::filled);
        let is_whole_board = |size: &BoardToken, cells: usize| {
            size.value(self.text).is_some_and(|side| side.saturating_mul(side) == cells as u64)
        };
        let sizes = [(above.first(), cells.len()), (cells.first(), cells.len() - 1)];
        for (size, cells) in sizes.into_iter().filter_map(|(size, cells)| Some((size?, cells))) {
            if is_whole_board(size, cells) && size.value(self.text) <= Some(limit.0.into()) {
                return Ok(());
            }
        }
        let size = above
            .first()
            .into_iter()
            .chain(&cells[..1])
            .find_map(|&size| errors::too_large(size, self.text, limit));
        Err(size.unwrap_or(
            ReadErrorKind::TooLarge { side: cells.len().to_string(), limit }.at(row.span()),
        ))
    }

    fn end_block(&mut self, below: Option<&Prose>) -> Result<(), SpannedError> {
        if self.block.rows.is_empty() {
            return Ok(());
        }
        let block = mem::take(&mut self.block);
        let found = match block.read(self.text, self.limit, below) {
            Err(_) if block.setting == Surroundings::Code && !is_like_a_board(&block.rows) => {
                // A pair is a place or a direction.
                let mut longer = block.rows.iter().filter(|row| row.cells.len() != 2);
                return longer.try_for_each(|row| self.pass_over(row));
            }
            found => found?,
        };
        for found in found {
            match found {
                BoardsFound::Board(level, answer) => self.add_board(level, answer)?,
                BoardsFound::Answer(place) => {
                    self.pass_over(&block.rows[place])?;
                    self.add_answer(
                        block.rows[place].lone().and_then(|lone| lone.value(self.text)),
                    );
                }
            }
        }
        Ok(())
    }

    fn pass_over(&mut self, row: &Row) -> Result<(), SpannedError> {
        self.lookalikes.pass_over(&Prose::new(row.filled(), self.text), self.text)
    }

    fn add_board(&mut self, level: Level, posted_answer: Option<u64>) -> Result<(), SpannedError> {
        self.boards.push_back(PostedLevel { level, posted_answer });
        self.lookalikes.end(self.text)
    }

    fn add_answer(&mut self, answer: Option<u64>) {
        if let Some(last) = self.boards.back_mut() {
            last.posted_answer = last.posted_answer.or(answer);
        }
    }
}

/// Of rows in code: several with a shark, or a square of cells with fish.
fn is_like_a_board(rows: &[Row]) -> bool {
    let width = rows[0].cells.len();
    let cells = || rows.iter().flat_map(|row| &row.cells).map(|cell| cell.kind);
    let has_shark = cells().any(|kind| kind == BoardTokenKind::Digit(square::SHARK));
    let is_square = width > 2
        && rows.len() == width
        && cells().all(|kind| matches!(kind, BoardTokenKind::Digit(_)));
    let has_fish = cells().any(|kind| kind != BoardTokenKind::Digit(0));
    (has_shark && rows.len() > 1 && (width > 2 || rows.len() == 2)) || (is_square && has_fish)
}

impl Iterator for Boards<'_> {
    type Item = Result<PostedLevel, SpannedError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.boards.len() < 2 && !self.has_ended {
            if let Err(error) = self.read_on() {
                self.has_ended = true;
                self.boards.clear();
                return Some(Err(error));
            }
        }
        self.boards.pop_front().map(Ok)
    }
}
