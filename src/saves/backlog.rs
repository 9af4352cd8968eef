//! Changes on their way to the store. A change says only what this window did, so it merges with
//! whatever another has stored since, and it is kept until it has been written.

use std::{
    mem,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    Abandoned, Course, Files, PackId, Played, Progress, Recovery, Setting, Settings, Store,
    Trouble,
    recovery::{self, Claim},
    stored::update,
};
use crate::level::Pack;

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
    /// `None` removes it.
    Pack(PackId, Option<Arc<Pack>>),
    /// This window's draft, or `None` once nothing in it is unsaved.
    Draft(Option<Recovery>),
    /// A draft that another window left is now this one's.
    Recovered(Abandoned),
    Discarded(Abandoned),
    /// A draft from a backup, to be offered like one that a window left.
    Stashed(Recovery),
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
            (Self::Pack(new, _), Self::Pack(old, _)) => new == old,
            (Self::Draft(_), Self::Draft(_)) => true,
            _ => false,
        }
    }

    /// Whether losing it would lose something that the person made, won or chose.
    fn is_precious(&self) -> bool {
        match self {
            Self::Played(played) => played.best.is_some() || played.unfinished.is_some(),
            Self::Pack(..) | Self::Merged(_) | Self::Passed(_) | Self::Stashed(_) => true,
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

    pub fn holds_a_pack(&self) -> bool {
        self.0.iter().any(|change| matches!(change, Change::Pack(..)))
    }

    pub fn holds_anything_precious(&self) -> bool {
        self.0.iter().any(Change::is_precious)
    }
}

/// Writes one window's changes.
pub struct Writer {
    store: Arc<dyn Store>,
    /// Where this window keeps its draft, from the first time that it has one.
    own_draft: Mutex<Option<Claim>>,
}

impl Writer {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, own_draft: Mutex::default() }
    }

    /// Gives back the changes that are to be tried again, with all that the person should hear.
    pub fn write(&self, backlog: Backlog) -> (Backlog, Vec<Trouble>) {
        let mut failed = Backlog::default();
        let mut troubles = Vec::new();
        for change in backlog.0 {
            if let Err(trouble) = self.write_one(&change, &mut troubles) {
                if trouble.may_pass() {
                    failed.0.push(change);
                }
                troubles.push(trouble);
            }
        }
        (failed, troubles)
    }

    fn write_one(&self, change: &Change, troubles: &mut Vec<Trouble>) -> Result<(), Trouble> {
        let store = &*self.store;
        let mut own_draft = self.own_draft.lock().unwrap_or_else(PoisonError::into_inner);
        match change {
            Change::Setting(setting) => {
                update(store, Settings::FILE, troubles, |all: &mut Settings| {
                    all.set(setting.clone())
                })
            }
            Change::Played(played) => Progress::store(store, played, troubles),
            Change::Merged(other) => Progress::store_merged(store, other, troubles),
            Change::Passed(id) => update(store, Course::FILE, troubles, |course: &mut Course| {
                course.passed.insert(id.clone());
            }),
            Change::Opened(path) => {
                update(store, Files::FILE, troubles, |files: &mut Files| files.note_opened(path))
            }
            Change::Saved(path) => {
                update(store, Files::FILE, troubles, |files: &mut Files| files.note_saved(path))
            }
            Change::Pack(id, pack) => id.keep(store, pack.as_deref()),
            Change::Draft(Some(recovery)) => {
                let claim = match &mut *own_draft {
                    Some(claim) => claim,
                    none => none.insert(Claim::unused(store)?),
                };
                claim.keep(store, recovery)
            }
            Change::Draft(None) => own_draft.as_ref().map_or(Ok(()), |claim| claim.clear(store)),
            Change::Recovered(abandoned) => {
                let replaced = own_draft.replace(abandoned.claim.clone());
                // Only a level that was opened at the start, and never touched, can be in it.
                replaced.map_or(Ok(()), |claim| claim.clear(store))
            }
            Change::Discarded(abandoned) => abandoned.claim.clear(store),
            Change::Stashed(draft) => recovery::stash(store, draft),
        }
    }
}
