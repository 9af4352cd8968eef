//! Picking a file.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Vec2, vec2},
};
use egui_file_dialog::{DialogState, FileDialog};

use super::{Gui, Pane};
use crate::{
    game::jobs::Scribe,
    game::modes::{
        dialog::{Dialog, FilePurpose, Question, Show},
        edit::{
            Workshop,
            documents::{Save, Target},
        },
        library::Open,
    },
    storage::{Home, level_file::file_name_for},
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, pick_file.in_set(Pane::Above));
}

fn pick_file(
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    (workshop, scribe): (Res<Workshop>, Res<Scribe>),
    mut picker: Local<Option<FileDialog>>,
    mut commands: Commands,
) {
    let Dialog::PickFile(purpose) = &*dialog else {
        *picker = None;
        return;
    };
    let open = picker.get_or_insert_with(|| new_picker(purpose, &workshop, &scribe.home));
    open.update(&gui.ctx);
    if matches!(open.state(), DialogState::Open) {
        return;
    }
    commands.trigger(Show(Dialog::None));
    gui.ctx.request_repaint();
    let Some(path) = picker.take().and_then(|mut closed| closed.take_picked()) else { return };
    match purpose {
        FilePurpose::OpenLevel => commands.trigger(Open::File(path)),
        FilePurpose::Solution => commands.trigger(Show(Dialog::Ask(Question::Run(path)))),
        FilePurpose::SaveLevel(then) => {
            commands.trigger(Save { to: Target::Picked(path), then: then.clone() })
        }
    }
}

fn new_picker(purpose: &FilePurpose, workshop: &Workshop, home: &Home) -> FileDialog {
    let picker = FileDialog::new()
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size(vec2(700.0, 420.0));
    let mine = home.levels_folder();
    let picker = picker.add_quick_access(&say!("app-name"), |places| {
        places.add_path(&say!("browser-mine"), &mine)
    });
    let (mut picker, open): (_, fn(&mut FileDialog)) = match purpose {
        FilePurpose::OpenLevel => (picker.title(&say!("files-open-level")), FileDialog::pick_file),
        FilePurpose::Solution => (picker.title(&say!("files-solution")), FileDialog::pick_file),
        FilePurpose::SaveLevel(_) => {
            let folder =
                workshop.file.as_ref().and_then(|file| file.path.parent()).unwrap_or(&mine);
            let picker = picker.title(&say!("files-save-level")).initial_directory(folder.into());
            (
                picker.default_file_name(&file_name_for(&workshop.draft().about.name)),
                FileDialog::save_file,
            )
        }
    };
    open(&mut picker);
    picker
}
