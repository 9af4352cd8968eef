//! What is always over the sea: the menu, the level's name, the figures, the target and the buttons.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align, Align2, Color32, Rect, Ui, vec2};

use super::{Race, layout::PlayLayout, medals, race_track};
use crate::{
    art::Art,
    game::{
        presentation::ViewMode,
        screens::play::controls,
        ui::{
            ScreenShape,
            hud::{self, Pill, Text},
            pictures, status_panel, theme,
        },
    },
    i18n::{HasWords, say},
    rules::Shark,
};

pub fn show(ui: &Ui, layout: &PlayLayout, race: &Race, shark: &Shark, commands: &mut Commands) {
    name(ui, layout, race);
    if *race.view == ViewMode::Embedded {
        pictures::paint(ui.painter(), Art::BABY, layout.menu.center(), 36.0, Color32::WHITE);
    } else {
        Pill::of(&controls::MENU).raised().show(ui, layout.menu, commands);
    }
    hud::plate(ui.painter(), layout.figures.union(layout.second_row));
    // A finished run is timed to its last meal.
    let seconds = if race.is_over() { race.timeline().score().seconds } else { shark.seconds };
    status_panel::compact(ui, layout.figures, &Shark { seconds, ..*shark });
    match race.own.herding {
        Some(herding) => rock_stock(
            ui,
            layout.second_row,
            race.level().start().shepherd,
            herding.rocks.present().len(),
        ),
        None => race_track::show(ui, layout.second_row, race),
    }
    let corner = if layout.shape == ScreenShape::Roomy {
        Align2::RIGHT_CENTER
    } else {
        Align2::CENTER_CENTER
    };
    medals::show_next_target(ui, layout.target, corner, race);

    let [can_undo, _, can_restart] = ways_back(race);
    let [undo, restart, hint] = layout.buttons;
    if race.own.herding.is_some() {
        let release = Pill::of(&controls::RELEASE).enabled(!race.is_over());
        if race.is_over() { release } else { release.primary() }.show(ui, layout.release, commands);
    }
    Pill::of(&controls::UNDO_STEP).enabled(can_undo).show(ui, undo, commands);
    Pill::of(&controls::RESTART).enabled(can_restart).show(ui, restart, commands);
    let label = if race.own.player.knows_the_idea { "play-show-me" } else { controls::HINT.label };
    Pill::of(&controls::HINT)
        .label(say!(ui, label))
        .enabled(!race.is_over())
        .show(ui, hint, commands);
}

/// Whether there is anything to undo, to redo and to restart.
pub fn ways_back(race: &Race) -> [bool; 3] {
    let timeline = race.timeline();
    match (race.own.steering, race.own.herding) {
        (Some(steering), _) => {
            [steering.can_undo(timeline), steering.can_redo(timeline), timeline.now() > 0]
        }
        (None, Some(herding)) => {
            let has_swum = !race.own.is_placing;
            let rocks = &herding.rocks;
            [
                has_swum || rocks.can_undo(),
                rocks.can_redo(),
                has_swum || !rocks.present().is_empty(),
            ]
        }
        (None, None) => [false; 3],
    }
}

/// On a plate that runs on under the menu's button.
fn name(ui: &Ui, layout: &PlayLayout, race: &Race) {
    const PADDING: f32 = 16.0;
    let room = layout.name;
    let is_narrow = layout.shape == ScreenShape::Sideways;
    let text = |text: &str, size, colour, rows| {
        Text::wrapped(ui, text, size, colour, (room.width() - PADDING, rows), Align::LEFT)
    };
    let name = ui.words().level_name(race.level());
    let lines = match race.place(ui.words()) {
        Some(place) => vec![
            (text(&place, 12.0, theme::of(ui).muted, 1), -11.0),
            (text(&name, if is_narrow { 16.0 } else { 20.0 }, theme::of(ui).text, 1), 7.0),
        ],
        None => {
            vec![(text(&name, if is_narrow { 15.0 } else { 18.0 }, theme::of(ui).text, 2), 0.0)]
        }
    };
    let widest = lines.iter().map(|(text, _)| text.size().x).fold(0.0, f32::max);
    hud::plate(ui.painter(), layout.menu.with_max_x(room.left() + widest + PADDING));
    for (text, down) in lines {
        text.show(ui, Align2::LEFT_CENTER, room.left_center() + vec2(0.0, down));
    }
}

/// Each of a shepherd's rocks, faded once it is on the board.
fn rock_stock(ui: &Ui, row: Rect, all: u8, placed: usize) {
    const PITCH: f32 = 32.0;
    let left = usize::from(all).saturating_sub(placed);
    let label = Text::line(ui, &say!(ui, "play-rocks"), 13.0, theme::of(ui).muted);
    let start = row.center() - vec2((label.size().x + 8.0 + PITCH * f32::from(all)) / 2.0, 3.0);
    let first = label.paint(ui.painter(), Align2::LEFT_CENTER, start).right_center()
        + vec2(8.0 + PITCH / 2.0, 0.0);
    for rock in 0..all {
        let tint = Color32::WHITE.gamma_multiply(if usize::from(rock) < left { 1.0 } else { 0.18 });
        pictures::paint(
            ui.painter(),
            Art::PlacedRock,
            first + vec2(PITCH * f32::from(rock), 0.0),
            28.0,
            tint,
        );
    }
    hud::name(ui, row, &say!(ui, "play-rocks-left", left = left));
}
