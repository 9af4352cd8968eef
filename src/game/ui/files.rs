//! Picking a file.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Vec2, vec2},
};
use egui_file_dialog::{DialogState, FileDialog};

use super::{Gui, Pane};
use crate::{
    game::modes::{
        dialog::{Dialog, FilePurpose, Show},
        library::Open,
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, pick_file.in_set(Pane::Above));
}

fn pick_file(
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    mut picker: Local<Option<FileDialog>>,
    mut commands: Commands,
) {
    let Dialog::PickFile(purpose) = *dialog else {
        *picker = None;
        return;
    };
    let picker = picker.get_or_insert_with(|| new_picker(purpose));
    picker.update(&gui.ctx);
    if matches!(picker.state(), DialogState::Open) {
        return;
    }
    commands.trigger(Show(Dialog::None));
    gui.ctx.request_repaint();
    let Some(path) = picker.take_picked() else { return };
    match purpose {
        FilePurpose::OpenLevel => commands.trigger(Open::File(path)),
    }
}

fn new_picker(purpose: FilePurpose) -> FileDialog {
    let picker = FileDialog::new()
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size(vec2(700.0, 420.0));
    let mut picker = match purpose {
        FilePurpose::OpenLevel => picker.title(&say!("files-open-level")),
    };
    picker.pick_file();
    picker
}
