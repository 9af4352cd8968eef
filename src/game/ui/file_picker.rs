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
    game::{
        dialog::{CloseDialog, Dialog},
        machine::Machine,
    },
    saves::file_name_for,
    words::{Speaks, Words, say},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, pick_file.in_set(Pane::Above));
}

/// Spawning it shows it. The path that is picked becomes an action.
#[derive(Component)]
#[require(Dialog)]
pub struct FilePicker {
    /// The id of a message.
    title: &'static str,
    saving: Option<Suggestion>,
    folder: Option<PathBuf>,
    act: Box<dyn Fn(PathBuf, &mut Commands) + Send + Sync>,
    shown: Option<Box<FileDialog>>,
}

struct Suggestion {
    name: String,
    extension: &'static str,
}

impl FilePicker {
    /// For a file that exists.
    pub fn new<A: for<'a> Event<Trigger<'a>: Default>>(
        title: &'static str,
        action: impl Fn(PathBuf) -> A + Send + Sync + 'static,
    ) -> Self {
        let act = Box::new(move |path, commands: &mut Commands| commands.trigger(action(path)));
        Self { title, saving: None, folder: None, act, shown: None }
    }

    /// For a file to write, named after that title unless the person says otherwise.
    pub fn saving(self, title: &str, extension: &'static str) -> Self {
        let name = file_name_for(title, extension);
        Self { saving: Some(Suggestion { name, extension }), ..self }
    }

    pub fn starting_in(self, folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..self }
    }

    /// Stands in for the person, whose clicks would wander over the real disk.
    #[cfg(test)]
    pub fn pick_for_a_test(world: &mut World, path: PathBuf) {
        let shown = world.query_filtered::<Entity, With<Self>>().single(world).unwrap();
        let picker = world.entity_mut(shown).take::<Self>().unwrap();
        world.despawn(shown);
        (picker.act)(path, &mut world.commands());
        world.flush();
    }

    fn open(&self, own_levels: PathBuf, words: Words) -> FileDialog {
        let mut dialog = FileDialog::new()
            .labels(labels(words))
            .title(&say!(words, self.title))
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .default_size(vec2(700.0, 420.0))
            .add_quick_access(&say!(words, "app-name"), |places| {
                places.add_path(&say!(words, "browser-mine"), &own_levels);
            });
        if let Some(folder) = &self.folder {
            dialog = dialog.initial_directory(folder.clone());
        }
        if let Some(Suggestion { name, .. }) = &self.saving {
            dialog = dialog.default_file_name(name);
            dialog.save_file();
        } else {
            dialog.pick_file();
        }
        dialog
    }
}

fn pick_file(
    gui: Res<Gui>,
    mut picker: Single<&mut FilePicker>,
    machine: Res<Machine>,
    mut commands: Commands,
) {
    let open = |picker: &FilePicker| picker.open(machine.documents.levels_folder(), gui.words());
    let mut dialog = picker.shown.take().unwrap_or_else(|| Box::new(open(&picker)));
    dialog.update(&gui.ctx);
    if matches!(dialog.state(), DialogState::Open) {
        picker.shown = Some(dialog);
        return;
    }
    commands.trigger(CloseDialog);
    gui.ctx.request_repaint();
    let Some(mut path) = dialog.take_picked() else { return };
    if let Some(Suggestion { extension, .. }) = picker.saving {
        path = machine.documents.with_ending(path, extension);
    }
    (picker.act)(path, &mut commands);
}

fn labels(words: Words) -> FileDialogLabels {
    FileDialogLabels {
        cancel: say!(words, "answer-cancel"),
        cancel_button: say!(words, "answer-cancel"),
        open_button: say!(words, "control-open"),
        save_button: say!(words, "control-save"),
        overwrite: say!(words, "answer-overwrite"),
        overwrite_file_modal_text: say!(words, "files-exists"),
        file_name: say!(words, "files-name"),
        selected_file: say!(words, "files-selected"),
        heading_places: say!(words, "files-places"),
        heading_devices: say!(words, "files-devices"),
        home_dir: say!(words, "files-home"),
        desktop_dir: say!(words, "files-desktop"),
        documents_dir: say!(words, "files-documents"),
        downloads_dir: say!(words, "files-downloads"),
        show_hidden: say!(words, "files-hidden"),
        reload: say!(words, "files-reload"),
        err_empty_file_name: say!(words, "files-no-name"),
        ..default()
    }
}
