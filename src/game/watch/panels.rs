//! The Watch screen.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::PointerButton};

use super::{TakeAway, controls};
use crate::game::{
    navigation::{Mode, OpenLevel},
    stage::Transport,
    ui::{Button, Gui, Pane, Watched, stats, transport},
};

pub fn plugin(app: &mut App) {
    let screen = (
        panel.in_set(Pane::Sides),
        transport::bar.in_set(Pane::Bottom),
        centre.in_set(Pane::Board),
    );
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Watch)));
}

fn panel(mut gui: ResMut<Gui>, watched: Watched, open: Res<OpenLevel>, mut commands: Commands) {
    let Some(shark) = watched.shark() else { return };
    gui.side_panel(|ui| {
        stats::title(ui, open.level());
        stats::shark(ui, &shark);
        Button::of(&controls::TAKE_OVER).width(ui.available_width()).act(ui, &mut commands);
        stats::fish_left(ui, watched.board.staged.index.census(), &shark);
        if let Some(second) = stats::meals(ui, watched.board.timeline) {
            commands.trigger(Transport::Seek(second));
        }
    });
}

fn centre(mut gui: ResMut<Gui>, watched: Watched, mut commands: Commands) {
    let Some(widget) = gui.dock("board", |ui| watched.show(ui, &mut commands)) else { return };
    widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
    if let Some(cell) = widget.clicked(PointerButton::Secondary) {
        commands.trigger(TakeAway(cell));
    }
}
