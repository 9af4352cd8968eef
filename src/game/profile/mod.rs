//! What follows the person from one screen and one start to the next: their settings and language,
//! their library, their records and what those are judged by. The queue writes each change back to the store.

mod backup;
mod bests;
mod library;
mod preferences;
mod queue;
mod records;
mod ticks;
mod voyage;

use bevy::prelude::*;

pub use backup::SaveBackup;
pub use bests::{Bests, Spoiled, prove_records};
pub use library::{LibraryAccess, MyLibrary};
pub use preferences::{Prefer, Preferences, Spoken};
pub use queue::SaveQueue;
pub use records::{Gains, Records};
pub use ticks::{Pass, Ticks};
pub use voyage::{Leg, Stop, Voyage};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        preferences::plugin,
        records::plugin,
        bests::plugin,
        library::plugin,
        backup::plugin,
        ticks::plugin,
        voyage::plugin,
    ));
}
