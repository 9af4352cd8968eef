//! A field to paste into, for a screen that has no Ctrl+V.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::ScrollArea};

use super::Pasted;
use crate::{
    game::{
        dialog::Dialog,
        ui::{Button, Gui, Pane, Tone, fields, widgets},
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_observer(show).add_systems(EguiPrimaryContextPass, sheet.in_set(Pane::Above));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct OfferPaste;

/// It stays open if what it holds is refused, so that the text can be mended.
#[derive(Component, Default)]
#[require(Dialog)]
struct Pasting(String);

fn show(_: On<OfferPaste>, mut commands: Commands) {
    commands.spawn(Pasting::default());
}

fn sheet(gui: Res<Gui>, mut pasting: Single<&mut Pasting>, mut commands: Commands) {
    let Pasting(text) = &mut **pasting;
    gui.sheet(&say!(gui, "control-paste"), 420.0, &mut commands, |ui, commands| {
        let name = say!(ui, "paste-how");
        widgets::muted(ui, &name);
        ScrollArea::vertical()
            .max_height(150.0)
            .show(ui, |ui| fields::text(ui, &name, text, 6, f32::INFINITY));
        let open = Button::new(say!(ui, "paste-open"))
            .tone(Tone::Primary)
            .enabled(!text.trim().is_empty());
        if open.width(ui.available_width()).clicked(ui) {
            commands.trigger(Pasted(text.clone()));
        }
    });
}
