//! On the desktop, a picker that is drawn inside the window.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Context, Theme, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::{FilePicker, Suggestion};
use crate::{
    game::{dialog::CloseDialog, services::Services, ui::Gui},
    i18n::{HasWords, Words, say},
};

/// The file dialog that is open.
#[derive(Component)]
pub struct Shown(FileDialog);

pub fn pick_file(
    gui: Res<Gui>,
    picker: Single<(Entity, &FilePicker, Option<&mut Shown>)>,
    services: Res<Services>,
    mut commands: Commands,
) {
    let (entity, picker, shown) = picker.into_inner();
    let Some(mut shown) = shown else {
        let mut dialog = picker.open(gui.words());
        show_in_the_dark(&mut dialog, &gui.ctx);
        commands.entity(entity).try_insert(Shown(dialog));
        return;
    };
    let Shown(dialog) = &mut *shown;
    show_in_the_dark(dialog, &gui.ctx);
    if matches!(dialog.state(), DialogState::Open) {
        return;
    }
    commands.trigger(CloseDialog);
    gui.ctx.request_repaint();
    let Some(mut path) = dialog.take_picked() else { return };
    if let Some(Suggestion { extension, .. }) = picker.saving {
        path = services.documents.with_ending(path, extension);
    }
    (picker.act)(path, &mut commands);
}

/// Its search box is black in any theme, so dark letters would be lost in it.
fn show_in_the_dark(dialog: &mut FileDialog, ctx: &Context) {
    let theme = ctx.theme();
    ctx.set_theme(Theme::Dark);
    dialog.update(ctx);
    ctx.set_theme(theme);
}

impl FilePicker {
    fn open(&self, words: Words) -> FileDialog {
        let mut dialog = FileDialog::new()
            .labels(labels(words))
            .title(&say!(words, self.title))
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .default_size(vec2(700.0, 420.0));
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
