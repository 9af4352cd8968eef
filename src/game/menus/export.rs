//! Writes the run on the main board as a picture, in the background.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use crate::{
    game::{
        dialog::Dialog,
        jobs::{self, Failed, Replied},
        machine::Machine,
        navigation::{Loss, OpenLevel, Quit, Quitting},
        notices::Notice,
        profile::{Preferences, Spoken},
        sim::{Pilot, Timeline},
        stage::MainBoard,
        ui::{Button, FilePicker, Gui, Pane, Question, Tone, fields, widgets},
    },
    picture::{Film, Medium, TooLong},
    words::{printable_path, say},
    work::{DrawFilm, Drawing},
};

pub fn plugin(app: &mut App) {
    app.add_observer(offer)
        .add_observer(revise)
        .add_observer(export)
        .add_observer(take_drawing)
        .add_observer(give_up)
        .add_observer(object_to_quitting)
        .add_observer(finish_first)
        .add_systems(EguiPrimaryContextPass, (sheet, wait).in_set(Pane::Above));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct OfferExport;

/// What is to be drawn, while the person is choosing it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Dialog)]
struct Cut {
    medium: Medium,
    from: u64,
    to: u64,
    shows_search: bool,
}

#[derive(Event, Clone, Copy, Debug)]
struct Revise(Cut);

#[derive(Event, Clone, Debug)]
struct Export(Cut, PathBuf);

/// A picture that is being drawn. It belongs to the window, and so outlasts the screen.
#[derive(Component, Debug)]
struct Exporting(PathBuf);

#[derive(Event, Clone, Debug)]
struct FinishThen(Quit);

/// Closing this dialog calls the quitting off, and the picture goes on.
#[derive(Component, Debug)]
#[require(Dialog)]
struct Finishing(Quit);

fn offer(
    _: On<OfferExport>,
    timeline: Single<&Timeline, With<MainBoard>>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    let to = timeline.run().seconds().min(TooLong::MOST_SECONDS);
    let shows_search = settings.wave && timeline.pilot() == Pilot::Greedy;
    commands.spawn(Cut { medium: Medium::Gif, from: 0, to, shows_search });
}

fn revise(revised: On<Revise>, mut cut: Single<&mut Cut>) {
    **cut = revised.0;
}

fn sheet(
    gui: Res<Gui>,
    chosen: Single<&Cut>,
    timeline: Single<&Timeline, With<MainBoard>>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    gui.sheet(&say!(gui, "control-export"), 400.0, &mut commands, |ui, commands| {
        let cut = form(ui, **chosen, &timeline);
        let save = Button::new(say!(ui, "control-save-as")).tone(Tone::Primary);
        if save.width(ui.available_width()).clicked(ui) {
            let picker = FilePicker::new("control-export", move |path| Export(cut, path));
            commands.spawn(picker.saving(&open.level().about.name, cut.medium.extension()));
        } else if cut != **chosen {
            commands.trigger(Revise(cut));
        }
    });
}

fn form(ui: &mut Ui, mut cut: Cut, timeline: &Timeline) -> Cut {
    let end = timeline.run().seconds();
    let media = [(Medium::Gif, "export-gif"), (Medium::Png, "export-png")];
    if let Some(medium) = widgets::choice(ui, &media, Some(cut.medium)) {
        cut.medium = medium;
        cut.from = if medium == Medium::Png { timeline.now() } else { 0 };
    }
    let is_gif = cut.medium == Medium::Gif;
    ui.horizontal(|ui| {
        ui.label(say!(ui, if is_gif { "export-seconds" } else { "export-second" }));
        fields::number(ui, &say!(ui, "export-from"), &mut cut.from, 0..=end, 1.0);
        if is_gif {
            ui.label("–");
            let latest = end.min(cut.from + TooLong::MOST_SECONDS);
            fields::number(ui, &say!(ui, "export-to"), &mut cut.to, cut.from..=latest, 1.0);
        }
    });
    if is_gif && end > TooLong::MOST_SECONDS {
        widgets::muted(ui, say!(ui, "export-too-long", most = TooLong::MOST_SECONDS));
    }
    if timeline.pilot() == Pilot::Greedy {
        widgets::checkbox(ui, &mut cut.shows_search, say!(ui, "control-wave"));
    }
    cut
}

fn export(
    export: On<Export>,
    timeline: Single<&Timeline, With<MainBoard>>,
    mut commands: Commands,
) {
    let Export(Cut { medium, from, to, shows_search }, path) = export.event().clone();
    let film =
        Film { run: timeline.run().clone(), medium, seconds: from..=to.max(from), shows_search };
    commands.spawn(Exporting(path)).queue(jobs::start(DrawFilm(film)));
}

fn take_drawing(
    drawing: On<Replied<DrawFilm>>,
    exports: Query<&Exporting>,
    machine: Res<Machine>,
    words: Res<Spoken>,
    mut commands: Commands,
) {
    let Ok(Exporting(path)) = exports.get(drawing.entity) else { return };
    let written = match &drawing.reply {
        Drawing::Percent(percent) => {
            commands.trigger(Notice::Passing(say!(words, "export-progress", percent = percent)));
            return;
        }
        Drawing::Done(Ok(bytes)) => machine.documents.write(path, bytes).map_err(Notice::Trouble),
        Drawing::Done(Err(_)) => {
            Err(Notice::Problem(say!(words, "export-too-long", most = TooLong::MOST_SECONDS)))
        }
    };
    commands.entity(drawing.entity).despawn();
    match written {
        Ok(()) => commands.trigger(Notice::Passing(say!(
            words,
            "edit-saved",
            file = printable_path(path)
        ))),
        Err(problem) => {
            commands.trigger(problem);
            commands.run_system_cached(stay_open);
        }
    }
}

fn give_up(failed: On<Failed<DrawFilm>>, mut commands: Commands) {
    commands.entity(failed.entity).despawn();
    commands.run_system_cached(stay_open);
}

fn object_to_quitting(mut quitting: On<Quitting>, exports: Query<&Exporting>, words: Res<Spoken>) {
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
