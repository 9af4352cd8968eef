//! The person's packs.

use std::sync::Arc;

use bevy::prelude::*;

use super::SaveQueue;
use crate::{
    level::Pack,
    platform,
    saves::{self, Change, PackId},
};

pub fn plugin(app: &mut App) {
    let mut packs = Packs::default();
    packs.refresh(&mut app.world_mut().resource_mut::<SaveQueue>());
    app.insert_resource(packs);
}

#[derive(Resource, Debug, Default)]
pub struct Packs(Vec<(PackId, Arc<Pack>)>);

impl Packs {
    /// By name.
    pub fn all(&self) -> impl Iterator<Item = (&PackId, &Pack)> {
        self.0.iter().map(|(id, pack)| (id, &**pack))
    }

    pub fn get(&self, wanted: &PackId) -> Option<&Pack> {
        self.all().find(|&(id, _)| id == wanted).map(|(_, pack)| pack)
    }

    pub fn id_of(&self, wanted: &Pack) -> Option<PackId> {
        self.all().find(|&(_, pack)| pack == wanted).map(|(id, _)| id.clone())
    }

    pub fn fresh_id() -> PackId {
        PackId::new([platform::fresh_seed(), platform::fresh_seed()])
    }

    /// A pack with no levels is no pack, so that removes it.
    pub fn keep(&mut self, id: &PackId, pack: Pack, queue: &mut SaveQueue) {
        let pack = (!pack.levels.is_empty()).then(|| Arc::new(pack));
        queue.send(Change::Pack(id.clone(), pack.clone()));
        self.0.retain(|(other, _)| other != id);
        if let Some(pack) = pack {
            self.0.push((id.clone(), pack));
            self.sort();
        }
    }

    /// Takes in what other windows have done, unless the store still lacks something of this one's.
    pub fn refresh(&mut self, queue: &mut SaveQueue) {
        if !queue.flush().holds_a_pack() {
            let stored = queue.load(saves::load_packs);
            self.0 = stored.into_iter().map(|(id, pack)| (id, Arc::new(pack))).collect();
            self.sort();
        }
    }

    fn sort(&mut self) {
        self.0.sort_by_cached_key(|(_, pack)| pack.about.name.to_lowercase());
    }
}
