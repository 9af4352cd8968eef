//! Unsaved drafts, kept for after a crash. Each window has a file of its own and holds a lock
//! beside it, so a file whose lock is free was left by a window that is gone.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Home, Stored, Trouble, level_file::LevelFile, write_whole};
use crate::{
    design::{Draft, Patch},
    level::{About, START_SIZES, SideLimit, board_from_rows, row_notation},
};

const FOLDER: &str = "recovery";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    version: u64,
    name: String,
    author: String,
    notes: String,
    start_size: u32,
    rows: Vec<String>,
    pub file: Option<LevelFile>,
}

impl Stored for Recovery {
    const VERSION: u64 = 1;

    fn vet(&mut self) -> bool {
        self.draft().is_some()
    }
}

impl Recovery {
    pub fn new(draft: &Draft, file: Option<LevelFile>) -> Self {
        let About { name, author, notes } = draft.about.clone();
        let rows = row_notation(&draft.cells.board, draft.cells.shark).collect();
        let file = file.filter(|file| file.path.to_str().is_some());
        Self {
            version: Self::VERSION,
            name,
            author,
            notes,
            start_size: draft.start_size,
            rows,
            file,
        }
    }

    pub fn draft(&self) -> Option<Draft> {
        let (board, shark) = board_from_rows(&self.rows, SideLimit::SHOWING)?;
        let about = About {
            name: self.name.clone(),
            author: self.author.clone(),
            notes: self.notes.clone(),
        };
        let draft = Draft { about, start_size: self.start_size, cells: Patch { board, shark } };
        START_SIZES.contains(&self.start_size).then_some(draft)
    }
}

/// A recovery file that is this window's for as long as the value lives.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    fn take(path: &Path) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            _ => Ok(Self { path: path.into(), _lock: lock }),
        }
    }

    pub fn new(home: &Home) -> Result<Self, Trouble> {
        let folder = home.0.join(FOLDER);
        let unsaved = |error| Trouble::unsaved(&folder, &error);
        fs::create_dir_all(&folder).map_err(unsaved)?;
        for path in (1..).map(|number| folder.join(format!("draft-{number}.ron"))) {
            match Self::take(&path) {
                Ok(claim) if !path.exists() => return Ok(claim),
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => {
                    return Err(unsaved(error));
                }
                _ => {}
            }
        }
        unreachable!("there is always another number")
    }

    /// A draft that a window left behind, and any trouble with the files that were passed over.
    pub fn abandoned(home: &Home) -> (Option<(Self, Recovery)>, Vec<Trouble>) {
        let listed = fs::read_dir(home.0.join(FOLDER)).into_iter().flatten().flatten();
        let drafts = listed
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|end| end == "ron"));
        let mut troubles = Vec::new();
        let found = drafts.filter_map(|path| Self::take(&path).ok()).find_map(|claim| {
            let recovery = super::store::read_or_set_aside(&claim.path)
                .map_err(|trouble| troubles.push(trouble));
            Some((claim, recovery.ok()?))
        });
        (found, troubles)
    }

    /// `None` means that there is nothing unsaved.
    pub fn keep(&self, recovery: Option<&Recovery>) -> Result<(), Trouble> {
        let done = match recovery {
            Some(recovery) => write_whole(&self.path, recovery.to_ron().as_bytes()),
            None if self.path.exists() => fs::remove_file(&self.path),
            None => Ok(()),
        };
        done.map_err(|error| Trouble::unsaved(&self.path, &error))
    }
}
