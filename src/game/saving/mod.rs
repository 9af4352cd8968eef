//! The window's copy of what is stored, and the queue that writes each change back.

mod bests;
mod preferences;
mod queue;
mod records;

use bevy::prelude::*;

pub use bests::Bests;
pub use preferences::{Prefer, Preferences, Spoken};
pub use queue::SaveQueue;
pub use records::Records;

pub fn plugin(app: &mut App) {
    app.add_plugins((queue::plugin, preferences::plugin, records::plugin, bests::plugin));
}
