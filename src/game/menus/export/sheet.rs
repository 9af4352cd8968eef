//! The choice of what to draw. It starts as what is on the screen.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::Export;
use crate::{
    art::{Front, Theme},
    export::{Animation, Beside, ExportOptions, ImageFormat, Still},
    game::{
        dialog::Dialog,
        menus::requests::OfferExport,
        navigation::{Mode, OpenLevel, Screen},
        presentation::{BoardViewport, ColouredBy, MainBoard, Wave},
        profile::{CurrentLanguage, Preferences},
        sim::{BoardReader, Pilot, Timeline},
        ui::{Button, FilePicker, Gui, PanelSet, Tone, fields, widgets},
    },
    i18n::say,
    judge::SourceLanguage,
    lessons::Listing,
};

pub fn plugin(app: &mut App) {
    app.add_observer(offer)
        .add_observer(revise)
        .add_systems(EguiPrimaryContextPass, sheet.in_set(PanelSet::Above));
}

/// The seconds and the options that are chosen in the export dialog.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Dialog)]
pub(super) struct ExportChoice {
    format: ImageFormat,
    from: u64,
    to: u64,
    /// The last second that can be drawn.
    end: u64,
    options: ExportOptions,
    /// The second and the step that are on the screen, which a PNG shows.
    now: u64,
    still: Still,
}

#[derive(Event, Clone, Debug)]
struct Revise(ExportChoice);

impl ExportChoice {
    pub fn animation(&self, timeline: &Timeline) -> Animation {
        Animation {
            run: timeline.run().clone(),
            method: (timeline.pilot() == Pilot::Greedy)
                .then(|| timeline.method().unwrap_or_default()),
            format: self.format,
            seconds: match self.format {
                ImageFormat::Gif => self.from..=self.to.max(self.from),
                ImageFormat::Png => self.now..=self.now,
            },
            still: (self.format == ImageFormat::Png).then_some(self.still),
            options: self.options.clone(),
        }
    }
}

