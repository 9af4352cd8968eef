//! The person's levels and packs.
//!
//! Each is a plain level or pack file in the store. A file's name is its identity: it is chosen
//! once, and no rename changes it. A level is in one place only, either a file of its own ("My
//! levels") or a pack, so no copy can fall behind.
//!
//! A [`Library`] is a snapshot to read from. Every change goes through a [`Transaction`], which
//! reads the files again under the lock, and changes a level only if it is still as it was seen.

mod bin;
mod file;
mod import;
mod tracking;
mod transaction;

#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

pub use bin::Binned;
use file::{BIN, LEVELS, LibraryFile, PACKS};
pub use file::{FileId, parse_library_file};
pub use import::{Imported, Namesakes};
pub use transaction::{LibraryError, SaveOutcome, Transaction};

use super::Store;
use crate::level::{About, Level, LevelOrPack, Pack, ReadError};

/// Where a level is in the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Location {
    File(FileId),
    /// With its place in the pack, from 0.
    InPack(FileId, usize),
}

/// My levels, or a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Collection {
    MyLevels,
    Pack(FileId),
}

/// A level of the library, as it was when it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedLevel {
    pub location: Location,
    pub level: Level,
}

/// All the library's files at one moment. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Library {
    files: Arc<BTreeMap<FileId, Arc<LibraryFile>>>,
}

impl Location {
    pub fn file(&self) -> &FileId {
        match self {
            Self::File(id) | Self::InPack(id, _) => id,
        }
    }

    pub fn collection(&self) -> Collection {
        match self {
            Self::File(_) => Collection::MyLevels,
            Self::InPack(id, _) => Collection::Pack(id.clone()),
        }
    }
}

impl Library {
    /// The store's folder into which a level can be dropped by hand.
    pub const LEVELS_FOLDER: &str = LEVELS;

    /// As the store has it now. Files that have not changed are not parsed again.
    pub fn reloaded(&self, store: &dyn Store) -> Self {
        let mut files = BTreeMap::new();
        for folder in [LEVELS, PACKS, BIN] {
            for id in FileId::all_in(store, folder) {
                if let Some(file) = LibraryFile::read(store, &id, self.files.get(&id)) {
                    files.insert(id, file);
                }
            }
        }
        Self { files: Arc::new(files) }
    }

    /// With a pack that the store has no room for yet.
    pub(super) fn with_pack(mut self, id: FileId, pack: &Pack) -> Self {
        if let Ok(text) = pack.to_ron() {
            let file = LibraryFile::new(&id, text.into_bytes());
            Arc::make_mut(&mut self.files).entry(id).or_insert(Arc::new(file));
        }
        self
    }

    /// Without the bin.
    fn contents(&self) -> impl Iterator<Item = (&FileId, &LevelOrPack)> {
        let listed = self.files.iter().filter(|(id, _)| !id.is_in(BIN));
        listed.filter_map(|(id, file)| Some((id, file.level_or_pack.as_ref().ok()?)))
    }

    /// `None` if there is no such file, or it cannot be read.
    pub fn level_or_pack(&self, id: &FileId) -> Option<&LevelOrPack> {
        self.files.get(id)?.level_or_pack.as_ref().ok()
    }

    /// By name.
    pub fn packs(&self) -> Vec<(&FileId, &Pack)> {
        let mut packs = Vec::new();
        for (id, level_or_pack) in self.contents() {
            if let LevelOrPack::Pack(pack) = level_or_pack {
                packs.push((id, pack));
            }
        }
        packs.sort_by_cached_key(|(_, pack)| name_key(&pack.about));
        packs
    }

    pub fn pack(&self, id: &FileId) -> Option<&Pack> {
        match self.level_or_pack(id)? {
            LevelOrPack::Pack(pack) => Some(pack),
            LevelOrPack::Level(_) => None,
        }
    }

    /// A pack's in its order, and My levels by name.
    pub fn levels(&self, collection: &Collection) -> Vec<SavedLevel> {
        let mut levels = Vec::new();
        match collection {
            Collection::MyLevels => {
                levels.extend(self.contents().filter_map(|(id, _)| self.level_file(id)));
                levels.sort_by_cached_key(|saved| name_key(&saved.level.about));
            }
            Collection::Pack(id) => {
                let in_pack = self.pack(id).into_iter().flat_map(|pack| &pack.levels);
                for (place, level) in in_pack.enumerate() {
                    let location = Location::InPack(id.clone(), place);
                    levels.push(SavedLevel { location, level: level.clone() });
                }
            }
        }
        levels
    }

