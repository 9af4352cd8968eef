//! Writes the run on the main board as a picture, in the background.

mod sheet;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    export::{Animation, ExportError},
    game::{
        dialog::Dialog,
        jobs::{self, Failed, Replied},
        navigation::{Loss, Quit, Quitting},
        notices::Notice,
        presentation::MainBoard,
        profile::CurrentLanguage,
        services::Services,
        sim::Timeline,
        ui::{Gui, PanelSet, Question},
    },
    i18n::{Words, printable_path, say},
    jobs::{DrawAnimation, Drawing, Drawn},
};
use sheet::ExportChoice;

pub fn plugin(app: &mut App) {
    app.add_plugins(sheet::plugin)
        .add_observer(export)
        .add_observer(take_drawing)
        .add_observer(give_up)
        .add_observer(object_to_quitting)
        .add_observer(finish_first)
        .add_systems(EguiPrimaryContextPass, wait.in_set(PanelSet::Above));
}

#[derive(Event, Clone, Debug)]
struct Export(ExportChoice, PathBuf);

/// A picture that is being drawn. It belongs to the window, and so outlasts the screen.
#[derive(Component, Debug)]
struct Exporting(PathBuf);

#[derive(Event, Clone, Debug)]
struct FinishThen(Quit);

/// Closing this dialog calls the quitting off, and the picture goes on.
#[derive(Component, Debug)]
#[require(Dialog)]
struct Finishing(Quit);

fn export(
    export: On<Export>,
    timeline: Single<&Timeline, With<MainBoard>>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let Export(choice, path) = export.event();
    let task = DrawAnimation { animation: choice.animation(&timeline), language: words.0 };
    commands.spawn(Exporting(path.clone())).queue(jobs::start(task));
}

fn take_drawing(
    drawing: On<Replied<DrawAnimation>>,
    exports: Query<&Exporting>,
    services: Res<Services>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let Ok(Exporting(path)) = exports.get(drawing.entity) else { return };
    let written = match &drawing.reply {
        Drawing::Percent(percent) => {
            commands.trigger(Notice::Passing(say!(words, "export-progress", percent = percent)));
            return;
        }
        Drawing::Done(Ok(drawn)) => match services.documents.write(path, &drawn.bytes) {
            Ok(()) => Ok(success(drawn, path, **words)),
            Err(storage_error) => Err(Notice::Storage(storage_error)),
        },
        Drawing::Done(Err(ExportError::TooLong { .. })) => {
            Err(Notice::Problem(say!(words, "export-too-long", most = Animation::MOST_SECONDS)))
        }
        Drawing::Done(Err(why)) => Err(Notice::Problem(words.export_error(*why))),
    };
    commands.entity(drawing.entity).despawn();
    match written {
        Ok(news) => commands.trigger(news),
        Err(problem) => {
            commands.trigger(problem);
            commands.run_system_cached(stay_open);
        }
    }
}

fn success(drawn: &Drawn, path: &Path, words: Words) -> Notice {
    let saved = say!(words, "edit-saved", file = printable_path(path));
    match drawn {
        Drawn { fell_back_to_english: true, .. } => {
            Notice::Problem(format!("{saved} {}", say!(words, "render-no-font")))
        }
        Drawn { lost_its_title: true, .. } => {
            Notice::Problem(format!("{saved} {}", say!(words, "render-no-title")))
        }
        _ => Notice::Passing(saved),
    }
}

fn give_up(failed: On<Failed<DrawAnimation>>, mut commands: Commands) {
    commands.entity(failed.entity).despawn();
    commands.run_system_cached(stay_open);
}

fn object_to_quitting(
    mut quitting: On<Quitting>,
    exports: Query<&Exporting>,
    words: Res<CurrentLanguage>,
) {
    let Some(Exporting(path)) = exports.iter().next() else { return };
    let again = quitting.quit.clone();
    quitting.object(Loss::Picture, |anyway| {
        Question::new(
            "ask-exporting-title",
            say!(words, "ask-exporting", file = printable_path(path)),
        )
        .answer("answer-finish-first", FinishThen(again))
        .answer("answer-quit-anyway", anyway)
        .or("answer-cancel")
    });
}

fn finish_first(answer: On<FinishThen>, mut commands: Commands) {
    commands.spawn(Finishing(answer.0.clone()));
}

fn wait(
    gui: Res<Gui>,
    finishing: Single<&Finishing>,
    exports: Query<&Exporting>,
    mut commands: Commands,
) {
    gui.sheet(&say!(gui, "export-finishing"), 340.0, &mut commands, |_, _| ());
    if exports.is_empty() {
        commands.trigger(finishing.0.clone());
    }
}

fn stay_open(dialogs: Query<Entity, With<Finishing>>, mut commands: Commands) {
    for dialog in dialogs {
        commands.entity(dialog).despawn();
    }
}
