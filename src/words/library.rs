//! The names of what is in the library, and what is said about it.

use super::{Words, printable, say};
use crate::{
    level::{Pack, Parcel},
    saves::{BadBackup, Collection, FileId, Library, LibraryError, Location, SavedLevel},
};

impl Words {
    pub fn parcel_name(self, parcel: &Parcel) -> String {
        match parcel {
            Parcel::Level(level) => self.level_name(level),
            Parcel::Pack(pack) => self.pack_name(pack),
        }
    }

    /// A level's or a pack's name, numbered if an earlier one has it too. A level with no name goes
    /// by its file's.
    pub fn library_name(self, library: &Library, id: &FileId) -> String {
        let name = match library.parcel(id) {
            Some(Parcel::Level(level)) if level.about.name.trim().is_empty() => None,
            parcel => parcel.map(|parcel| self.parcel_name(parcel)),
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
            LibraryError::Store(trouble) => self.trouble(trouble),
        }
    }
}
