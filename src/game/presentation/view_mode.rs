//! How much of the interface surrounds the board.

use bevy::prelude::*;

use crate::platform;

pub fn plugin(app: &mut App) {
    let is_embedded = platform::embedded_theme().is_some();
    app.insert_resource(if is_embedded { ViewMode::Embedded } else { ViewMode::Normal })
        .add_observer(present);
}

/// How much of the interface surrounds the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ViewMode {
    #[default]
    Normal,
    /// Watch on the whole screen, for a room.
    Presenting,
    /// Within someone else's page, with only the board, its caption and its controls.
    Embedded,
}

/// Begins or ends [`ViewMode::Presenting`].
#[derive(Event, Clone, Copy, Debug)]
pub struct Present(pub bool);

fn present(present: On<Present>, mut view: ResMut<ViewMode>) {
    if *view != ViewMode::Embedded {
        view.set_if_neq(if present.0 { ViewMode::Presenting } else { ViewMode::Normal });
    }
}
