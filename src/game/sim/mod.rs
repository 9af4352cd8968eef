//! The simulation. A board is an entity that owns its tiles, its fish and its sharks, and those
//! entities are the truth: the rules read them and write them, a second at a time.

mod board_reader;
mod entities;
mod hooks;
mod index;
mod pathfinding;
mod restore;
mod timeline;
mod turn;

#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use board_reader::BoardReader;
pub use entities::{At, Fish, LiveShark, Offscreen, SharkOf, SharkRole, ShepherdRocks, Tile};
pub use index::{CellChanged, CellIndex};
pub use pathfinding::{NextHunt, RivalsHunt, RunOver, SearchTrace};
pub use restore::{BoardContents, restore, search_by, seek, start_at, start_from};
pub use timeline::{Pilot, Timeline};
pub use turn::{Ate, go_to, take_turn};

pub fn plugin(app: &mut App) {
    app.add_message::<CellChanged>().add_plugins(turn::plugin);
}
