//! The library on the screen: its page among the levels, each level's and pack's details, and the bin.

mod bin;
mod level_details;
mod pack_details;
mod page;

use bevy::prelude::*;

pub use level_details::LevelDetails;
pub use pack_details::PackDetails;
pub use page::LibraryPage;

pub fn plugin(app: &mut App) {
    app.add_plugins((bin::plugin, level_details::plugin, pack_details::plugin, page::plugin));
}