    /// My levels first, then each pack.
    pub fn collections(&self) -> Vec<Collection> {
        let packs = self.packs().into_iter().map(|(id, _)| Collection::Pack(id.clone()));
        [Collection::MyLevels].into_iter().chain(packs).collect()
    }

    /// If that file holds one level.
    pub fn level_file(&self, id: &FileId) -> Option<SavedLevel> {
        let LevelOrPack::Level(level) = self.level_or_pack(id)? else { return None };
        Some(SavedLevel { location: Location::File(id.clone()), level: level.clone() })
    }

    /// The files that hold no level or pack. They are left as they are, for their author to mend.
    pub fn unreadable(&self) -> impl Iterator<Item = (&FileId, &ReadError)> {
        let listed = self.files.iter().filter(|(id, _)| !id.is_in(BIN));
        listed.filter_map(|(id, file)| Some((id, file.level_or_pack.as_ref().err()?)))
    }

    /// Without the bin.
    pub fn file_ids(&self) -> impl Iterator<Item = &FileId> {
        self.files.keys().filter(|id| !id.is_in(BIN))
    }

    /// Tells apart the levels, or the packs, that share a name: 1 for the first, 2 for the next.
    pub fn number_among_namesakes(&self, id: &FileId) -> usize {
        let Some(own) = self.level_or_pack(id) else { return 1 };
        let is_namesake = |other: &LevelOrPack| {
            is_same_kind(own, other) && name_key(own.about()) == name_key(other.about())
        };
        let earlier = self.contents().take_while(|&(other, _)| other != id);
        1 + earlier.filter(|(_, other)| is_namesake(other)).count()
    }

    /// The file that holds exactly this.
    pub fn identical(&self, level_or_pack: &LevelOrPack) -> Option<&FileId> {
        self.contents().find(|&(_, own)| own == level_or_pack).map(|(id, _)| id)
    }

    /// The file that holds another version of this, unless one holds exactly this.
    pub fn other_version(&self, level_or_pack: &LevelOrPack) -> Option<(&FileId, &LevelOrPack)> {
        if self.identical(level_or_pack).is_some() {
            return None;
        }
        self.contents().filter(|(_, own)| are_versions(own, level_or_pack)).last()
    }

    /// The same for a level that is about to join that collection.
    pub fn other_version_in(&self, collection: &Collection, level: &Level) -> Option<SavedLevel> {
        let mut levels = self.levels(collection);
        if levels.iter().any(|saved| saved.level == *level) {
            return None;
        }
        levels.retain(|saved| have_one_name(&saved.level.about, &level.about));
        levels.pop()
    }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.files, &other.files) || self.files == other.files
    }
}

fn name_key(about: &About) -> String {
    about.name.trim().to_lowercase()
}

fn is_same_kind(first: &LevelOrPack, second: &LevelOrPack) -> bool {
    matches!(first, LevelOrPack::Pack(_)) == matches!(second, LevelOrPack::Pack(_))
}

/// Two authors may well both make a "Level 1", so an author who is named must match too.
fn have_one_name(first: &About, second: &About) -> bool {
    let authors = [first.author.trim(), second.author.trim()];
    let may_have_one_author = authors.contains(&"") || authors[0] == authors[1];
    !name_key(first).is_empty() && name_key(first) == name_key(second) && may_have_one_author
}

/// Files carry no identity, so this is only ever grounds for a question.
fn are_versions(first: &LevelOrPack, second: &LevelOrPack) -> bool {
    match (first, second) {
        (LevelOrPack::Level(first), LevelOrPack::Level(second)) => {
            have_one_name(&first.about, &second.about)
        }
        (LevelOrPack::Pack(first), LevelOrPack::Pack(second)) => {
            let longer = first.levels.len().max(second.levels.len());
            have_one_name(&first.about, &second.about) || 2 * first.boards_also_in(second) > longer
        }
        _ => false,
    }
}
