//! The bar along the top, or the rail at the side: the modes, and the way to other levels.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Color32, Layout, Margin, Panel, Sense, Ui, WidgetType, vec2},
};

use super::controls;
use crate::{
    art::Art,
    game::{
        navigation::Mode,
        presentation::{MainBoard, ViewMode},
        sim::Timeline,
        ui::{Button, Device, FINGER, Gui, PanelSet, ScreenShape, Tone, pictures, theme, widgets},
    },
    i18n::say,
};

pub fn plugin(app: &mut App) {
    let header = header.in_set(PanelSet::Header).run_if(has_a_header);
    app.add_systems(EguiPrimaryContextPass, header);
}

/// The game's own screens have none.
fn has_a_header(mode: Res<State<Mode>>, view: Res<ViewMode>) -> bool {
    *view == ViewMode::Normal && matches!(**mode, Mode::Watch | Mode::Design | Mode::Learn)
}

fn header(
    mut gui: ResMut<Gui>,
    mode: Res<State<Mode>>,
    run: Query<(), (With<MainBoard>, With<Timeline>)>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    let device = gui.device();
    let (panel, margin) = match device.shape {
        ScreenShape::Roomy => (Panel::top("header"), Margin::symmetric(10, 7)),
        ScreenShape::Upright => (Panel::top("header"), Margin::same(4)),
        ScreenShape::Sideways => (Panel::left("rail").exact_size(FINGER + 9.0), Margin::same(4)),
    };
    let panel = panel.frame(theme::panel(device).inner_margin(margin)).resizable(false);
    gui.dock_panel("header", |ui| {
        panel.show(ui, |ui| match device.shape {
            ScreenShape::Roomy => {
                ui.horizontal(|ui| roomy(ui, **mode, !run.is_empty(), commands));
            }
            ScreenShape::Upright => {
                ui.horizontal(|ui| {
                    compact(ui, **mode, Layout::right_to_left(Align::Center), commands)
                });
            }
            ScreenShape::Sideways => compact(ui, **mode, Layout::bottom_up(Align::Min), commands),
        });
    });
}

fn roomy(ui: &mut Ui, mode: Mode, has_a_run: bool, commands: &mut Commands) {
    let has_room_for_labels =
        ui.available_width() > if Device::of(ui).is_touched { 1160.0 } else { 1060.0 };
    let named = |control| Button::icon_of(control).labelled(has_room_for_labels);
    way_home(ui, Art::Logo, 126.0, 24.0, commands);
    for (tab, control) in controls::MODES {
        Button::of(control).tone(Tone::Quiet).chosen(tab == mode).act(ui, commands);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        Button::icon_of(&controls::KEYS).act(ui, commands);
        Button::icon_of(&controls::SETTINGS).act(ui, commands);
        named(&controls::EXPORT).enabled(has_a_run).act(ui, commands);
        named(&controls::SHARE).act(ui, commands);
        named(&controls::OPEN).act(ui, commands);
        if Device::of(ui).is_touched {
            Button::icon_of(&controls::PASTE).act(ui, commands);
        }
        ui.spacing_mut().item_spacing.x = 0.0;
        Button::icon_of(&controls::NEXT_LEVEL).act(ui, commands);
        named(&controls::LEVELS).tone(Tone::Plain).act(ui, commands);
        Button::icon_of(&controls::PREVIOUS_LEVEL).act(ui, commands);
    });
}

/// All else is under More.
fn compact(ui: &mut Ui, mode: Mode, from_the_end: Layout, commands: &mut Commands) {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let has_room_for_a_label = ui.available_width() > 8.0 * FINGER;
    way_home(ui, Art::BABY, FINGER, 36.0, commands);
    for (tab, control) in controls::MODES {
        let button = Button::icon_of(control).labelled(tab == mode && has_room_for_a_label);
        button.chosen(tab == mode).act(ui, commands);
    }
    ui.with_layout(from_the_end, |ui| {
        Button::icon_of(&controls::MORE).act(ui, commands);
        Button::icon_of(&controls::LEVELS).act(ui, commands);
    });
}

fn way_home(ui: &mut Ui, art: Art, width: f32, art_height: f32, commands: &mut Commands) {
    let size = vec2(width, Device::of(ui).target(theme::CONTROL_HEIGHT));
    let (rect, logo) = ui.allocate_exact_size(size, Sense::click());
    widgets::paint_clickable(ui, &logo, Color32::TRANSPARENT);
    pictures::paint(ui.painter(), art, rect.center(), art_height, Color32::WHITE);
    widgets::describe(&logo, WidgetType::Button, &say!(ui, controls::HOME.label));
    if logo.on_hover_text(say!(ui, controls::HOME.label)).clicked() {
        controls::HOME.fire(ui.ctx(), commands);
    }
}
