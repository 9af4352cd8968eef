//! One file of the library, and its name.

use std::{cmp::Ordering, sync::Arc};

use serde::{Deserialize, Serialize};

use super::Library;
use crate::{
    level::{Contents, Input, Item, LevelOrPack, Pack, ReadError, ReadErrorKind, SideLimit},
    storage::{Backup, Store, file_name_for},
};

pub const LEVELS: &str = "levels";
pub const PACKS: &str = "packs";
pub const BIN: &str = "bin";

/// A file's name in the store, such as `levels/reef.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FileId(pub(super) String);

impl FileId {
    pub(super) fn all_in(store: &dyn Store, folder: &str) -> impl Iterator<Item = Self> {
        let is_listed = |id: &Self| {
            let is_hidden = id.file_name().starts_with('.');
            id.0.to_lowercase().ends_with(".ron") && !is_hidden
        };
        store.list(folder).into_iter().map(Self).filter(is_listed)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn file_name(&self) -> &str {
        self.0.split_once('/').map_or(&self.0, |(_, name)| name)
    }

    pub(super) fn stem(&self) -> &str {
        self.file_name().rsplit_once('.').map_or(self.file_name(), |(stem, _)| stem)
    }

    pub(super) fn is_in(&self, folder: &str) -> bool {
        self.0.split_once('/').is_some_and(|(own, _)| own == folder)
    }
}

/// Shorter names come first, so that `reef` precedes `reef-2`, and `9` precedes `10`.
impl Ord for FileId {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))
    }
}

impl PartialOrd for FileId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A file of the library, as bytes and as read.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct LibraryFile {
    pub bytes: Vec<u8>,
    pub level_or_pack: Result<LevelOrPack, ReadError>,
}

impl LibraryFile {
    pub fn new(id: &FileId, bytes: Vec<u8>) -> Self {
        let input = Input { origin: id.0.clone(), bytes };
        Self { level_or_pack: parse_library_file(&input), bytes: input.bytes }
    }

    /// `None` if it is gone, or is a backup that someone saved among their levels.
    pub fn read(store: &dyn Store, id: &FileId, known: Option<&Arc<Self>>) -> Option<Arc<Self>> {
        let file = match (store.read(&id.0).transpose()?, known) {
            (Ok(bytes), Some(known)) if bytes == known.bytes && !bytes.is_empty() => {
                return Some(known.clone());
            }
            (Ok(bytes), _) if Backup::is_backup(&bytes) => return None,
            (Ok(bytes), _) => Self::new(id, bytes),
            (Err(kind), _) => {
                Self { bytes: Vec::new(), level_or_pack: Err(ReadError::new(&id.0, kind)) }
            }
        };
        Some(Arc::new(file))
    }

    /// Whether writing it afresh would lose something, such as its comments.
    pub fn is_written_by_hand(&self) -> bool {
        let written =
            self.level_or_pack.as_ref().ok().and_then(|level_or_pack| level_or_pack.to_ron().ok());
        written.is_none_or(|text| text.as_bytes() != self.bytes)
    }
}

/// Unlike a pack that is shared, one in the library may have no levels yet.
pub fn parse_library_file(input: &Input) -> Result<LevelOrPack, ReadError> {
    match input.contents(1, SideLimit::SHOWING) {
        Ok(Contents::One(Item::Ron(level_or_pack))) => Ok(level_or_pack),
        Ok(Contents::One(Item::Code(shared))) => Ok(shared.level_or_pack),
        Ok(Contents::One(Item::Board(posted))) => Ok(LevelOrPack::Level(posted.level)),
        Ok(Contents::Several(_)) => {
            Err(ReadError::new(&input.origin, ReadErrorKind::SeveralBoards))
        }
        Err(error) if error.kind == ReadErrorKind::EmptyPack => {
            Pack::without_levels(&input.to_text()?).map(LevelOrPack::Pack).ok_or(error)
        }
        Err(error) => Err(error),
    }
}

impl Library {
    /// Those of the files that there are, and of those that the bin may give back.
    fn ids_in_use(&self) -> impl Iterator<Item = FileId> {
        self.files.keys().cloned().chain(self.bin().into_iter().map(|binned| binned.came_from))
    }

    /// A pack's number is higher than any before it.
    pub fn unused_pack_id(&self) -> FileId {
        let packs = self.ids_in_use().filter(|id| id.is_in(PACKS));
        let highest = packs.filter_map(|id| id.stem().parse::<u64>().ok()).max().unwrap_or(0);
        FileId(format!("{PACKS}/{}.ron", u128::from(highest) + 1))
    }

    pub(super) fn unused_level_id(&self, store: &dyn Store, name: &str) -> FileId {
        // Some disks take `Reef.ron` and `reef.ron` for one file.
        let in_use = self.ids_in_use().map(|id| id.0).chain(store.list(LEVELS));
        let taken: Vec<String> = in_use.map(|id| id.to_lowercase()).collect();
        let first = FileId(format!("{LEVELS}/{}", file_name_for(name, "ron")));
        let mut id = first.clone();
        let mut number = 1;
        while taken.contains(&id.0) {
            number += 1;
            id = FileId(format!("{LEVELS}/{}-{number}.ron", first.stem()));
        }
        id
    }
}
