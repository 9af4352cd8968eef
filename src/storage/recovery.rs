//! The level that a window has in Design, as it is stored.

use serde::{Deserialize, Serialize};

use super::{
    Document, FileId, Location, SavedLevel,
    stored::{Stored, Version},
};
use crate::{
    editor::{Draft, Patch},
    level::{About, RowContents, START_SIZES, SideLimit, check_shepherd, read_rows},
};

/// Where the level in Design was read from or last saved, and what was there then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedAs {
    Library(SavedLevel),
    /// A file that is not in the library.
    File(Document),
}

/// A draft, with all that it takes to go on editing it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    version: Version<{ <Recovery as Stored>::VERSION }>,
    name: String,
    author: String,
    notes: String,
    start_size: u32,
    #[serde(default)]
    shepherd: u8,
    rows: Vec<String>,
    file: Option<Document>,
    /// Its place in the library, and the level that was there, as RON.
    #[serde(default)]
    library: Option<(Location, String)>,
    /// The pack that Design was showing.
    #[serde(default)]
    pack: Option<FileId>,
    /// Whether it is as it was opened or last saved.
    #[serde(default)]
    unchanged: bool,
}

impl Stored for Recovery {
    const VERSION: u64 = 3;

    fn vet(&mut self) -> bool {
        self.draft().is_some()
    }
}

impl Recovery {
    pub fn new(
        draft: &Draft,
        saved_as: Option<&SavedAs>,
        pack: Option<FileId>,
        unchanged: bool,
    ) -> Self {
        let About { name, author, notes } = draft.about.clone();
        let (file, library) = match saved_as {
            // A path that is not Unicode cannot be written down.
            Some(SavedAs::File(file)) if file.path.to_str().is_some() => (Some(file.clone()), None),
            Some(SavedAs::Library(saved)) => {
                (None, Some((saved.location.clone(), saved.level.to_ron())))
            }
            _ => (None, None),
        };
        Self {
            version: Version,
            name,
            author,
            notes,
            start_size: draft.start_size,
            shepherd: draft.shepherd,
            rows: draft.cells.rows(),
            file,
            library,
            pack,
            unchanged,
        }
    }

    pub(super) fn detached(self) -> Self {
        Self { file: None, library: None, pack: None, ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_unchanged(&self) -> bool {
        self.unchanged
    }

    pub fn pack(&self) -> Option<&FileId> {
        self.pack.as_ref()
    }

    pub fn saved_as(&self) -> Option<SavedAs> {
        match self.library.clone() {
            Some((location, text)) => {
                Some(SavedAs::Library(SavedLevel { location, level: text.parse().ok()? }))
            }
            None => self.file.clone().map(SavedAs::File),
        }
    }

    /// `None` only for a damaged one, which is never handed out.
    pub fn draft(&self) -> Option<Draft> {
        let RowContents { board, shark, rival } = read_rows(&self.rows, SideLimit::SHOWING)?;
        // A draft may have a rival as well, though a level may not.
        check_shepherd(self.shepherd, None).ok()?;
        let about = About {
            name: self.name.clone(),
            author: self.author.clone(),
            notes: self.notes.clone(),
        };
        let cells = Patch { board, shark, rival };
        let draft = Draft { about, start_size: self.start_size, shepherd: self.shepherd, cells };
        START_SIZES.contains(&self.start_size).then_some(draft)
    }
}
