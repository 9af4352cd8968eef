//! What every mode has around it: the header, the keys, the level browser, export and settings.

mod browser;
mod cards;
pub mod controls;
mod export;
mod header;
mod keys;
mod settings;
mod shortcuts;

use bevy::prelude::*;

#[cfg(test)]
pub use shortcuts::Keymaps;
pub use shortcuts::{Pasted, give_keys};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        shortcuts::plugin,
        header::plugin,
        browser::plugin,
        export::plugin,
        keys::plugin,
        settings::plugin,
    ));
}
