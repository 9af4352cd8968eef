//! Levels: what one is, the two formats that hold one, and the built-in ones.

pub mod catalogue;
mod decode;
mod error;
mod input;
mod outcome;
mod ron_file;
mod ron_lexer;
mod rows;
mod text;
mod write;

#[cfg(test)]
mod tests;

use std::{borrow::Cow, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

pub use decode::decode;
pub use error::{Fault, Place, ReadError};
pub use input::Input;
pub use outcome::Outcome;
pub use ron_file::declared_version;
pub use ron_lexer::{has_comments, opens_a_level};
pub use rows::{board_from_rows, row_notation};
pub use write::{Addition, CLASSIC_LARGEST_FISH, Format, board_text};

use crate::rules::{Position, Shark};

/// The most bytes that one input may have.
pub const MAX_INPUT_BYTES: usize = 64 << 20;
pub const START_SIZES: RangeInclusive<u32> = 1..=99;

/// The longest side that a board may have, which depends on what it is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideLimit(pub u16);

impl SideLimit {
    /// For what only computes an answer.
    pub const SOLVING: Self = Self(4096);
    /// For what shows or explains a run.
    pub const SHOWING: Self = Self(256);
}

/// What a level says about itself. All of it is the user's text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub name: String,
    pub author: String,
    pub notes: String,
}

/// A valid level: a rectangular board within the limits, with exactly one shark.
///
/// It parses from a level file's text or from board text that holds one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) about: About,
    start: Position,
}

impl Level {
    pub(crate) fn new(about: About, start: Position) -> Self {
        Self { about, start }
    }

    pub(crate) fn from_rows(
        about: About,
        size: u32,
        rows: &[String],
        limit: SideLimit,
    ) -> Option<Self> {
        let (board, shark) = board_from_rows(rows, limit)?;
        if !START_SIZES.contains(&size) {
            return None;
        }
        Some(Self::new(about, Position { board, shark: Shark::new(shark?, size) }))
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Decoded::new("", text.as_bytes())?.only_level(SideLimit::SOLVING)
    }
}

/// A level as it stood in an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostedLevel {
    pub level: Level,
    /// The answer that was written beside or beneath it.
    pub posted_answer: Option<u64>,
}

pub fn names_a_level_file(path: &str) -> bool {
    path.to_lowercase().ends_with(".ron")
}

/// One input, decoded: the single way in for files, standard input, pastes and drops.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// What to call it in messages: a path, as a rule.
    origin: &'a str,
    text: Cow<'a, str>,
    is_ron: bool,
}

impl<'a> Decoded<'a> {
    pub fn new(origin: &'a str, bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut text = decode::decode(bytes).map_err(|fault| ReadError::new(origin, fault))?;
        let is_ron = names_a_level_file(origin) || ron_lexer::opens_a_level(&text);
        if is_ron {
            text = ron_lexer::tidy(text);
        }
        Ok(Self { origin, text, is_ron })
    }

    /// Its levels in order. There is at least one item, and an error is the last.
    pub fn levels(&self, limit: SideLimit) -> impl Iterator<Item = Result<PostedLevel, ReadError>> {
        let ron = self.is_ron.then(|| ron_file::read(&self.text, limit));
        let ron = ron.map(|level| Ok(PostedLevel { level: level?, posted_answer: None }));
        let boards = (!self.is_ron).then(|| text::Boards::new(&self.text, limit));
        ron.into_iter()
            .chain(boards.into_iter().flatten())
            .map(|found| found.map_err(|flaw| flaw.locate(self.origin, &self.text)))
    }

    pub fn only_level(&self, limit: SideLimit) -> Result<Level, ReadError> {
        let mut levels = self.levels(limit);
        match (levels.next().transpose()?, levels.next().transpose()?) {
            (Some(found), None) => Ok(found.level),
            _ => Err(ReadError::new(self.origin, Fault::SeveralBoards)),
        }
    }
}
