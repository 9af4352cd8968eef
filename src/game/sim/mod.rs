//! The simulation. A board is an entity that owns its tiles, its fish and its sharks, and those
//! entities are the truth: the rules read them and write them, a second at a time.

mod entities;
mod hooks;
mod index;
mod pathfinding;
mod restore;
mod seas;
mod timeline;
mod turn;

#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use entities::{At, Fish, LiveShark, Role, SharkOf, Shepherd, Tile, Unseen};
pub use index::{CellChanged, CellIndex};
pub use pathfinding::{Over, RivalSearch, Search, Traced};
pub use restore::{Scene, restore, search_by, seek, start_at, start_from};
pub use seas::Seas;
pub use timeline::{Pilot, Timeline};
pub use turn::{Ate, go_to, take_turn};

pub fn plugin(app: &mut App) {
    app.add_message::<CellChanged>().add_plugins(turn::plugin);
}
