//! What follows the person from one screen and one start to the next: their settings and language,
//! their packs, their records and what those are judged by. The queue writes each change back to the store.

mod backup;
mod bests;
mod packs;
mod preferences;
mod queue;
mod records;
mod ticks;
mod voyage;

use bevy::prelude::*;

pub use backup::{Restore, Restored, SaveBackup};
pub use bests::{Bests, Spoiled};
pub use packs::Packs;
pub use preferences::{Prefer, Preferences, Spoken};
pub use queue::SaveQueue;
pub use records::Records;
pub use ticks::{Pass, Ticks};
pub use voyage::{Leg, Stop, Voyage};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        preferences::plugin,
        records::plugin,
        bests::plugin,
        packs::plugin,
        backup::plugin,
        ticks::plugin,
        voyage::plugin,
    ));
}
