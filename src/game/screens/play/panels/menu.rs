//! Play's one menu, with all that is not on the screen itself.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::{Race, medals, toolbar};
use crate::{
    game::{
        dialog::Dialog,
        menus::controls as anywhere,
        screens::play::controls,
        ui::{
            Button, Device, Gui, ScreenShape, Tone,
            hud::{self, Pill},
            widgets,
        },
    },
    i18n::{HasWords, say},
};

const GAP: f32 = 6.0;
const HEIGHT: f32 = 46.0;

/// Opens the menu.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowMenu;

/// Play's one menu, while it is open.
#[derive(Component, Default)]
#[require(Dialog)]
pub struct Menu {
    shows_more: bool,
}

pub fn open(_: On<ShowMenu>, mut commands: Commands) {
    commands.spawn(Menu::default());
}

pub fn show(gui: Res<Gui>, menu: Single<(Entity, &mut Menu)>, race: Race, mut commands: Commands) {
    let (entity, mut menu) = menu.into_inner();
    let (columns, width) =
        if gui.device().shape == ScreenShape::Sideways { (4, 720.0) } else { (2, 440.0) };
    gui.sheet(&gui.words().level_name(race.level()), width, &mut commands, |ui, commands| {
        if let Some(notes) = ui.words().notes_unless_a_hint(race.level()) {
            widgets::note(ui, &notes, 6);
        }
        medals::list(ui, &race);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT + 6.0));
        Pill::of(&controls::RESUME).primary().show(ui, row, commands);
        let mut pills = Vec::from(
            [&anywhere::MAP, &anywhere::MORE_LEVELS, &anywhere::SETTINGS, &anywhere::HOME]
                .map(Pill::of),
        );
        pills.extend(for_this_run(ui, &race));
        let mut is_chosen = grid(ui, pills, columns, commands);
        if menu.shows_more {
            is_chosen |= small_print(ui, &race, commands);
        } else {
            let more = Button::of(&anywhere::MORE).tone(Tone::Quiet);
            menu.shows_more = more.filling(ui).clicked(ui);
        }
        if is_chosen {
            // Not `CloseDialog`, which would also close whatever the button has opened.
            commands.entity(entity).try_despawn();
        }
    });
}

fn for_this_run(ui: &Ui, race: &Race) -> Vec<Pill> {
    let mut pills = vec![Pill::of(&anywhere::SHARE)];
    if race.is_over() {
        pills.push(Pill::of(&controls::SHOW_BEST).enabled(race.best().is_some()));
    } else if !race.ghosts.is_empty() {
        let label =
            say!(ui, if race.settings.ghost { "control-hide-race" } else { "control-show-race" });
        pills.push(Pill::of(&controls::GHOST).label(label));
    }
    if race.records.day_of(race.level()).is_some()
        && race.best_routes.has_won(race.level(), &race.records)
    {
        pills.push(Pill::of(&anywhere::COPY_DAILY));
    }
    pills
}

/// What is seldom wanted. Tells whether any of it was clicked.
fn small_print(ui: &mut Ui, race: &Race, commands: &mut Commands) -> bool {
    use anywhere::*;
    let [_, can_redo, _] = toolbar::ways_back(race);
    let offers = [
        (&controls::REDO_STEP, can_redo),
        (&controls::REPLAY_MINE, race.is_over()),
        (&controls::REPLAY_BEST, race.is_over() && race.best().is_some()),
        (&PREVIOUS_LEVEL, true),
        (&NEXT_LEVEL, true),
        (&KEYS, true),
        (&WATCH, true),
        (&DESIGN, true),
        (&LEARN, true),
        (&OPEN, true),
        (&PASTE, Device::of(ui).is_touched),
        (&EXPORT, true),
    ];
    let width = (ui.available_width() / (ui.available_width() / 130.0).floor()).floor();
    let mut is_clicked = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        for (control, _) in offers.into_iter().filter(|&(_, is_offered)| is_offered) {
            if Button::of(control).tone(Tone::Quiet).width(width).clicked(ui) {
                control.fire(ui, commands);
                is_clicked = true;
            }
        }
    });
    is_clicked
}

/// Tells whether any was clicked.
fn grid(ui: &mut Ui, pills: Vec<Pill>, columns: usize, commands: &mut Commands) -> bool {
    let mut is_clicked = false;
    for pills in pills.chunks(columns) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        for (pill, place) in pills.iter().zip(hud::side_by_side(row, pills.len(), GAP)) {
            is_clicked |= pill.clone().raised().show(ui, place, commands).clicked();
        }
    }
    is_clicked
}
