//! The brushes and tools beside the board, and the bar beneath it.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Color32, Layout, Margin, Panel, ScrollArea, Sense, Ui, WidgetType, vec2,
};

use crate::{
    art::{Art, palette},
    editor::Brush,
    game::{
        screens::design::{
            EditorState, controls,
            drawing::{Tool, ToolState},
        },
        ui::{Bar, Button, Device, Gui, Tone, controls::Control, pictures, theme, widgets},
    },
    i18n::say,
    rules::Content,
};

const SWATCH: f32 = 40.0;

/// At the side of a roomy screen. On a small one it is a page of the panel.
pub fn palette(mut gui: ResMut<Gui>, tool_state: Res<ToolState>, mut commands: Commands) {
    let device = gui.device();
    if device.is_compact() {
        return;
    }
    let commands = &mut commands;
    let frame = theme::panel(device).inner_margin(Margin::symmetric(8, 10));
    let columns = if gui.is_short() { 3.0 } else { 2.0 };
    // With room for a scroll bar, which would otherwise take a column's place.
    let width = columns * (device.target(SWATCH) + 4.0)
        + 14.0
        + gui.ctx.global_style().spacing.scroll.allocated_width();
    let panel = Panel::left("palette").frame(frame).resizable(false).exact_size(width);
    gui.dock_panel("palette", |ui| {
        panel.show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                ui.horizontal_wrapped(|ui| brushes(ui, &tool_state, commands));
                ui.separator();
                ui.horizontal_wrapped(|ui| tools(ui, &tool_state, commands));
                ui.separator();
                widgets::muted(ui, say!(ui, "edit-mirror"));
                ui.horizontal(|ui| mirrors(ui, &tool_state, commands));
            });
        });
    });
}

pub fn page(ui: &mut Ui, tool_state: &ToolState, commands: &mut Commands) {
    ui.spacing_mut().item_spacing = vec2(0.0, 3.0);
    ui.horizontal_wrapped(|ui| brushes(ui, tool_state, commands));
    ui.horizontal_wrapped(|ui| {
        tools(ui, tool_state, commands);
        mirrors(ui, tool_state, commands);
    });
    ui.horizontal_wrapped(|ui| reshapers(ui, tool_state, commands));
}

fn brushes(ui: &mut Ui, tool_state: &ToolState, commands: &mut Commands) {
    let fish = (1..=8).map(|size| Brush::Content(Content::numbered(size)));
    let others = [
        Brush::Shark,
        Brush::Content(Content::Rock),
        Brush::WATER,
        tool_state.arch(),
        tool_state.current(),
        Brush::Rival,
    ];
    for (brush, control) in fish.chain(others).zip(controls::BRUSHES.controls) {
        swatch(ui, brush, control, tool_state.holds(brush), commands);
    }
}

fn tools(ui: &mut Ui, tool_state: &ToolState, commands: &mut Commands) {
    use controls::{FILL, LINE, PENCIL, RECTANGLE, SELECT};
    for (tool, control) in [
        (Tool::Pencil, &PENCIL),
        (Tool::Line, &LINE),
        (Tool::Rectangle, &RECTANGLE),
        (Tool::Fill, &FILL),
        (Tool::Select, &SELECT),
    ] {
        Button::icon_of(control).width(SWATCH).chosen(tool_state.tool == tool).act(ui, commands);
    }
}

fn mirrors(ui: &mut Ui, tool_state: &ToolState, commands: &mut Commands) {
    use controls::{MIRROR_ACROSS, MIRROR_DOWN};
    for (control, is_on) in
        [(&MIRROR_ACROSS, tool_state.mirror.across), (&MIRROR_DOWN, tool_state.mirror.down)]
    {
        Button::icon_of(control).width(SWATCH).chosen(is_on).act(ui, commands);
    }
}

fn reshapers(ui: &mut Ui, tool_state: &ToolState, commands: &mut Commands) {
    use controls::{CLEAR, DUPLICATE, ERASE, FLIP_ACROSS, FLIP_DOWN, ROTATE};
    for control in [&FLIP_ACROSS, &FLIP_DOWN, &ROTATE] {
        Button::icon_of(control).act(ui, commands);
    }
    let more: &[_] = if tool_state.selection.is_some() { &[&ERASE, &DUPLICATE] } else { &[&CLEAR] };
    for control in more {
        Button::icon_of(control).act(ui, commands);
    }
}

fn swatch(
    ui: &mut Ui,
    brush: Brush,
    control: &'static Control,
    is_chosen: bool,
    commands: &mut Commands,
) {
    let side = Device::of(ui).target(SWATCH);
    let (rect, response) = ui.allocate_exact_size(vec2(side, side), Sense::click());
    widgets::paint_clickable(
        ui,
        &response,
        if is_chosen { theme::of(ui).line } else { theme::of(ui).card },
    );
    // A current is pale, and needs water behind it.
    if let Brush::Content(content) = brush
        && content.flow().is_some()
    {
        pictures::paint(
            ui.painter(),
            Art::Tile,
            rect.center(),
            side - 6.0,
            theme::colour(palette::SHALLOW),
        );
    }
    let (art, tint) = match brush {
        Brush::Shark => (Art::BABY, Color32::WHITE),
        Brush::Rival => (Art::RIVAL, Color32::WHITE),
        Brush::Content(Content::Rock) => (Art::Rock, Color32::WHITE),
        Brush::Content(content) => match Art::occupant(content, None) {
            Some(art) => (art, Color32::WHITE),
            None => (Art::Tile, theme::colour(palette::SHALLOW)),
        },
    };
    pictures::paint(ui.painter(), art, rect.center(), side - 6.0, tint);
    if is_chosen {
        widgets::paint_chosen(ui, rect);
    }
    let name = say!(ui, control.label);
    widgets::describe(&response, WidgetType::Button, &name);
    if response.on_hover_text(format!("{name}   {}", control.keys_text(ui))).clicked() {
        control.fire(ui.ctx(), commands);
    }
}

pub fn bar(
    mut gui: ResMut<Gui>,
    editor: Res<EditorState>,
    tool_state: Res<ToolState>,
    mut commands: Commands,
) {
    use controls::*;
    let commands = &mut commands;
    let is_compact = gui.device().is_compact();
    gui.bottom_bar(Bar::Buttons, |ui| {
        ui.horizontal(|ui| {
            let is_roomy = ui.available_width() > 640.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            Button::icon_of(&UNDO_EDIT).enabled(editor.history.can_undo()).act(ui, commands);
            Button::icon_of(&REDO_EDIT).enabled(editor.history.can_redo()).act(ui, commands);
            ui.add_space(8.0);
            if is_compact {
                let tone = if editor.is_unsaved() { Tone::Chosen } else { Tone::Plain };
                Button::icon_of(&SAVE).tone(tone).act(ui, commands);
            } else {
                reshapers(ui, &tool_state, commands);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                let is_level = editor.draft().cells.shark.is_some();
                Button::of(&TRY_PLAYING).tone(Tone::Primary).enabled(is_level).act(ui, commands);
                Button::of(&TRY_WATCHING).labelled(is_roomy).enabled(is_level).act(ui, commands);
            });
        });
    });
}
