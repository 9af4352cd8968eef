//! Changes on their way to the store. A change says only what this window did, so it merges with
//! whatever another has stored since, and it is kept until it has been written.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    mem,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    Course, DraftKind, FileId, Files, Library, LibraryError, Played, Progress, Setting, Settings,
    StorageError, Store, StoredDraft, Transaction, drafts::Claim, stored::update,
};
use crate::level::Pack;

/// One thing that this window did, to be merged into what is stored.
#[derive(Debug)]
pub enum Change {
    Setting(Setting),
    Played(Played),
    /// From a backup.
    Merged(Progress),
    /// The id of a lesson.
    Passed(String),
    Opened(PathBuf),
    Saved(PathBuf),
    /// A pack that was sent to the person. It can be played while it waits for room.
    Received(FileId, Arc<Pack>),
    /// This window's draft of that kind.
    Draft(StoredDraft),
    NoDraft(DraftKind),
    /// A draft that another window left is now this one's, in place of the one that it had.
    Recovered(DraftKind, Claim),
    Discarded(Claim),
    /// A draft to be kept like one that a window left.
    Stashed(StoredDraft),
}

impl Change {
    /// Tells whether this makes the older change needless, after taking over what it must.
    fn absorb(&mut self, older: &Self) -> bool {
        match (self, older) {
            (Self::Setting(new), Self::Setting(old)) => {
                mem::discriminant(new) == mem::discriminant(old)
            }
            (Self::Played(new), Self::Played(old)) if new.is_same_board(old) => {
                new.inherit(old);
                true
            }
            (Self::Opened(new), Self::Opened(old)) | (Self::Saved(new), Self::Saved(old)) => {
                new == old
            }
            (new, old) => new.own_draft().is_some() && new.own_draft() == old.own_draft(),
        }
    }

    /// Which of this window's drafts it sets.
    fn own_draft(&self) -> Option<DraftKind> {
        match self {
            Self::Draft(draft) => Some(draft.kind()),
            Self::NoDraft(kind) => Some(*kind),
            _ => None,
        }
    }

    /// Whether losing it would lose something that the person made, won or chose.
    fn is_precious(&self) -> bool {
        match self {
            Self::Played(played) => played.best.is_some() || played.unfinished.is_some(),
            Self::Received(..) | Self::Merged(_) | Self::Passed(_) | Self::Stashed(_) => true,
            Self::Draft(StoredDraft::Code(code)) => code.edited,
            Self::Setting(setting) => !matches!(setting, Setting::Window(_)),
            _ => false,
        }
    }
}

/// The changes that have not been written yet, oldest first.
#[derive(Debug, Default)]
pub struct Backlog(Vec<Change>);

impl Backlog {
    pub fn push(&mut self, mut change: Change) {
        if let Some(place) = self.0.iter().position(|older| change.absorb(older)) {
            self.0.remove(place);
        }
        self.0.push(change);
    }

    pub fn append(&mut self, newer: Self) {
        for change in newer.0 {
            self.push(change);
        }
    }

    pub(super) fn changes(&self) -> &[Change] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The library as it will be once the packs here have been written.
    pub fn added_to(&self, mut library: Library) -> Library {
        for change in &self.0 {
            if let Change::Received(id, pack) = change {
                library = library.with_pack(id.clone(), pack);
            }
        }
        library
    }

    pub fn holds_anything_precious(&self) -> bool {
        self.0.iter().any(Change::is_precious)
    }
}

/// Writes one window's changes.
pub struct Writer {
    store: Arc<dyn Store>,
    /// Where this window keeps each draft, from the first time that it has one.
    own_drafts: Mutex<BTreeMap<DraftKind, Claim>>,
}

impl Writer {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, own_drafts: Mutex::default() }
    }

    /// Gives back the changes that are to be tried again, with all that the person should hear.
    pub fn write(&self, backlog: Backlog) -> (Backlog, Vec<StorageError>) {
        let mut failed = Backlog::default();
        let mut errors = Vec::new();
        for change in backlog.0 {
            if let Err(storage_error) = self.write_one(&change, &mut errors) {
                if storage_error.is_transient() {
                    failed.0.push(change);
                }
                errors.push(storage_error);
            }
        }
        (failed, errors)
    }

    fn write_one(
        &self,
        change: &Change,
        errors: &mut Vec<StorageError>,
    ) -> Result<(), StorageError> {
        let store = &*self.store;
        let mut own_drafts = self.own_drafts.lock().unwrap_or_else(PoisonError::into_inner);
        match change {
            Change::Setting(setting) => {
                update(store, Settings::FILE, errors, |all: &mut Settings| all.set(setting.clone()))
            }
            Change::Played(played) => Progress::store(store, played, errors),
            Change::Merged(other) => Progress::store_merged(store, other, errors),
            Change::Passed(id) => update(store, Course::FILE, errors, |course: &mut Course| {
                course.passed.insert(id.clone());
            }),
            Change::Opened(path) => {
                update(store, Files::FILE, errors, |files: &mut Files| files.note_opened(path))
            }
            Change::Saved(path) => {
                update(store, Files::FILE, errors, |files: &mut Files| files.note_saved(path))
            }
            Change::Received(id, pack) => {
                match Transaction::begin(store, &Library::default())?.add_pack_as(id, pack) {
                    Err(LibraryError::Store(storage_error)) => Err(storage_error),
                    _ => Ok(()),
                }
            }
            Change::Draft(draft) => {
                let claim = match own_drafts.entry(draft.kind()) {
                    Entry::Occupied(own) => own.into_mut(),
                    Entry::Vacant(none) => none.insert(Claim::unused(store, draft.kind())?),
                };
                claim.keep(store, draft)
            }
            Change::NoDraft(kind) => own_drafts.get(kind).map_or(Ok(()), |own| own.clear(store)),
            Change::Recovered(kind, claim) => {
                if let Some(replaced) = own_drafts.get(kind) {
                    replaced.clear(store)?;
                }
                own_drafts.insert(*kind, claim.clone());
                Ok(())
            }
            Change::Discarded(claim) => claim.clear(store),
            Change::Stashed(draft) => Claim::unused(store, draft.kind())?.keep(store, draft),
        }
    }
}