fn offer(
    _: On<OfferExport>,
    board: Single<(&Timeline, Option<&Wave>, Option<&ColouredBy>), With<MainBoard>>,
    (others, reader): (Query<Entity, (With<BoardViewport>, Without<MainBoard>)>, BoardReader),
    (screen, open): (Res<Screen>, Res<OpenLevel>),
    (settings, words): (Res<Preferences>, Res<CurrentLanguage>),
    mut commands: Commands,
) {
    let (timeline, wave, colouring) = *board;
    let level = open.level();
    let title = match *screen {
        Screen::Lesson(lesson) => Some(words.lesson_title(lesson)),
        Screen::Practice(practice) => Some(say!(words, practice.id())),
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
    let theme = Theme::light_if(settings.light_theme);
    let options = ExportOptions {
        title,
        theme,
        beside,
        shows_queue,
        shows_search,
        shows_coordinates: shows_queue,
        ..default()
    };
    let still = Still {
        front: wave.and_then(|wave| wave.front),
        colouring: colouring.copied().unwrap_or_default().0,
        beside_second: others
            .iter()
            .find_map(|other| reader.shark(other))
            .map_or(0, |shark| shark.seconds),
        code: None,
    };
    let mut choice = ExportChoice {
        format: ImageFormat::Gif,
        from: 0,
        to: 0,
        end: 0,
        options,
        now: timeline.now(),
        still,
    };
    // In Play, what lies ahead has been undone.
    choice.end = if *screen == Screen::Mode(Mode::Play) && timeline.pilot() == Pilot::Script {
        timeline.now()
    } else {
        choice.animation(timeline).last_second()
    };
    choice.to = choice.end.min(Animation::MOST_SECONDS);
    commands.spawn(choice);
}

fn revise(revised: On<Revise>, mut choice: Single<&mut ExportChoice>) {
    **choice = revised.0.clone();
}

fn sheet(
    gui: Res<Gui>,
    chosen: Single<&ExportChoice>,
    timeline: Single<&Timeline, With<MainBoard>>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    gui.sheet(&say!(gui, "control-export"), 420.0, &mut commands, |ui, commands| {
        let mut choice = chosen.clone();
        choose_seconds(ui, &mut choice);
        choose_look(ui, &mut choice.options, choice.format);
        choose_parts(ui, &mut choice, timeline.pilot());
        if choice.format == ImageFormat::Png
            && timeline.method().is_some()
            && choice.options.beside.is_none()
        {
            choose_code(ui, &mut choice.still.code);
        }
        let save = Button::new(say!(ui, "control-save-as")).tone(Tone::Primary);
        if save.filling(ui).clicked(ui) {
            let extension = choice.format.extension();
            let picker =
                FilePicker::new("control-export", move |path| Export(choice.clone(), path));
            commands.spawn(picker.saving(&open.level().about.name, extension));
        } else if choice != **chosen {
            commands.trigger(Revise(choice));
        }
    });
}

fn choose_seconds(ui: &mut Ui, choice: &mut ExportChoice) {
    let media = [(ImageFormat::Gif, "export-gif"), (ImageFormat::Png, "export-png")];
    choice.format = widgets::choice(ui, &media, Some(choice.format)).unwrap_or(choice.format);
    if choice.format == ImageFormat::Png {
        return;
    }
    fields::labelled(ui, "export-seconds", |ui, _| {
        fields::number(ui, &say!(ui, "export-from"), &mut choice.from, 0..=choice.end);
        ui.label("–");
        let latest = choice.end.min(choice.from + Animation::MOST_SECONDS);
        fields::number(ui, &say!(ui, "export-to"), &mut choice.to, choice.from..=latest);
    });
    if choice.end > Animation::MOST_SECONDS {
        widgets::muted(ui, say!(ui, "export-too-long", most = Animation::MOST_SECONDS));
    }
}

fn choose_code(ui: &mut Ui, code: &mut Option<SourceLanguage>) {
    fields::labelled(ui, "learn-code", |ui, _| {
        let mut languages = vec![(None, say!(ui, "export-no-code"))];
        languages
            .extend(Listing::LANGUAGES.map(|language| (Some(language), language.name().into())));
        *code = widgets::worded_choice(ui, &languages, Some(*code)).unwrap_or(*code);
    });
}

fn choose_look(ui: &mut Ui, options: &mut ExportOptions, format: ImageFormat) {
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
    fields::labelled(ui, "export-theme", |ui, _| {
        let themes = [(Theme::Dark, "export-dark"), (Theme::Light, "export-light")];
        options.theme = widgets::choice(ui, &themes, Some(options.theme)).unwrap_or(options.theme);
    });
    if format == ImageFormat::Gif {
        fields::labelled(ui, "export-speed", |ui, _| {
            let speeds = [0.5, 1.0, 2.0, 4.0].map(|speed| (speed, format!("{speed}×")));
            options.speed =
                widgets::worded_choice(ui, &speeds, Some(options.speed)).unwrap_or(options.speed);
        });
    }
}

fn choose_parts(ui: &mut Ui, choice: &mut ExportChoice, pilot: Pilot) {
    let ExportChoice { options, format, still, .. } = choice;
    ui.columns(2, |columns| {
        let [left, right] = columns else { return };
        widgets::checkbox(left, &mut options.shows_caption, say!(left, "export-caption"));
        widgets::checkbox(right, &mut options.shows_coordinates, say!(right, "export-coordinates"));
        let has_a_queue = match format {
            _ if pilot != Pilot::Greedy => false,
            ImageFormat::Png => matches!(still.front, Some(Front::Operation(_))),
            ImageFormat::Gif => {
                widgets::checkbox(left, &mut options.shows_search, say!(left, "control-wave"));
                options.shows_search && !matches!(options.beside, Some(Beside::Mistake(_)))
            }
        };
        if has_a_queue {
            widgets::checkbox(right, &mut options.shows_queue, say!(right, "export-queue"));
        }
    });
}
