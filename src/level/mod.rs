//! Levels and packs: what they are, the forms in which they travel, and the built-in ones.

pub mod catalogue;
mod challenge;
mod code;
mod decode;
mod error;
mod input;
mod outcome;
mod pack;
mod parts;
mod reading;
mod ron_file;
mod ron_lexer;
mod rows;
mod text;
mod write;

#[cfg(test)]
mod tests;

use std::{ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

pub use challenge::{Challenge, read_run};
pub use code::Shared;
#[cfg(any(test, fuzzing))]
pub use code::wrap as wrap_as_code;
pub use decode::{decode, to_text};
pub use error::{Place, ReadError, ReadErrorKind};
pub use input::{Contents, Input};
pub use outcome::Outcome;
pub use pack::{LevelOrPack, Pack};
pub use parts::{is_one_level_file, mentions_a_code};
pub use reading::{Decoded, Item, names_a_level_file};
pub use ron_file::declared_version;
pub use ron_lexer::{has_comments, struct_name};
pub use rows::{RowContents, read_rows, row_notation, rows_of};
pub use write::{Addition, CLASSIC_LARGEST_FISH, Format, board_text};

use crate::rules::{Cell, Position};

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

impl About {
    /// Each field as `ours` has it if that changed it from `base`, and otherwise as `theirs` has it.
    pub fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let pick = |base: &String, ours: &String, theirs: &String| {
            if ours == base { theirs.clone() } else { ours.clone() }
        };
        Self {
            name: pick(&base.name, &ours.name, &theirs.name),
            author: pick(&base.author, &ours.author, &theirs.author),
            notes: pick(&base.notes, &ours.notes, &theirs.notes),
        }
    }
}

/// A valid level: a rectangular board within the limits, with exactly one shark.
///
/// It parses from any text that holds one level: a level file, board text or a code.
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
        shepherd: u8,
        rows: &[String],
    ) -> Option<Self> {
        let contents = read_rows(rows, SideLimit::SHOWING)?;
        if !START_SIZES.contains(&size) || check_shepherd(shepherd, contents.rival).is_err() {
            return None;
        }
        Some(Self::new(about, contents.into_start(size, shepherd)?))
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }
}

/// Whether a level with that rival may allow so many rocks.
pub fn check_shepherd(rocks: u8, rival: Option<Cell>) -> Result<(), ReadErrorKind> {
    match rival {
        _ if rocks > Position::MOST_ROCKS => Err(ReadErrorKind::BadShepherd(rocks.to_string())),
        Some(cell) if rocks > 0 => Err(ReadErrorKind::RivalWithShepherd(cell)),
        _ => Ok(()),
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
