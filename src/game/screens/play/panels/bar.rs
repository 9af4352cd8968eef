//! The buttons beneath the board.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui};

use super::{Race, result};
use crate::game::{
    presentation::GhostOf,
    screens::play::controls,
    ui::{Bar, Button, Gui, Tone},
};

pub fn show(
    mut gui: ResMut<Gui>,
    race: Race,
    ghosts: Query<(), With<GhostOf>>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    let is_compact = gui.device().is_compact();
    gui.bottom_bar(Bar::Buttons, |ui| {
        ui.horizontal(|ui| {
            let is_roomy = ui.available_width() > 700.0;
            taking_back(ui, &race, is_roomy, is_compact, commands);
            if is_compact && race.is_over() {
                result::way_on(ui, &race, commands);
                return;
            }
            let is_herding = race.own.herding.is_some();
            Button::of(&controls::HINT)
                .labelled(!(is_compact && is_herding))
                .enabled(!race.is_over())
                .act(ui, commands);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_herding {
                    Button::of(&controls::RELEASE)
                        .tone(Tone::Primary)
                        .enabled(!race.is_over())
                        .act(ui, commands);
                }
                if !(ghosts.is_empty() || is_compact && is_herding) {
                    Button::of(&controls::GHOST)
                        .labelled(is_roomy)
                        .chosen(race.settings.ghost)
                        .act(ui, commands);
                }
            });
        });
    });
}

fn taking_back(
    ui: &mut Ui,
    race: &Race,
    is_roomy: bool,
    is_compact: bool,
    commands: &mut Commands,
) {
    let timeline = race.timeline();
    let [can_undo, can_redo, can_restart] = match (race.own.steering, race.own.herding) {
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
        (None, None) => return,
    };
    Button::of(&controls::UNDO_STEP).labelled(is_roomy).enabled(can_undo).act(ui, commands);
    if !is_compact || race.own.herding.is_none() {
        Button::of(&controls::REDO_STEP).labelled(is_roomy).enabled(can_redo).act(ui, commands);
    }
    Button::of(&controls::RESTART).labelled(!is_compact).enabled(can_restart).act(ui, commands);
}
