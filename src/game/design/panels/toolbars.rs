//! The brushes and tools beside the board, and the bar beneath it.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Color32, Layout, Margin, Panel, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType,
    vec2,
};

use crate::{
    design::Brush,
    game::{
        design::{
            Workshop, controls,
            drawing::{Easel, Tool},
        },
        ui::{Button, Gui, Tone, controls::Control, pictures, theme, widgets},
    },
    picture::{Art, palette},
    rules::Content,
    words::say,
};

const SWATCH: f32 = 40.0;

pub fn palette(mut gui: ResMut<Gui>, easel: Res<Easel>, mut commands: Commands) {
    use controls::*;
    let commands = &mut commands;
    let frame = theme::panel().inner_margin(Margin::symmetric(8, 10));
    let panel =
        Panel::left("palette").frame(frame).resizable(false).exact_size(2.0 * SWATCH + 21.0);
    gui.dock("palette", |ui| {
        panel.show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                ui.horizontal_wrapped(|ui| {
                    let fish = (1..=8).map(|size| Brush::Content(Content::numbered(size)));
                    let others = [Brush::Shark, Brush::Content(Content::Rock), Brush::WATER];
                    for (brush, control) in fish.chain(others).zip(BRUSHES.controls) {
                        swatch(
                            ui,
                            brush,
                            control,
                            easel.brush == brush && easel.tool != Tool::Select,
                            commands,
                        );
                    }
                });
                ui.separator();
                ui.horizontal_wrapped(|ui| {
                    let tools = [
                        (Tool::Pencil, &PENCIL),
                        (Tool::Line, &LINE),
                        (Tool::Rectangle, &RECTANGLE),
                        (Tool::Fill, &FILL),
                        (Tool::Select, &SELECT),
                    ];
                    for (tool, control) in tools {
                        Button::icon_of(control)
                            .width(SWATCH)
                            .chosen(easel.tool == tool)
                            .act(ui, commands);
                    }
                });
                ui.separator();
                widgets::muted(ui, say!(ui, "edit-mirror"));
                ui.horizontal(|ui| {
                    for (control, is_on) in
                        [(&MIRROR_ACROSS, easel.mirror.across), (&MIRROR_DOWN, easel.mirror.down)]
                    {
                        Button::icon_of(control).width(SWATCH).chosen(is_on).act(ui, commands);
                    }
                });
            });
        });
    });
}

fn swatch(
    ui: &mut Ui,
    brush: Brush,
    control: &'static Control,
    is_chosen: bool,
    commands: &mut Commands,
) {
    let (rect, response) = ui.allocate_exact_size(vec2(SWATCH, SWATCH), Sense::click());
    widgets::paint_clickable(ui, &response, if is_chosen { theme::LINE } else { theme::CARD });
    let (art, tint) = match brush {
        Brush::Shark => (Art::Shark, Color32::WHITE),
        Brush::Content(Content::Fish(size)) => (Art::Fish(size, None), Color32::WHITE),
        Brush::Content(Content::Rock) => (Art::Rock(0), Color32::WHITE),
        Brush::Content(Content::Water) => (Art::Tile, theme::colour(palette::SHALLOW)),
    };
    pictures::paint(ui.painter(), art, rect.center(), SWATCH - 6.0, tint);
    if is_chosen {
        ui.painter().rect_stroke(
            rect,
            theme::RADIUS,
            Stroke::new(2.0, theme::GOLD),
            StrokeKind::Inside,
        );
    }
    let name = say!(ui, control.label);
    widgets::describe(&response, WidgetType::Button, &name);
    if response.on_hover_text(format!("{name}   {}", control.keys_text(ui))).clicked() {
        control.fire(ui.ctx(), commands);
    }
}

pub fn bar(mut gui: ResMut<Gui>, workshop: Res<Workshop>, mut commands: Commands) {
    use controls::*;
    let commands = &mut commands;
    gui.bottom_bar("edit", 52.0, |ui| {
        ui.horizontal(|ui| {
            let is_roomy = ui.available_width() > 640.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            Button::icon_of(&UNDO_EDIT).enabled(workshop.history.can_undo()).act(ui, commands);
            Button::icon_of(&REDO_EDIT).enabled(workshop.history.can_redo()).act(ui, commands);
            ui.add_space(8.0);
            for control in [&FLIP_ACROSS, &FLIP_DOWN, &ROTATE, &CLEAR] {
                Button::icon_of(control).act(ui, commands);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                let is_level = workshop.draft().cells.shark.is_some();
                Button::of(&TRY_PLAYING).tone(Tone::Primary).enabled(is_level).act(ui, commands);
                Button::of(&TRY_WATCHING).labelled(is_roomy).enabled(is_level).act(ui, commands);
            });
        });
    });
}
