//! Changes to the library. What is new is written before what is old is removed, and whatever is
//! deleted or replaced goes to the bin, so a failure at any point loses nothing.

use std::sync::Arc;

use super::{Collection, FileId, Library, LibraryFile, Location, SavedLevel};
use crate::{
    level::{About, Level, LevelOrPack, Pack},
    storage::{Guard, StorageError, Store, stored::unsaved},
};

/// The library as it is now, while no other window can change it.
pub struct Transaction<'a> {
    pub(super) store: &'a dyn Store,
    pub(super) library: Library,
    _lock: Guard,
}

/// Why a change was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryError {
    /// Another window, or a text editor, has changed or removed it meanwhile.
    Changed,
    PackIsFull,
    Store(StorageError),
}

impl From<StorageError> for LibraryError {
    fn from(storage_error: StorageError) -> Self {
        Self::Store(storage_error)
    }
}

/// What saving a level did with the version that it was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Updated,
    /// The file was written by hand, so it is in the bin with its comments.
    BinnedHandWritten,
    /// That version was no longer there, so whatever is there now has been left alone.
    AddedAnew,
}

type LibraryResult<T> = Result<T, LibraryError>;

impl<'a> Transaction<'a> {
    /// `known` only saves parsing.
    pub fn begin(store: &'a dyn Store, known: &Library) -> Result<Self, StorageError> {
        let lock = store.lock().map_err(unsaved(store, super::LEVELS))?;
        Ok(Self { store, library: known.reloaded(store), _lock: lock })
    }

    /// If the collection has that very level already, it is not added twice.
    pub fn add_level(&mut self, level: Level, to: &Collection) -> LibraryResult<SavedLevel> {
        match self.library.levels(to).into_iter().find(|saved| saved.level == level) {
            Some(there) => Ok(there),
            None => self.insert_level(level, to, usize::MAX),
        }
    }

    /// `place` counts only in a pack. If the pack is gone, the level goes to My levels.
    pub(super) fn insert_level(
        &mut self,
        level: Level,
        to: &Collection,
        place: usize,
    ) -> LibraryResult<SavedLevel> {
        if let Collection::Pack(id) = to
            && let Some(pack) = self.library.pack(id)
        {
            if pack.levels.len() >= Pack::MOST_LEVELS {
                return Err(LibraryError::PackIsFull);
            }
            let place = place.min(pack.levels.len());
            self.change_pack(id, |pack| pack.levels.insert(place, level.clone()))?;
            return Ok(SavedLevel { location: Location::InPack(id.clone(), place), level });
        }
        let id = self.library.unused_level_id(self.store, &level.about.name);
        self.write(&id, level.to_ron().into_bytes())?;
        Ok(SavedLevel { location: Location::File(id), level })
    }

    /// Puts `level` in the place of the version that it was made from, and of nothing else.
    pub fn save_level(
        &mut self,
        was: &SavedLevel,
        level: Level,
    ) -> LibraryResult<(SavedLevel, SaveOutcome)> {
        let Ok(location) = self.locate(was) else {
            let collection = was.location.collection();
            let saved = match self.library.locate(&was.location, &level) {
                Some(location) => SavedLevel { location, level },
                None => self.insert_level(level, &collection, place_after(&was.location))?,
            };
            return Ok((saved, SaveOutcome::AddedAnew));
        };
        let mut outcome = SaveOutcome::Updated;
        if level != was.level {
            if self.library.files[location.file()].is_written_by_hand() {
                outcome = SaveOutcome::BinnedHandWritten;
            }
            self.put(&location, &level)?;
        }
        Ok((SavedLevel { location, level }, outcome))
    }

    pub fn rename_level(&mut self, saved: &SavedLevel, name: String) -> LibraryResult<SavedLevel> {
        let location = self.locate(saved)?;
        let mut level = saved.level.clone();
        level.about.name = name;
        self.put(&location, &level)?;
        Ok(SavedLevel { location, level })
    }

    /// `old` goes to the bin. If it has changed since the person saw it, both are kept.
    pub fn replace_level(&mut self, old: &SavedLevel, level: Level) -> LibraryResult<SavedLevel> {
        let Ok(location) = self.locate(old) else {
            return self.add_level(level, &old.location.collection());
        };
        let file = &self.library.files[location.file()];
        // Rewriting a hand-written level file puts it in the bin anyway.
        if matches!(location, Location::InPack(..)) || !file.is_written_by_hand() {
            self.copy_level_to_bin(&location, &old.level)?;
        }
        self.put(&location, &level)?;
        Ok(SavedLevel { location, level })
    }

    /// The copy comes straight after it.
    pub fn duplicate_level(
        &mut self,
        saved: &SavedLevel,
        name: String,
    ) -> LibraryResult<SavedLevel> {
        let mut copy = saved.level.clone();
        copy.about.name = name;
        let location = self.locate(saved).unwrap_or(saved.location.clone());
        self.insert_level(copy, &location.collection(), place_after(&location))
    }

    pub fn move_level(&mut self, saved: &SavedLevel, to: &Collection) -> LibraryResult<SavedLevel> {
        let location = self.locate(saved)?;
        if location.collection() == *to {
            return Ok(SavedLevel { location, level: saved.level.clone() });
        }
        if matches!(to, Collection::Pack(id) if self.library.pack(id).is_none()) {
            return Err(LibraryError::Changed);
        }
        let moved = self.insert_level(saved.level.clone(), to, usize::MAX)?;
        match &location {
            Location::File(id) if self.library.files[id].is_written_by_hand() => self.delete(id)?,
            Location::File(id) => self.remove(id)?,
            Location::InPack(id, place) => self.take_from_pack(id, *place)?,
        }
        Ok(moved)
    }

