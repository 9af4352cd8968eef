//! The choice of what to draw. It starts as what is on the screen.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::Export;
use crate::game::menus::requests::OfferExport;
use crate::{
    game::{
        dialog::Dialog,
        navigation::{OpenLevel, Screen},
        profile::{Preferences, Spoken},
        sim::{Pilot, Timeline},
        stage::MainBoard,
        ui::{Button, FilePicker, Gui, Pane, Tone, fields, widgets},
    },
    picture::{Beside, Film, Medium, Options},
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_observer(offer)
        .add_observer(revise)
        .add_systems(EguiPrimaryContextPass, sheet.in_set(Pane::Above));
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Dialog)]
pub(super) struct Cut {
    medium: Medium,
    from: u64,
    to: u64,
    /// The last second that can be drawn.
    end: u64,
    options: Options,
}

#[derive(Event, Clone, Debug)]
struct Revise(Cut);

impl Cut {
    pub fn film(&self, timeline: &Timeline) -> Film {
        Film {
            run: timeline.run().clone(),
            method: (timeline.pilot() == Pilot::Greedy)
                .then(|| timeline.method().unwrap_or_default()),
            medium: self.medium,
            seconds: self.from..=self.to.max(self.from),
            options: self.options.clone(),
        }
    }
}

fn offer(
    _: On<OfferExport>,
    timeline: Single<&Timeline, With<MainBoard>>,
    (screen, open): (Res<Screen>, Res<OpenLevel>),
    (settings, words): (Res<Preferences>, Res<Spoken>),
    mut commands: Commands,
) {
    let level = open.level();
    let title = match *screen {
        Screen::Lesson(lesson) => Some(words.lesson_title(lesson)),
        _ => (!level.about.name.trim().is_empty()).then(|| words.level_name(level)),
    };
    let beside = match *screen {
        Screen::Compare(ref shark) if shark.fits(level.start()) => {
            Some(Beside::Mistake(shark.clone()))
        }
        Screen::Algorithm(searches) => searches.beside.map(Beside::Search),
        _ => None,
    };
    let shows_queue = timeline.method().is_some();
    let shows_search = settings.wave || shows_queue;
    let options = Options { title, beside, shows_queue, shows_search, ..default() };
    let mut cut = Cut { medium: Medium::Gif, from: 0, to: 0, end: 0, options };
    cut.end = cut.film(&timeline).last_second();
    cut.to = cut.end.min(Film::MOST_SECONDS);
    commands.spawn(cut);
}

fn revise(revised: On<Revise>, mut cut: Single<&mut Cut>) {
    **cut = revised.0.clone();
}

fn sheet(
    gui: Res<Gui>,
    chosen: Single<&Cut>,
    timeline: Single<&Timeline, With<MainBoard>>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    gui.sheet(&say!(gui, "control-export"), 420.0, &mut commands, |ui, commands| {
        let mut cut = chosen.clone();
        choose_seconds(ui, &mut cut, timeline.now());
        choose_look(ui, &mut cut.options, cut.medium);
        choose_parts(ui, &mut cut.options, timeline.pilot());
        let save = Button::new(say!(ui, "control-save-as")).tone(Tone::Primary);
        if save.width(ui.available_width()).clicked(ui) {
            let extension = cut.medium.extension();
            let picker = FilePicker::new("control-export", move |path| Export(cut.clone(), path));
            commands.spawn(picker.saving(&open.level().about.name, extension));
        } else if cut != **chosen {
            commands.trigger(Revise(cut));
        }
    });
}

fn choose_seconds(ui: &mut Ui, cut: &mut Cut, now: u64) {
    let media = [(Medium::Gif, "export-gif"), (Medium::Png, "export-png")];
    if let Some(medium) = widgets::choice(ui, &media, Some(cut.medium)) {
        cut.medium = medium;
        cut.from = if medium == Medium::Png { now } else { 0 };
    }
    let is_gif = cut.medium == Medium::Gif;
    fields::labelled(ui, if is_gif { "export-seconds" } else { "export-second" }, |ui, _| {
        fields::number(ui, &say!(ui, "export-from"), &mut cut.from, 0..=cut.end);
        if is_gif {
            ui.label("–");
            let latest = cut.end.min(cut.from + Film::MOST_SECONDS);
            fields::number(ui, &say!(ui, "export-to"), &mut cut.to, cut.from..=latest);
        }
    });
    if is_gif && cut.end > Film::MOST_SECONDS {
        widgets::muted(ui, say!(ui, "export-too-long", most = Film::MOST_SECONDS));
    }
}

fn choose_look(ui: &mut Ui, options: &mut Options, medium: Medium) {
    fields::labelled(ui, "export-title", |ui, name| {
        let mut title = options.title.take().unwrap_or_default();
        fields::text(ui, name, &mut title, 1, f32::INFINITY);
        options.title = (!title.is_empty()).then_some(title);
    });
    fields::labelled(ui, "export-width", |ui, _| {
        let name = |width: Option<u32>| {
            width.map_or(say!(ui, "export-usual"), |pixels| pixels.to_string())
        };
        let widths = [None, Some(480), Some(1280), Some(1920)].map(|width| (width, name(width)));
        options.width =
            widgets::worded_choice(ui, &widths, Some(options.width)).unwrap_or(options.width);
    });
    if medium == Medium::Gif {
        fields::labelled(ui, "export-speed", |ui, _| {
            let speeds = [0.5, 1.0, 2.0, 4.0].map(|speed| (speed, format!("{speed}×")));
            options.speed =
                widgets::worded_choice(ui, &speeds, Some(options.speed)).unwrap_or(options.speed);
        });
    }
}

fn choose_parts(ui: &mut Ui, options: &mut Options, pilot: Pilot) {
    ui.columns(2, |columns| {
        let [left, right] = columns else { return };
        widgets::checkbox(left, &mut options.shows_caption, say!(left, "export-caption"));
        widgets::checkbox(right, &mut options.shows_coordinates, say!(right, "export-coordinates"));
        if pilot == Pilot::Greedy {
            widgets::checkbox(left, &mut options.shows_search, say!(left, "control-wave"));
            if options.shows_search && !matches!(options.beside, Some(Beside::Mistake(_))) {
                widgets::checkbox(right, &mut options.shows_queue, say!(right, "export-queue"));
            }
        }
    });
}
