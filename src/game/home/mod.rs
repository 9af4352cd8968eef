//! The home screen: the way to each mode, beside a hunt that is already running.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Frame, Margin, Panel, RichText, Sense, Ui, WidgetType, pos2, vec2},
};

use super::{
    menus::controls,
    navigation::Mode,
    sim::{self, Pilot},
    stage::{MainBoard, Playback},
    ui::{Button, Gui, Pane, Watched, controls::Control, pictures, theme, widgets},
};
use crate::{level::catalogue, picture::Art, rules::Run, words::say};

pub fn plugin(app: &mut App) {
    let screen = (menu.in_set(Pane::Sides), showpiece.in_set(Pane::Board));
    app.add_systems(OnEnter(Mode::Home), spawn_board)
        .add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Home)));
}

fn spawn_board(mut commands: Commands) {
    let run = Run::new(catalogue::default_level().level().start().clone());
    commands
        .spawn((MainBoard, Playback::showpiece(), DespawnOnExit(Mode::Home)))
        .queue(sim::start_from(run, Pilot::Greedy));
}

fn menu(mut gui: ResMut<Gui>, mut commands: Commands) {
    let commands = &mut commands;
    let width = (gui.free.width() * 0.32).clamp(320.0, 420.0).round();
    let frame = Frame::new().inner_margin(Margin { left: 32, right: 8, top: 0, bottom: 0 });
    let panel = Panel::left("menu").frame(frame).exact_size(width).show_separator_line(false);
    gui.dock("menu", |ui| {
        panel.resizable(false).show(ui, |ui| {
            let height = 190.0 + 72.0 * controls::MODES.len() as f32;
            ui.add_space(((ui.available_height() - height) / 2.0).max(8.0));
            pictures::show(
                ui,
                Art::Logo,
                ui.available_width() / Art::Logo.aspect(),
                Color32::WHITE,
            );
            ui.label(RichText::new(say!(ui, "home-tagline")).size(16.0));
            ui.add_space(12.0);
            for (_, control) in controls::MODES {
                mode_card(ui, control, commands);
            }
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                Button::of(&controls::LEVELS).act(ui, commands);
                Button::of(&controls::OPEN).act(ui, commands);
                Button::of(&controls::SETTINGS).labelled(false).act(ui, commands);
                Button::of(&controls::KEYS).labelled(false).act(ui, commands);
            });
            widgets::muted(ui, say!(ui, "home-drop-or-paste"));
        });
    });
}

fn mode_card(ui: &mut Ui, control: &'static Control, commands: &mut Commands) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::click());
    widgets::paint_clickable(ui, &response, theme::PANEL.gamma_multiply(0.85));
    let painter = ui.painter();
    let badge = rect.left_center() + vec2(34.0, 0.0);
    painter.circle_filled(badge, 21.0, if response.hovered() { theme::GOLD } else { theme::AQUA });
    if let Some(icon) = control.icon {
        pictures::paint(painter, Art::Icon(icon), badge, 24.0, theme::INK);
    }
    let name = say!(ui, control.label);
    let left = rect.left() + 68.0;
    let blurb = say!(ui, &format!("{}-blurb", control.label));
    let blurb = widgets::fitted(painter, &blurb, theme::SMALL, rect.right() - left - 8.0, 2);
    let top = rect.center().y - (blurb.size().y + 23.0) / 2.0;
    painter.galley(pos2(left, top + 23.0), blurb, theme::MUTED);
    widgets::describe(&response, WidgetType::Button, &name);
    widgets::paint_bold_text(
        painter,
        pos2(left, top),
        Align2::LEFT_TOP,
        name,
        theme::LARGE,
        theme::TEXT,
    );
    if response.clicked() {
        control.fire(ui.ctx(), commands);
    }
}

fn showpiece(mut gui: ResMut<Gui>, watched: Watched, mut commands: Commands) {
    // The caption belongs under the board, not at the foot of a tall window.
    let spare = gui.free.height() - gui.free.width() * 0.64 - 70.0;
    gui.free = gui.free.shrink2(vec2(8.0, (spare / 2.0).max(16.0)));
    gui.dock("showpiece", |ui| watched.show(ui, &mut commands));
}
