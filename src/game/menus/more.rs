//! What a small screen's header has no room for.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::controls::{EXPORT, KEYS, NEXT_LEVEL, OPEN, PASTE, PREVIOUS_LEVEL, SETTINGS, SHARE};
use crate::{
    game::{
        dialog::Dialog,
        menus::requests::ShowMore,
        presentation::MainBoard,
        sim::Timeline,
        ui::{Button, Gui, PanelSet},
    },
    i18n::say,
};

pub fn plugin(app: &mut App) {
    let sheet = sheet.in_set(PanelSet::Above).run_if(any_with_component::<More>);
    app.add_observer(show).add_systems(EguiPrimaryContextPass, sheet);
}

#[derive(Component)]
#[require(Dialog)]
struct More;

fn show(_: On<ShowMore>, mut commands: Commands) {
    commands.spawn(More);
}

fn sheet(gui: Res<Gui>, run: Query<(), (With<MainBoard>, With<Timeline>)>, mut commands: Commands) {
    let pairs =
        [[&PREVIOUS_LEVEL, &NEXT_LEVEL], [&OPEN, &PASTE], [&SHARE, &EXPORT], [&SETTINGS, &KEYS]];
    gui.sheet(&say!(gui, "control-more"), 400.0, &mut commands, |ui, commands| {
        for pair in pairs {
            ui.columns_const(|columns: &mut [_; 2]| {
                for (ui, control) in columns.iter_mut().zip(pair) {
                    let is_of_use = control.label != EXPORT.label || !run.is_empty();
                    Button::of(control).enabled(is_of_use).filling(ui).act(ui, commands);
                }
            });
        }
    });
}
