//! What covers the mode for a moment. There is at most one at a time.

use bevy::prelude::*;

use super::{edit::documents::Sequel, export::Cut};
use crate::{
    design::Draft,
    level::PostedLevel,
    storage::level_file::{Hazard, LevelFile},
};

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
    Boards(Vec<PostedLevel>),
    Keys,
    Settings,
    Export(Cut),
    PickFile(FilePurpose),
    Ask(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Unsaved(Sequel),
    Overwrite { hazard: Hazard, file: LevelFile, then: Option<Sequel> },
    Recover(Draft),
    Run(std::path::PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FilePurpose {
    OpenLevel,
    Solution,
    Picture(Cut),
    SaveLevel(Option<Sequel>),
}

#[derive(Event, Clone, Debug)]
pub struct Show(pub Dialog);
