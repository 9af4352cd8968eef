//! Picking a file.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Vec2, vec2},
};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::{Gui, Pane};
use crate::{
    game::jobs::Scribe,
    game::modes::{
        dialog::{Dialog, FilePurpose, Question, Show},
        edit::{
            Workshop,
            documents::{Save, Target},
        },
        export::Export,
        library::{Current, Open},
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
    (workshop, current, scribe): (Res<Workshop>, Res<Current>, Res<Scribe>),
    mut picker: Local<Option<FileDialog>>,
    mut commands: Commands,
) {
    let Dialog::PickFile(purpose) = &*dialog else {
        *picker = None;
        return;
    };
    let open = picker.get_or_insert_with(|| new_picker(purpose, &workshop, &current, &scribe.home));
    open.update(&gui.ctx);
    if matches!(open.state(), DialogState::Open) {
        return;
    }
    commands.trigger(Show(Dialog::None));
    gui.ctx.request_repaint();
    let Some(path) = picker.take().and_then(|mut closed| closed.take_picked()) else { return };
    match purpose {
        FilePurpose::OpenLevel => commands.trigger(Open::File(path)),
        FilePurpose::Picture(cut) => {
            commands.trigger(Export(*cut, completed(path, cut.medium.extension())))
        }
        FilePurpose::Solution => commands.trigger(Show(Dialog::Ask(Question::Run(path)))),
        FilePurpose::SaveLevel(then) => commands
            .trigger(Save { to: Target::Picked(completed(path, "ron")), then: then.clone() }),
    }
}

/// Gives a bare name its ending, unless that would write over a file that nobody was asked about.
fn completed(typed: PathBuf, extension: &str) -> PathBuf {
    let full = typed.with_extension(extension);
    let is_bare = typed.extension().is_none() && !typed.exists();
    if is_bare && full.symlink_metadata().is_err() { full } else { typed }
}

fn new_picker(
    purpose: &FilePurpose,
    workshop: &Workshop,
    current: &Current,
    home: &Home,
) -> FileDialog {
    let picker = FileDialog::new()
        .labels(labels())
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size(vec2(700.0, 420.0));
    let mine = home.levels_folder();
    let picker = picker.add_quick_access(&say!("app-name"), |places| {
        places.add_path(&say!("browser-mine"), &mine)
    });
    let (mut picker, open): (_, fn(&mut FileDialog)) = match purpose {
        FilePurpose::OpenLevel => (picker.title(&say!("files-open-level")), FileDialog::pick_file),
        FilePurpose::Solution => (picker.title(&say!("files-solution")), FileDialog::pick_file),
        FilePurpose::Picture(cut) => {
            let name = file_name_for(&current.level.about.name, cut.medium.extension());
            (picker.title(&say!("control-export")).default_file_name(&name), FileDialog::save_file)
        }
        FilePurpose::SaveLevel(_) => {
            let folder =
                workshop.file.as_ref().and_then(|file| file.path.parent()).unwrap_or(&mine);
            let picker = picker.title(&say!("files-save-level")).initial_directory(folder.into());
            (
                picker.default_file_name(&file_name_for(&workshop.draft().about.name, "ron")),
                FileDialog::save_file,
            )
        }
    };
    open(&mut picker);
    picker
}

fn labels() -> FileDialogLabels {
    FileDialogLabels {
        cancel: say!("answer-cancel"),
        cancel_button: say!("answer-cancel"),
        open_button: say!("control-open"),
        save_button: say!("control-save"),
        overwrite: say!("answer-overwrite"),
        overwrite_file_modal_text: say!("files-exists"),
        file_name: say!("files-name"),
        selected_file: say!("files-selected"),
        heading_places: say!("files-places"),
        heading_devices: say!("files-devices"),
        home_dir: say!("files-home"),
        desktop_dir: say!("files-desktop"),
        documents_dir: say!("files-documents"),
        downloads_dir: say!("files-downloads"),
        show_hidden: say!("files-hidden"),
        reload: say!("files-reload"),
        err_empty_file_name: say!("files-no-name"),
        ..default()
    }
}

#[test]
fn a_bare_name_gets_its_ending_unless_that_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("taken.ron"), "").unwrap();
    for (typed, saved) in [("new", "new.ron"), ("new.txt", "new.txt"), ("taken", "taken")] {
        assert_eq!(completed(folder.path().join(typed), "ron"), folder.path().join(saved));
    }
}
