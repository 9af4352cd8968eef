//! Play's one menu, with all that is not on the screen itself.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::{Race, medals, toolbar};
use crate::{
    game::{
        dialog::Dialog,
        menus::controls as anywhere,
        screens::play::controls,
        ui::{Gui, ScreenShape, hud::Pill, widgets},
    },
    i18n::{HasWords, say},
    level::catalogue,
};

const GAP: f32 = 6.0;
const HEIGHT: f32 = 46.0;

/// Opens the menu.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowMenu;

#[derive(Component)]
#[require(Dialog)]
pub struct Menu;

pub fn open(_: On<ShowMenu>, mut commands: Commands) {
    commands.spawn(Menu);
}

pub fn show(gui: Res<Gui>, menu: Single<Entity, With<Menu>>, race: Race, mut commands: Commands) {
    let (columns, width) = match gui.device().shape {
        ScreenShape::Upright => (2, 420.0),
        ScreenShape::Roomy => (3, 600.0),
        ScreenShape::Sideways => (4, 720.0),
    };
    gui.sheet(&gui.words().level_name(race.level()), width, &mut commands, |ui, commands| {
        let notes = ui.words().level_notes(race.level());
        if !notes.is_empty() && !catalogue::notes_are_a_hint(race.level()) {
            widgets::note(ui, &notes, 6);
        }
        medals::list(ui, &race);
        let mut pills = for_going_elsewhere();
        pills.extend(for_this_run(ui, &race));
        pills.extend(for_all_else(&gui));
        if grid(ui, pills, columns, commands) {
            // Not `CloseDialog`, which would also close whatever the button has opened.
            commands.entity(*menu).try_despawn();
        }
    });
}

fn for_this_run(ui: &Ui, race: &Race) -> Vec<Pill> {
    let [_, can_redo, _] = toolbar::ways_back(race);
    let mut pills = Vec::new();
    if race.is_over() {
        let knows_best = race.best().is_some();
        pills.push(Pill::of(&controls::SHOW_BEST).enabled(knows_best));
        pills.push(Pill::of(&controls::REPLAY_MINE));
        pills.push(Pill::of(&controls::REPLAY_BEST).enabled(knows_best));
    } else {
        pills.push(Pill::of(&controls::REDO_STEP).enabled(can_redo));
    }
    if !race.ghosts.is_empty() {
        let label =
            say!(ui, if race.settings.ghost { "control-hide-race" } else { "control-show-race" });
        pills.push(Pill::of(&controls::GHOST).label(label));
    }
    if race.records.day_of(race.level()).is_some()
        && race.best_routes.has_won(race.level(), &race.records)
    {
        pills.push(Pill::of(&anywhere::COPY_DAILY));
    }
    pills.push(Pill::of(&anywhere::SHARE));
    pills
}

fn for_going_elsewhere() -> Vec<Pill> {
    use anywhere::*;
    [&HOME, &MAP, &MORE_LEVELS, &SETTINGS, &PREVIOUS_LEVEL, &NEXT_LEVEL].map(Pill::of).into()
}

fn for_all_else(gui: &Gui) -> Vec<Pill> {
    use anywhere::*;
    let paste = gui.is_touched.then_some(&PASTE);
    [&WATCH, &DESIGN, &LEARN, &EXPORT, &OPEN, &KEYS]
        .into_iter()
        .chain(paste)
        .map(Pill::of)
        .collect()
}

/// Tells whether any was clicked.
fn grid(ui: &mut Ui, pills: Vec<Pill>, columns: usize, commands: &mut Commands) -> bool {
    let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
    let mut is_clicked = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for pill in pills {
            let (_, rect) = ui.allocate_space(vec2(width, HEIGHT));
            is_clicked |= pill.raised().show(ui, rect, commands).clicked();
        }
    });
    is_clicked
}
