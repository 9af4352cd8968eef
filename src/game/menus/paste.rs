//! A field to paste into, for a screen that has no Ctrl+V.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::ScrollArea};

use super::shortcuts::Pasted;
use crate::{
    game::{
        dialog::Dialog,
        menus::requests::OfferPaste,
        ui::{Button, Gui, PanelSet, Tone, fields, widgets},
    },
    i18n::say,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PasteField>()
        .add_observer(show)
        .add_systems(EguiPrimaryContextPass, sheet.in_set(PanelSet::Above));
}

/// It stays open if what it holds is refused, so that the text can be mended.
#[derive(Component)]
#[require(Dialog)]
struct PasteSheet;

/// It outlives the sheet, so that a click beside that loses nothing.
#[derive(Resource, Default)]
struct PasteField {
    text: String,
    /// The text as it was last opened.
    opened: String,
}

fn show(_: On<OfferPaste>, mut field: ResMut<PasteField>, mut commands: Commands) {
    if field.text == field.opened {
        *field = default();
    }
    commands.spawn(PasteSheet);
}

fn sheet(
    gui: Res<Gui>,
    _: Single<&PasteSheet>,
    mut field: ResMut<PasteField>,
    mut commands: Commands,
) {
    let PasteField { text, opened } = &mut *field;
    gui.sheet(&say!(gui, "control-paste"), 420.0, &mut commands, |ui, commands| {
        let name = say!(ui, "paste-how");
        widgets::muted(ui, &name);
        ScrollArea::vertical()
            .max_height(150.0)
            .show(ui, |ui| fields::text(ui, &name, text, 6, f32::INFINITY));
        let open = Button::new(say!(ui, "paste-open"))
            .tone(Tone::Primary)
            .enabled(!text.trim().is_empty());
        if open.filling(ui).clicked(ui) {
            opened.clone_from(text);
            commands.trigger(Pasted(text.clone()));
        }
    });
}
