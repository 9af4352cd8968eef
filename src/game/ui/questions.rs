//! What is asked before something could be lost.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Layout, Ui},
};

use super::{
    Gui, Pane,
    widgets::{self, Button, Tone},
};
use crate::{
    game::modes::{
        dialog::{Dialog, Question, Show},
        edit::{
            documents::{Abandon, Save, Target},
            recovery::Recover,
        },
        learn::checking::Check,
    },
    storage::level_file::Hazard,
    words::{printable, say},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask.in_set(Pane::Above));
}

fn ask(gui: Res<Gui>, dialog: Res<Dialog>, mut commands: Commands) {
    let Dialog::Ask(question) = &*dialog else { return };
    let (title, text) = match question {
        Question::Unsaved(_) => ("ask-unsaved-title", say!("ask-unsaved")),
        Question::Overwrite { hazard, file, .. } => {
            let id = if *hazard == Hazard::ChangedOnDisk { "ask-changed" } else { "ask-comments" };
            ("ask-overwrite-title", say!(id, file = printable(&file.path.display().to_string())))
        }
        Question::Run(file) => {
            ("ask-run-title", say!("ask-run", file = printable(&file.display().to_string())))
        }
        Question::Recover(draft) => {
            let extent = draft.cells.extent();
            let name = crate::words::name_or_unnamed(&draft.about.name);
            (
                "ask-recover-title",
                say!("ask-recover", name = name, rows = extent.rows, cols = extent.cols),
            )
        }
    };
    widgets::dialog(&gui.ctx, &say!(title), 440.0, &mut commands, |ui, commands| {
        ui.label(text);
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                answers(ui, question, commands)
            })
        });
    });
}

/// The likeliest answer comes first, which puts it on the right.
fn answers(ui: &mut Ui, question: &Question, commands: &mut Commands) {
    let mut tone = Tone::Primary;
    let mut answer = |label: &str, act: &dyn Fn(&mut Commands)| {
        if Button::new(say!(label)).tone(std::mem::replace(&mut tone, Tone::Plain)).clicked(ui) {
            commands.trigger(Show(Dialog::None));
            act(commands);
        }
    };
    match question {
        Question::Unsaved(sequel) => {
            answer("answer-save", &|commands| {
                commands.trigger(Save { to: Target::Own, then: Some(sequel.clone()) })
            });
            answer("answer-discard", &|commands| commands.trigger(Abandon(sequel.clone())));
            answer("answer-keep-working", &|_| ());
        }
        Question::Overwrite { file, then, .. } => {
            let save = |to: Target, commands: &mut Commands| {
                commands.trigger(Save { to, then: then.clone() })
            };
            answer("answer-save-elsewhere", &|commands| save(Target::Ask, commands));
            answer("answer-overwrite", &|commands| save(Target::Confirmed(file.clone()), commands));
            answer("answer-cancel", &|_| ());
        }
        Question::Run(file) => {
            answer("answer-run", &|commands| commands.trigger(Check::Solution(file.clone())));
            answer("answer-cancel", &|_| ());
        }
        Question::Recover(_) => {
            answer("answer-recover", &|commands| commands.trigger(Recover::Yes));
            answer("answer-discard", &|commands| commands.trigger(Recover::Discard));
            answer("answer-later", &|_| ());
        }
    }
}
