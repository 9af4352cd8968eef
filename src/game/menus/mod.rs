//! What every mode has around it: the header, the keys, the map and the level browser, packs, sharing,
//! export and settings.

mod browser;
mod cards;
pub mod controls;
mod export;
mod header;
mod keys;
mod map;
mod milestone;
mod more;
mod pack_editor;
mod pack_sheet;
mod paste;
mod settings;
mod sharing;
mod shortcuts;

use bevy::prelude::*;

pub use milestone::Milestone;
pub use pack_editor::EditPack;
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
        milestone::plugin,
        more::plugin,
        paste::plugin,
        pack_editor::plugin,
        pack_sheet::plugin,
        settings::plugin,
        sharing::plugin,
    ));
}
