//! The bin, which holds whatever was deleted or replaced as plain files.
//!
//! A file's name there says where it came from: `7+levels+reef.ron` was `levels/reef.ron`, and
//! `8.2+packs+1.ron` was the level at place 2 of `packs/1.ron`. The numbers count up.

use super::{BIN, Collection, FileId, Library, LibraryError, Transaction};
use crate::level::LevelOrPack;

/// Something in the bin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binned {
    pub id: FileId,
    pub came_from: FileId,
    number: u64,
    /// In the pack that it came from, if it was one level of a pack.
    place: Option<usize>,
}

impl Binned {
    fn named(id: &FileId) -> Option<Self> {
        let (numbers, origin) = id.file_name().split_once('+')?;
        let (folder, file) = origin.split_once('+')?;
        if ![super::LEVELS, super::PACKS].contains(&folder) {
            return None;
        }
        let (number, place) = match numbers.split_once('.') {
            Some((number, place)) => (number, Some(place.parse().ok()?)),
            None => (numbers, None),
        };
        let came_from = FileId(format!("{folder}/{file}"));
        Some(Self { id: id.clone(), came_from, number: number.parse().ok()?, place })
    }
}

impl Library {
    /// The latest first.
    pub fn bin(&self) -> Vec<Binned> {
        let ids = self.files.keys().filter(|id| id.is_in(BIN));
        let mut bin: Vec<Binned> = ids.filter_map(Binned::named).collect();
        bin.sort_by_key(|binned| std::cmp::Reverse(binned.number));
        bin
    }

    pub(super) fn unused_bin_id(&self, from: &FileId, place: Option<usize>) -> FileId {
        let number = self.bin().first().map_or(1, |latest| latest.number.saturating_add(1));
        let place = place.map(|place| format!(".{place}")).unwrap_or_default();
        FileId(format!("{BIN}/{number}{place}+{}", from.0.replace('/', "+")))
    }
}

impl Transaction<'_> {
    /// Puts it back where it was. Whatever has taken that place stays too.
    pub fn restore(&mut self, binned: &Binned) -> Result<(), LibraryError> {
        let file = self.library.files.get(&binned.id).ok_or(LibraryError::Changed)?.clone();
        let from = &binned.came_from;
        if let (Some(place), Ok(LevelOrPack::Level(level))) = (binned.place, &file.level_or_pack) {
            self.insert_level(level.clone(), &Collection::Pack(from.clone()), place)?;
            return self.remove(&binned.id);
        }
        let to = match &file.level_or_pack {
            _ if self.store.read(&from.0) == Ok(None) => from.clone(),
            Ok(LevelOrPack::Pack(_)) => self.library.unused_pack_id(),
            _ => self.library.unused_level_id(self.store, from.stem()),
        };
        self.rename(&binned.id, to)
    }

    /// Only these, since the person has not seen what another window added meanwhile.
    pub fn erase(&mut self, seen: &[Binned]) -> Result<(), LibraryError> {
        seen.iter().try_for_each(|binned| self.remove(&binned.id))
    }
}
