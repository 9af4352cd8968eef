//! What panels are made of: the theme, widgets, the table of commands, and the common dialogs.
//! A panel changes only its own fields, and otherwise triggers an action or opens a dialog.

pub mod access;
pub mod board;
mod button;
mod clipboard;
mod code_editor;
pub mod controls;
mod device;
mod double_tap;
mod drop_down;
mod explorer;
pub mod fields;
mod file_picker;
mod fingers;
mod gui;
pub mod hud;
mod hunt;
mod name_prompt;
mod notices;
mod overlay;
pub mod pictures;
mod question;
pub mod queue;
mod scale;
pub mod status_panel;
pub mod theme;
pub mod transport;
pub mod widgets;

use bevy::prelude::*;

pub use button::{Button, Tone};
pub use clipboard::CopyText;
pub use code_editor::{CodeEditor, coloured};
pub use device::{Device, FINGER, ScreenShape};
pub use drop_down::DropDown;
pub use file_picker::FilePicker;
pub use fingers::Fingers;
pub use gui::{Bar, Gui, PanelSet};
pub use hunt::{HuntQuery, HuntQueryItem, Watched};
pub use name_prompt::NamePrompt;
pub use question::Question;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        gui::plugin,
        double_tap::plugin,
        explorer::plugin,
        question::plugin,
        name_prompt::plugin,
        file_picker::plugin,
        notices::plugin,
    ));
}
