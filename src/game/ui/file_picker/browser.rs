//! In a browser, opening uses its own picker, and saving asks only for a name.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{FilePicker, Suggestion};
use crate::{
    game::{
        dialog::CloseDialog,
        machine::Machine,
        ui::{Button, Gui, Tone, fields},
    },
    platform,
    saves::file_name_for,
    words::say,
};

pub fn pick_file(
    gui: Res<Gui>,
    mut picker: Single<&mut FilePicker>,
    machine: Res<Machine>,
    mut commands: Commands,
) {
    let FilePicker { title, saving, folder, act } = &mut **picker;
    let Some(Suggestion { name, extension }) = saving else {
        commands.trigger(CloseDialog);
        platform::ask_for_a_file();
        return;
    };
    gui.sheet(&say!(gui, title), 400.0, &mut commands, |ui, commands| {
        let field = |ui: &mut Ui, label: &str| fields::text(ui, label, name, 1, f32::INFINITY);
        let is_entered = fields::labelled(ui, "form-name", field).was_entered;
        let file = file_name_for(name.trim_end_matches(&format!(".{extension}")), extension);
        let mut choices = vec![("files-download", platform::download_path(&file))];
        // Only a level has a folder to start in, and only levels are kept in the browser.
        if folder.is_some() {
            let kept = machine.documents.levels_folder().join(&file);
            let is_taken = machine.documents.is_taken(&kept);
            choices
                .insert(0, (if is_taken { "answer-overwrite" } else { "files-keep-here" }, kept));
        }
        for (place, (label, path)) in choices.into_iter().enumerate() {
            let is_usual = place == 0 && label != "answer-overwrite";
            let tone = if is_usual { Tone::Primary } else { Tone::Plain };
            let button = Button::new(say!(ui, label)).tone(tone).width(ui.available_width());
            if button.clicked(ui) || (is_usual && is_entered) {
                commands.trigger(CloseDialog);
                act(path, commands);
            }
        }
    });
}
