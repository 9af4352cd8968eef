//! The home screen: the way into the game and to each mode, beside a hunt that is already running.

mod menu;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use crate::{
    game::{
        navigation::Mode,
        presentation::{MainBoard, Playback},
        sim::{self, Pilot},
        ui::{Gui, PanelSet, Watched},
    },
    level::catalogue,
    rules::Run,
};

pub fn plugin(app: &mut App) {
    let screen = (menu::show.in_set(PanelSet::Sides), showpiece.in_set(PanelSet::Board));
    app.add_systems(OnEnter(Mode::Home), spawn_board)
        .add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Home)));
}

fn spawn_board(mut commands: Commands) {
    let run = Run::new(catalogue::default_level().level().start().clone());
    commands
        .spawn((MainBoard, Playback::showpiece(), DespawnOnExit(Mode::Home)))
        .queue(sim::start_from(run, Pilot::Greedy));
}

fn showpiece(mut gui: ResMut<Gui>, watched: Watched, mut commands: Commands) {
    // The caption belongs under the board, not at the foot of a tall window.
    let spare = gui.free.height() - gui.free.width() * 0.64 - 70.0;
    gui.free = gui.free.shrink2(vec2(8.0, (spare / 2.0).max(4.0)));
    gui.dock("showpiece", |ui| watched.show(ui, &mut commands));
}