    /// Within its pack, by that many places, as far as it can go.
    pub fn shift_level(&mut self, saved: &SavedLevel, by: isize) -> LibraryResult<()> {
        let Location::InPack(id, place) = self.locate(saved)? else { return Ok(()) };
        self.change_pack(&id, |pack| {
            let level = pack.levels.remove(place);
            let new_place = place.saturating_add_signed(by).min(pack.levels.len());
            pack.levels.insert(new_place, level);
        })
    }

    pub fn delete_level(&mut self, saved: &SavedLevel) -> LibraryResult<()> {
        match self.locate(saved)? {
            Location::File(id) => self.delete(&id),
            ref location @ Location::InPack(ref id, place) => {
                self.copy_level_to_bin(location, &saved.level)?;
                self.take_from_pack(id, place)
            }
        }
    }

    /// Moves a whole file to the bin, which takes no room.
    pub fn delete(&mut self, id: &FileId) -> LibraryResult<()> {
        self.rename(id, self.library.unused_bin_id(id, None))
    }

    pub fn add_pack(&mut self, pack: &Pack) -> LibraryResult<FileId> {
        let id = self.library.unused_pack_id();
        self.write_pack(&id, pack)?;
        Ok(id)
    }

    /// For a pack that has been shown under that id while it waited for room.
    pub(in crate::storage) fn add_pack_as(
        &mut self,
        id: &FileId,
        pack: &Pack,
    ) -> LibraryResult<()> {
        if self.library.identical(&LevelOrPack::Pack(pack.clone())).is_some() {
            Ok(())
        } else if self.library.files.contains_key(id) {
            self.add_pack(pack).map(drop)
        } else {
            self.write_pack(id, pack)
        }
    }

    /// Changes only the fields in which `after` differs from `before`.
    pub fn describe_pack(
        &mut self,
        id: &FileId,
        before: &About,
        after: &About,
    ) -> LibraryResult<()> {
        self.change_pack(id, |pack| pack.about = About::merge(before, after, &pack.about))
    }

    /// What the file holds goes to the bin.
    pub fn replace(&mut self, id: &FileId, bytes: Vec<u8>) -> LibraryResult<()> {
        self.copy_to_bin(id)?;
        self.write(id, bytes)
    }

    fn locate(&self, saved: &SavedLevel) -> LibraryResult<Location> {
        self.library.locate(&saved.location, &saved.level).ok_or(LibraryError::Changed)
    }

    fn put(&mut self, location: &Location, level: &Level) -> LibraryResult<()> {
        match location {
            Location::File(id) => {
                self.keep_if_hand_written(id)?;
                self.write(id, level.to_ron().into_bytes())
            }
            Location::InPack(id, place) => {
                self.change_pack(id, |pack| pack.levels[*place] = level.clone())
            }
        }
    }

    fn take_from_pack(&mut self, id: &FileId, place: usize) -> LibraryResult<()> {
        self.change_pack(id, |pack| {
            pack.levels.remove(place);
        })
    }

    fn change_pack(&mut self, id: &FileId, change: impl FnOnce(&mut Pack)) -> LibraryResult<()> {
        let mut pack = self.library.pack(id).ok_or(LibraryError::Changed)?.clone();
        change(&mut pack);
        self.keep_if_hand_written(id)?;
        self.write_pack(id, &pack)
    }

    fn write_pack(&mut self, id: &FileId, pack: &Pack) -> LibraryResult<()> {
        let text = pack.to_ron().map_err(|_| StorageError::TooLarge(self.store.place_of(&id.0)))?;
        self.write(id, text.into_bytes())
    }

    fn keep_if_hand_written(&mut self, id: &FileId) -> LibraryResult<()> {
        if self.library.files[id].is_written_by_hand() { self.copy_to_bin(id) } else { Ok(()) }
    }

    fn copy_to_bin(&mut self, id: &FileId) -> LibraryResult<()> {
        let Some(file) = self.library.files.get(id) else { return Ok(()) };
        self.write(&self.library.unused_bin_id(id, None), file.bytes.clone())
    }

    fn copy_level_to_bin(&mut self, location: &Location, level: &Level) -> LibraryResult<()> {
        let id = match location {
            Location::File(id) => self.library.unused_bin_id(id, None),
            Location::InPack(id, place) => self.library.unused_bin_id(id, Some(*place)),
        };
        self.write(&id, level.to_ron().into_bytes())
    }

    pub(super) fn write(&mut self, id: &FileId, bytes: Vec<u8>) -> LibraryResult<()> {
        self.store.write(&id.0, &bytes).map_err(unsaved(self.store, &id.0))?;
        let file = Arc::new(LibraryFile::new(id, bytes));
        Arc::make_mut(&mut self.library.files).insert(id.clone(), file);
        Ok(())
    }

    pub(super) fn rename(&mut self, from: &FileId, to: FileId) -> LibraryResult<()> {
        let file = self.library.files.get(from).ok_or(LibraryError::Changed)?.clone();
        self.store.rename(&from.0, &to.0).map_err(unsaved(self.store, &from.0))?;
        let files = Arc::make_mut(&mut self.library.files);
        files.remove(from);
        files.insert(to, file);
        Ok(())
    }

    pub(super) fn remove(&mut self, id: &FileId) -> LibraryResult<()> {
        self.store.remove(&id.0).map_err(unsaved(self.store, &id.0))?;
        Arc::make_mut(&mut self.library.files).remove(id);
        Ok(())
    }
}

fn place_after(location: &Location) -> usize {
    match location {
        Location::File(_) => 0,
        Location::InPack(_, place) => place.saturating_add(1),
    }
}
