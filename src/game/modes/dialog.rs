//! What covers the mode for a moment. There is at most one at a time.

use bevy::prelude::*;

use crate::level::Found;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_observer(|show: On<Show>, mut dialog: ResMut<Dialog>| {
        *dialog = show.0.clone();
    });
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Levels,
    /// The several boards of one input.
    Boards(Vec<Found>),
    Keys,
    PickFile(FilePurpose),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    OpenLevel,
}

#[derive(Event, Clone, Debug)]
pub struct Show(pub Dialog);
