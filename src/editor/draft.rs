//! A level in the making. Unlike a level, it may lack its shark, or have a rival and a shepherd.

use serde::{Deserialize, Serialize};

use super::Patch;
use crate::{
    Level,
    generator::Day,
    level::{About, ReadErrorKind, RowContents, catalogue, check_shepherd},
    rules::{Extent, Position, Shark},
};

/// A level while it is edited. It may lack a shark, which a level may not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub about: About,
    pub start_size: u32,
    /// How many rocks the player may place.
    pub shepherd: u8,
    pub cells: Patch,
}

impl Default for Draft {
    fn default() -> Self {
        let cells = Patch::of_water(Extent::new(8, 8));
        Self { about: About::default(), start_size: Shark::USUAL_START_SIZE, shepherd: 0, cells }
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        let Position { board, shark, rival, shepherd } = level.start().clone();
        Self {
            about: level.about.clone(),
            start_size: shark.size,
            shepherd,
            cells: Patch { board, shark: Some(shark.cell), rival: rival.map(|rival| rival.cell) },
        }
    }
}

impl Draft {
    /// To be changed. A daily level's name stays behind, since a changed board is not that day's.
    /// So do notes that would give a built-in puzzle away.
    pub fn copy_of(level: &Level) -> Self {
        let mut draft = Self::from(level);
        if catalogue::notes_are_a_hint(level) {
            draft.about.notes.clear();
        }
        if Day::of_level_name(&draft.about.name).is_some() {
            draft.about.name.clear();
        }
        draft
    }

    /// Both sets of changes to `base`, unless they changed the board or one field differently.
    pub fn merge(base: &Self, ours: &Self, theirs: &Self) -> Option<Self> {
        let about = About::merge(&base.about, &ours.about, &theirs.about);
        if about != About::merge(&base.about, &theirs.about, &ours.about) {
            return None;
        }
        let board = if ours.has_board_of(base) {
            theirs
        } else if theirs.has_board_of(base) || theirs.has_board_of(ours) {
            ours
        } else {
            return None;
        };
        Some(Self { about, ..board.clone() })
    }

    fn has_board_of(&self, other: &Self) -> bool {
        self.start_size == other.start_size
            && self.shepherd == other.shepherd
            && self.cells == other.cells
    }

    pub fn shark(&self) -> Option<Shark> {
        self.cells.shark.map(|cell| Shark::new(cell, self.start_size))
    }

    /// The level, or what keeps the draft from being one.
    pub fn checked(&self) -> Result<Level, ReadErrorKind> {
        let Patch { board, shark, rival } = self.cells.clone();
        check_shepherd(self.shepherd, rival)?;
        let start = RowContents { board, shark, rival }.into_start(self.start_size, self.shepherd);
        Ok(Level::new(self.about.clone(), start.ok_or(ReadErrorKind::NoShark)?))
    }

    pub fn level(&self) -> Option<Level> {
        self.checked().ok()
    }
}
