//! Unsaved drafts, kept for after a crash. Each window claims a name for its own, so a draft whose
//! name can be claimed was left by a window that is gone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Document, Guard, Store, Trouble, is_zero,
    stored::{self, Stored, Unfit, unsaved},
};
use crate::{
    design::{Draft, Patch},
    level::{About, RowContents, START_SIZES, SideLimit, check_shepherd, read_rows},
};

const FOLDER: &str = "recovery";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    version: u64,
    name: String,
    author: String,
    notes: String,
    start_size: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    shepherd: u8,
    rows: Vec<String>,
    file: Option<Document>,
}

impl Stored for Recovery {
    const VERSION: u64 = 2;

    fn vet(&mut self) -> bool {
        self.draft().is_some()
    }
}

impl Recovery {
    pub fn new(draft: &Draft, file: Option<Document>) -> Self {
        let About { name, author, notes } = draft.about.clone();
        let Draft { shepherd, cells, .. } = draft;
        let is_plain = *shepherd == 0 && cells.rival.is_none() && !cells.board.has_passages();
        let file = file.filter(|file| file.path.to_str().is_some());
        Self {
            version: if is_plain { 1 } else { 2 },
            name,
            author,
            notes,
            start_size: draft.start_size,
            shepherd: *shepherd,
            rows: cells.rows(),
            file,
        }
    }

    /// For another machine, where its file's path means nothing.
    pub(super) fn without_file(self) -> Self {
        Self { file: None, ..self }
    }

    fn draft(&self) -> Option<Draft> {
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

/// Those of living windows too.
pub(super) fn all_drafts(store: &dyn Store) -> Vec<Recovery> {
    let read = |name: &String| Recovery::parse_and_vet(&store.read(name).ok()??).ok();
    store.list(FOLDER).iter().filter(|name| name.ends_with(".ron")).filter_map(read).collect()
}

/// Keeps it as an abandoned draft, unless it is here already.
pub(super) fn stash(store: &dyn Store, draft: &Recovery) -> Result<(), Trouble> {
    if all_drafts(store).into_iter().any(|kept| kept.without_file() == *draft) {
        return Ok(());
    }
    Claim::unused(store)?.keep(store, draft)
}

/// A name that is this window's for as long as the value lives.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    name: String,
    _held: Arc<Guard>,
}

impl Claim {
    fn take(store: &dyn Store, name: String) -> Result<Option<Self>, Trouble> {
        let held = store.claim(&name).map_err(unsaved(store, FOLDER))?;
        Ok(held.map(|held| Self { name, _held: Arc::new(held) }))
    }

    /// Of a name under which no draft is kept.
    pub fn unused(store: &dyn Store) -> Result<Self, Trouble> {
        for number in 1.. {
            if let Some(claim) = Self::take(store, format!("{FOLDER}/draft-{number}.ron"))?
                && store.read(&claim.name) == Ok(None)
            {
                return Ok(claim);
            }
        }
        unreachable!("there is always another number")
    }

    pub fn keep(&self, store: &dyn Store, recovery: &Recovery) -> Result<(), Trouble> {
        store.write(&self.name, recovery.to_ron().as_bytes()).map_err(unsaved(store, &self.name))
    }

    pub fn clear(&self, store: &dyn Store) -> Result<(), Trouble> {
        store.remove(&self.name).map_err(unsaved(store, &self.name))
    }

    fn read(&self, store: &dyn Store) -> Result<Option<Recovery>, Trouble> {
        let Some(bytes) = stored::read(store, &self.name)? else { return Ok(None) };
        match Recovery::parse_and_vet(&bytes) {
            Ok(recovery) => Ok(Some(recovery)),
            Err(Unfit::Newer) => Err(Trouble::Newer(store.place_of(&self.name))),
            Err(Unfit::Damaged(_)) => Err(stored::move_aside(store, &self.name, &bytes)),
        }
    }
}

/// A draft that a window left behind. If it is merely dropped, it stays for the next start.
#[derive(Clone, Debug)]
pub struct Abandoned {
    pub draft: Draft,
    pub file: Option<Document>,
    pub(super) claim: Claim,
}

impl Abandoned {
    pub fn find(store: &dyn Store, troubles: &mut Vec<Trouble>) -> Option<Self> {
        for name in store.list(FOLDER).into_iter().filter(|name| name.ends_with(".ron")) {
            let Ok(Some(claim)) = Claim::take(store, name) else { continue };
            match claim.read(store) {
                Ok(Some(recovery)) => {
                    return Some(Self { draft: recovery.draft()?, file: recovery.file, claim });
                }
                Ok(None) => {}
                Err(trouble) => troubles.push(trouble),
            }
        }
        None
    }
}
