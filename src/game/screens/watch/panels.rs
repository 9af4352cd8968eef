//! The Watch screen.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::PointerButton};

use super::{TakeAway, algorithm, controls};
use crate::{
    game::{
        navigation::{Mode, OpenLevel},
        presentation::{PlaybackCommand, ViewMode},
        profile::Preferences,
        ui::{Bar, Button, Gui, PanelSet, Watched, status_panel, transport, widgets},
    },
    i18n::say,
    rules::Terrain,
};

pub fn plugin(app: &mut App) {
    let screen = (
        panel
            .in_set(PanelSet::Sides)
            .run_if(not(algorithm::is_open))
            .run_if(resource_equals(ViewMode::Normal)),
        transport::bar.in_set(PanelSet::Bottom).run_if(not(resource_equals(ViewMode::Presenting))),
        centre.in_set(PanelSet::Board).run_if(not(algorithm::is_open)),
    );
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Watch)));
}

fn panel(
    mut gui: ResMut<Gui>,
    watched: Watched,
    (open, settings): (Res<OpenLevel>, Res<Preferences>),
    mut commands: Commands,
) {
    let Some(shark) = watched.shark() else { return };
    let commands = &mut commands;
    gui.side_panel(Bar::Timeline, |ui| {
        widgets::scrolling_if_compact(ui, "hunt", |ui| {
            status_panel::title(ui, open.level());
            status_panel::shark(ui, &shark);
            status_panel::rival(ui, watched.rival());
            transport::pace_if_compact(ui, &settings, commands);
            ui.horizontal(|ui| {
                Button::of(&controls::WATCH_AGAIN).labelled(false).act(ui, commands);
                Button::of(&controls::TAKE_OVER).filling(ui).act(ui, commands);
            });
            if watched.board.replay.is_none() {
                Button::of(&controls::ALGORITHM).filling(ui).act(ui, commands);
            }
            Button::of(&controls::PRESENT).filling(ui).act(ui, commands);
            status_panel::fish_left(ui, watched.board.on_screen.index.census(), &shark);
            if let Some(second) = status_panel::meals(ui, watched.board.timeline) {
                commands.trigger(PlaybackCommand::Seek(second));
            }
        });
    });
}

fn centre(mut gui: ResMut<Gui>, watched: Watched, mut commands: Commands) {
    let Some(widget) = gui.dock("board", |ui| watched.show(ui, &mut commands)) else { return };
    let (Some(terrain), Some(shark)) = (watched.terrain(), watched.shark()) else { return };
    widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
    if let Some(cell) = widget.clicked(PointerButton::Secondary) {
        commands.trigger(TakeAway(cell));
    }
    widget.tell_picked(&terrain, &shark, |ui, cell| {
        let take = Button::new(say!(ui, "watch-take-away")).filling(ui);
        if terrain.content(cell).fish().is_some()
            && watched.board.replay.is_none()
            && take.clicked(ui)
        {
            commands.trigger(TakeAway(cell));
        }
    });
}
