//! An ordered set of levels, and its file.

use std::{collections::HashSet, fmt::Write};

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    About, Level, MAX_INPUT_BYTES, ReadErrorKind, SideLimit, error::SpannedError, ron_file,
    ron_lexer,
};

const VERSION: u64 = 1;

/// One that was read has 1 to [`Self::MOST_LEVELS`] levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    pub about: About,
    pub levels: Vec<Level>,
}

/// What one RON file or one code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelOrPack {
    Level(Level),
    Pack(Pack),
}

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFile<'a> {
    /// Checked before parsing, because a newer file may not parse at all.
    #[serde(default, rename = "version")]
    _version: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    #[serde(borrow, default)]
    levels: Vec<&'a RawValue>,
}

pub(super) fn is_pack(ron: &str) -> bool {
    match ron_lexer::struct_name(ron) {
        Some(name) => name == "Pack",
        None => ron_lexer::field_value(ron, "levels").is_some(),
    }
}

impl Pack {
    pub const MOST_LEVELS: usize = 1000;

    fn read(text: &str, limit: SideLimit) -> Result<Self, SpannedError> {
        ron_file::check_version(text, VERSION)?;
        // Before parsing, which would take seconds over millions of levels or rows.
        if ron_lexer::longest_list(text, 2, Self::MOST_LEVELS + 1) > Self::MOST_LEVELS {
            return Err(ReadErrorKind::TooManyLevels.into());
        }
        ron_file::check_height(text, 4, limit)?;
        let PackFile { name, author, notes, levels, .. } =
            ron::from_str(text).map_err(|error| ron_file::explain(text, error))?;
        if levels.is_empty() {
            return Err(ReadErrorKind::EmptyPack.into());
        }
        let read_level = |raw: &RawValue| {
            let span = ron_file::span(text, raw.trim());
            let error = match ron_file::read(&text[span.clone()], limit) {
                Ok(level) => return Ok(level),
                Err(error) => error.moved_by(span.start),
            };
            // Among many levels, even a fault of a whole level needs a place.
            Err(error.kind.at(error.span.unwrap_or(span)))
        };
        let levels = levels.into_iter().map(read_level).collect::<Result<_, _>>()?;
        Ok(Self { about: About { name, author, notes }, levels })
    }

    /// Reads a pack that has no levels, which the usual reader refuses.
    pub fn without_levels(text: &str) -> Option<Self> {
        let PackFile { name, author, notes, levels, .. } = ron::from_str(text).ok()?;
        levels
            .is_empty()
            .then_some(Self { about: About { name, author, notes }, levels: Vec::new() })
    }

    /// How many of its levels have a board that the other pack has too.
    pub fn boards_also_in(&self, other: &Self) -> usize {
        let boards: HashSet<_> = other.levels.iter().map(Level::start).collect();
        self.levels.iter().filter(|level| boards.contains(level.start())).count()
    }

    /// The same pack always gives the same bytes. One that could not be read back is refused.
    pub fn to_ron(&self) -> Result<String, ReadErrorKind> {
        let mut text =
            format!("Pack(\n    version: {VERSION},\n{}    levels: [\n", self.about.ron_lines());
        for level in &self.levels {
            let _ = writeln!(
                text,
                "        {},",
                level.to_ron().trim_end().replace('\n', "\n        ")
            );
        }
        text += "    ],\n)\n";
        if text.len() > MAX_INPUT_BYTES { Err(ReadErrorKind::TooManyBytes) } else { Ok(text) }
    }
}

impl LevelOrPack {
    pub(super) fn read(ron: &str, limit: SideLimit) -> Result<Self, SpannedError> {
        if is_pack(ron) {
            Pack::read(ron, limit).map(Self::Pack)
        } else {
            ron_file::read(ron, limit).map(Self::Level)
        }
    }

    pub fn about(&self) -> &About {
        match self {
            Self::Level(level) => &level.about,
            Self::Pack(pack) => &pack.about,
        }
    }

    pub fn to_ron(&self) -> Result<String, ReadErrorKind> {
        match self {
            Self::Level(level) => Ok(level.to_ron()),
            Self::Pack(pack) => pack.to_ron(),
        }
    }

    pub fn levels(&self) -> &[Level] {
        match self {
            Self::Level(level) => std::slice::from_ref(level),
            Self::Pack(pack) => &pack.levels,
        }
    }

    pub fn into_levels(self) -> Vec<Level> {
        match self {
            Self::Level(level) => vec![level],
            Self::Pack(pack) => pack.levels,
        }
    }

    /// With no spaces, and nothing that a reader would assume.
    pub(super) fn to_terse_ron(&self) -> String {
        match self {
            Self::Level(level) => level.to_terse_ron(),
            Self::Pack(Pack { about, levels }) => {
                let levels: Vec<String> = levels.iter().map(Level::to_terse_ron).collect();
                format!("Pack({}levels:[{}])", about.terse_ron(), levels.join(","))
            }
        }
    }
}
