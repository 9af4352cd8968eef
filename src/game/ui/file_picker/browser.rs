//! In a browser, opening uses its own picker, and saving asks only for a name.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{FilePicker, Suggestion};
use crate::{
    game::{
        dialog::CloseDialog,
        ui::{Button, Gui, Tone, fields},
    },
    i18n::say,
    platform,
    storage::file_name_for,
};

pub fn pick_file(gui: Res<Gui>, mut picker: Single<&mut FilePicker>, mut commands: Commands) {
    let FilePicker { title, saving, act, .. } = &mut **picker;
    let Some(Suggestion { name, extension }) = saving else {
        commands.trigger(CloseDialog);
        platform::ask_for_a_file();
        return;
    };
    gui.sheet(&say!(gui, title), 400.0, &mut commands, |ui, commands| {
        let field = |ui: &mut Ui, label: &str| fields::text(ui, label, name, 1, f32::INFINITY);
        let is_entered = fields::labelled(ui, "form-name", field).was_entered;
        let file = file_name_for(name.trim_end_matches(&format!(".{extension}")), extension);
        let download = Button::new(say!(ui, "files-download")).tone(Tone::Primary);
        if download.filling(ui).clicked(ui) || is_entered {
            commands.trigger(CloseDialog);
            act(platform::download_path(&file), commands);
        }
    });
}
