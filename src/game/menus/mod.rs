//! What every mode has around it: the header, the keys, the level browser, the library, sharing,
//! export and settings.

mod cards;
pub mod controls;
mod daily;
mod export;
mod header;
mod keys;
mod level_picker;
mod library;
mod milestone;
mod more;
mod paste;
mod requests;
mod settings;
mod sharing;
mod shortcuts;

use bevy::prelude::*;

pub use cards::pin_medal;
pub use library::{LevelDetails, PackDetails};
pub use milestone::Milestone;
pub use requests::Share;
#[cfg(test)]
pub use requests::ShowLevels;
#[cfg(test)]
pub use shortcuts::Keymaps;
pub use shortcuts::{Pasted, give_keys, give_view_keys};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        shortcuts::plugin,
        header::plugin,
        level_picker::plugin,
        daily::plugin,
        export::plugin,
        keys::plugin,
        milestone::plugin,
        more::plugin,
        paste::plugin,
        library::plugin,
        settings::plugin,
        sharing::plugin,
    ));
}
