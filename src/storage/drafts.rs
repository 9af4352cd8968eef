//! Work in progress, kept for after a crash or a reload. Each window claims a name for its own
//! drafts, so a draft whose name can be claimed was left by a window that is gone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Guard, Recovery, StorageError, Store,
    stored::{self, ParseFailure, Stored, Version, unsaved},
};
use crate::level::{decode, struct_name};

/// A window has at most one draft of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DraftKind {
    Level,
    Code,
}

impl DraftKind {
    pub const ALL: [Self; 2] = [Self::Level, Self::Code];

    fn folder(self) -> &'static str {
        match self {
            Self::Level => "recovery",
            Self::Code => "code",
        }
    }

    fn names(self, store: &dyn Store) -> impl Iterator<Item = String> {
        store.list(self.folder()).into_iter().filter(|name| name.ends_with(".ron"))
    }
}

/// A program that was typed or pasted into Check.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CodeDraft {
    version: Version<{ <CodeDraft as Stored>::VERSION }>,
    pub text: String,
    /// Whether it was changed here, so that this may be the only copy.
    pub edited: bool,
}

impl CodeDraft {
    pub fn new(text: String, edited: bool) -> Self {
        Self { version: Version, text, edited }
    }
}

impl Stored for CodeDraft {
    const VERSION: u64 = 1;
}

/// A draft of either kind, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum StoredDraft {
    Level(Recovery),
    Code(CodeDraft),
}

impl StoredDraft {
    pub fn kind(&self) -> DraftKind {
        match self {
            Self::Level(_) => DraftKind::Level,
            Self::Code(_) => DraftKind::Code,
        }
    }

    /// A level that is saved is stored too, but only as the one to come back to.
    pub fn is_unsaved(&self) -> bool {
        !matches!(self, Self::Level(recovery) if recovery.is_unchanged())
    }

    /// For another machine, where its file means nothing.
    pub fn detached(self) -> Self {
        match self {
            Self::Level(recovery) => Self::Level(recovery.detached()),
            code => code,
        }
    }

    pub(super) fn to_ron(&self) -> String {
        match self {
            Self::Level(recovery) => recovery.to_ron(),
            Self::Code(code) => code.to_ron(),
        }
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, ParseFailure<()>> {
        if decode(bytes).is_ok_and(|text| struct_name(&text) == Some("CodeDraft")) {
            CodeDraft::parse_and_vet(bytes).map(Self::Code).map_err(ParseFailure::without_salvage)
        } else {
            Recovery::parse_and_vet(bytes).map(Self::Level).map_err(ParseFailure::without_salvage)
        }
    }

    /// Those of living windows too.
    pub(super) fn all(store: &dyn Store) -> Vec<Self> {
        let names = DraftKind::ALL.into_iter().flat_map(|kind| kind.names(store));
        names.filter_map(|name| Self::parse(&store.read(&name).ok()??).ok()).collect()
    }
}

/// A name that is this window's for as long as the value lives.
#[derive(Clone, Debug)]
pub struct Claim {
    name: String,
    _held: Arc<Guard>,
}

impl Claim {
    fn take(store: &dyn Store, name: String) -> Result<Option<Self>, StorageError> {
        let held = store.claim(&name).map_err(unsaved(store, &name))?;
        Ok(held.map(|held| Self { name, _held: Arc::new(held) }))
    }

    /// Of a name under which nothing unsaved is kept.
    pub(super) fn unused(store: &dyn Store, kind: DraftKind) -> Result<Self, StorageError> {
        for number in 1.. {
            let name = format!("{}/draft-{number}.ron", kind.folder());
            let Some(claim) = Self::take(store, name)? else { continue };
            let is_free = match store.read(&claim.name) {
                Ok(None) => true,
                Ok(Some(bytes)) => StoredDraft::parse(&bytes).is_ok_and(|old| !old.is_unsaved()),
                Err(_) => false,
            };
            if is_free {
                return Ok(claim);
            }
        }
        unreachable!("there is always another number")
    }

    pub(super) fn keep(&self, store: &dyn Store, draft: &StoredDraft) -> Result<(), StorageError> {
        store.write(&self.name, draft.to_ron().as_bytes()).map_err(unsaved(store, &self.name))
    }

    pub(super) fn clear(&self, store: &dyn Store) -> Result<(), StorageError> {
        store.remove(&self.name).map_err(unsaved(store, &self.name))
    }

    fn read(&self, store: &dyn Store) -> Result<Option<StoredDraft>, StorageError> {
        let Some(bytes) = stored::read(store, &self.name)? else { return Ok(None) };
        match StoredDraft::parse(&bytes) {
            Ok(draft) => Ok(Some(draft)),
            Err(ParseFailure::Newer) => Err(StorageError::Newer(store.place_of(&self.name))),
            Err(ParseFailure::Damaged(())) => Err(stored::move_aside(store, &self.name, &bytes)),
        }
    }
}

/// A draft that no window has open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OrphanDraft {
    name: String,
    pub draft: StoredDraft,
}

impl OrphanDraft {
    /// In a browser, this tab's own from before a reload comes first.
    pub fn all(store: &dyn Store, kind: DraftKind, errors: &mut Vec<StorageError>) -> Vec<Self> {
        let mut all = Vec::new();
        for name in kind.names(store) {
            let Ok(Some(claim)) = Claim::take(store, name.clone()) else { continue };
            match claim.read(store) {
                Ok(Some(draft)) if draft.kind() == kind => all.push(Self { name, draft }),
                Ok(_) => {}
                Err(storage_error) => errors.push(storage_error),
            }
        }
        all
    }

    /// `None` if another window has taken it meanwhile.
    pub fn claim(&self, store: &dyn Store) -> Option<Claim> {
        let claim = Claim::take(store, self.name.clone()).ok()??;
        (claim.read(store).ok()?? == self.draft).then_some(claim)
    }
}
