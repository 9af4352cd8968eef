//! The order of a frame's work.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::EguiPostUpdateSet;

pub fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Deliver, Drive, Pathfind, Follow, Arrange).chain())
        .configure_sets(PostUpdate, (EguiPostUpdateSet::EndPass, Record, Draw).chain())
        // An image that changes after Bevy has looked reaches the screen a frame late: a new piece
        // of art, or the new letters in egui's font texture.
        .configure_sets(
            PostUpdate,
            (Draw, EguiPostUpdateSet::PostProcessOutput).before(AssetEventSystems),
        );
}

/// The panels run between `Arrange` and `Record`. The phases after them are in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Background work reports.
    Deliver,
    /// Modes move their boards on.
    Drive,
    /// The simulation takes in whatever else changed a board.
    Pathfind,
    /// Modes catch up with what their boards have done.
    Follow,
    /// Boards get their places on the screen.
    Arrange,
    /// What the person has just done is queued for saving, before another screen can replace it.
    Record,
    /// Sprites and sound show the frame that the panels have just shown.
    Draw,
}
