//! The names of what is in the library, and what is said about it.

use super::{Words, printable, say};
use crate::{
    level::{LevelOrPack, Pack},
    storage::{BadBackup, Collection, FileId, Library, LibraryError, Location, SavedLevel},
};

impl Words {
    pub fn level_or_pack_name(self, level_or_pack: &LevelOrPack) -> String {
        match level_or_pack {
            LevelOrPack::Level(level) => self.level_name(level),
            LevelOrPack::Pack(pack) => self.pack_name(pack),
        }
    }

    /// A level's or a pack's name, numbered if an earlier one has it too. A level with no name goes
    /// by its file's.
    pub fn library_name(self, library: &Library, id: &FileId) -> String {
        let name = match library.level_or_pack(id) {
            Some(LevelOrPack::Level(level)) if level.about.name.trim().is_empty() => None,
            level_or_pack => {
                level_or_pack.map(|level_or_pack| self.level_or_pack_name(level_or_pack))
            }
        };
        match (name, library.number_among_namesakes(id)) {
            (None, _) => printable(id.file_name()),
            (Some(name), 1) => name,
            (Some(name), number) => say!(self, "library-namesake", name = name, number = number),
        }
    }

    pub fn saved_level_name(self, library: &Library, saved: &SavedLevel) -> String {
        match &saved.location {
            Location::File(id) if library.holds(saved) => self.library_name(library, id),
            Location::InPack(_, place) if saved.level.about.name.trim().is_empty() => {
                say!(self, "browser-board", number = place + 1)
            }
            _ => self.level_name(&saved.level),
        }
    }

    pub fn collection_name(self, library: &Library, collection: &Collection) -> String {
        match collection {
            Collection::MyLevels => say!(self, "browser-mine"),
            Collection::Pack(id) => self.library_name(library, id),
        }
    }

    pub fn bad_backup(self, why: BadBackup) -> String {
        match why {
            BadBackup::Newer => say!(self, "backup-newer"),
            BadBackup::Damaged => say!(self, "backup-damaged"),
            BadBackup::TooLarge => say!(self, "backup-too-large"),
        }
    }

    pub fn library_error(self, error: &LibraryError) -> String {
        match error {
            LibraryError::Changed => say!(self, "library-changed"),
            LibraryError::PackIsFull => {
                say!(self, "fault-too-many-levels", most = Pack::MOST_LEVELS)
            }
            LibraryError::Store(storage_error) => self.storage_error(storage_error),
        }
    }
}
