//! The packs that are chapters of the person's own. Each is a pack file of its own, so two windows
//! that keep or change different ones never meet.

use super::{
    Store, Trouble,
    stored::{self, unsaved},
};
use crate::level::{Contents, Fault, Input, Item, Pack, Parcel, SideLimit};

const FOLDER: &str = "packs";

/// The name under which a pack is stored. It stays the same as the pack is changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackId(String);

impl PackId {
    /// Both numbers are random, so that two windows do not hit on the same.
    pub fn new([first, second]: [u64; 2]) -> Self {
        Self(format!("{FOLDER}/{first:06}{second:06}.ron"))
    }

    /// `None` removes it.
    pub(super) fn keep(&self, store: &dyn Store, pack: Option<&Pack>) -> Result<(), Trouble> {
        let written = match pack.map(Pack::to_ron) {
            None => store.remove(&self.0),
            Some(Ok(text)) => store.write(&self.0, text.as_bytes()),
            Some(Err(_)) => return Err(Trouble::TooLarge(store.place_of(&self.0))),
        };
        written.map_err(unsaved(store, &self.0))
    }

    fn read(&self, store: &dyn Store) -> Result<Option<Pack>, Trouble> {
        let Some(bytes) = stored::read(store, &self.0)? else { return Ok(None) };
        match parse(bytes.clone()) {
            Ok(pack) => Ok(Some(pack)),
            Err(Fault::NewerVersion(_)) => Err(Trouble::Newer(store.place_of(&self.0))),
            Err(_) => Err(stored::move_aside(store, &self.0, &bytes)),
        }
    }
}

pub(super) fn parse(bytes: Vec<u8>) -> Result<Pack, Fault> {
    match (Input { origin: "pack.ron".into(), bytes }).contents(1, SideLimit::SHOWING) {
        Ok(Contents::One(Item::Ron(Parcel::Pack(pack)))) => Ok(pack),
        Ok(_) => Err(Fault::EmptyPack),
        Err(error) => Err(error.fault),
    }
}

pub fn load_packs(store: &dyn Store, troubles: &mut Vec<Trouble>) -> Vec<(PackId, Pack)> {
    let mut packs = Vec::new();
    for id in store.list(FOLDER).into_iter().filter(|name| name.ends_with(".ron")).map(PackId) {
        match id.read(store) {
            Ok(Some(pack)) => packs.push((id, pack)),
            Ok(None) => {}
            Err(trouble) => troubles.push(trouble),
        }
    }
    packs
}
