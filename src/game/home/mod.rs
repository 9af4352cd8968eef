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
    ui::{Button, Device, Gui, Pane, Shape, Watched, controls::Control, pictures, theme, widgets},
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
    let room = gui.free.size();
    let show = |gui: &mut Gui, id, panel: Panel, margin: Margin, add: &mut dyn FnMut(&mut Ui)| {
        let panel = panel.frame(Frame::new().inner_margin(margin)).show_separator_line(false);
        gui.dock(id, |ui| panel.resizable(false).show(ui, add));
    };
    match gui.device().shape {
        Shape::Roomy => {
            let panel = Panel::left("menu").exact_size((room.x * 0.32).clamp(320.0, 420.0).round());
            show(
                &mut gui,
                "menu",
                panel,
                Margin { left: 32, right: 8, top: 0, bottom: 0 },
                &mut |ui| {
                    ui.add_space(((room.y - 480.0) / 2.0).max(8.0));
                    title(ui, ui.available_width());
                    ui.add_space(12.0);
                    for (_, control) in controls::MODES {
                        mode_card(ui, control, commands);
                    }
                    ui.add_space(6.0);
                    shortcuts(ui, commands);
                },
            );
        }
        Shape::Upright => {
            let top = Panel::top("title").exact_size((0.17 * room.y).round());
            show(&mut gui, "title", top, Margin { top: 20, ..Margin::ZERO }, &mut |ui| {
                ui.vertical_centered(|ui| title(ui, 0.36 * room.y));
            });
            let bottom = Panel::bottom("menu").exact_size(222.0);
            show(&mut gui, "menu", bottom, Margin::same(12), &mut |ui| compact_menu(ui, commands));
        }
        Shape::Sideways => {
            let panel = Panel::left("menu").exact_size(390.0);
            show(&mut gui, "menu", panel, Margin::symmetric(16, 0), &mut |ui| {
                ui.add_space(((room.y - 290.0) / 2.0).max(0.0));
                title(ui, 240.0);
                compact_menu(ui, commands);
            });
        }
    }
}

fn title(ui: &mut Ui, width: f32) {
    pictures::show(
        ui,
        Art::Logo,
        width.min(ui.available_width()) / Art::Logo.aspect(),
        Color32::WHITE,
    );
    ui.label(RichText::new(say!(ui, "home-tagline")).size(16.0));
}

fn compact_menu(ui: &mut Ui, commands: &mut Commands) {
    for pair in controls::MODES.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, (_, control)) in columns.iter_mut().zip(pair) {
                mode_card(ui, control, commands);
            }
        });
    }
    shortcuts(ui, commands);
}

fn shortcuts(ui: &mut Ui, commands: &mut Commands) {
    let device = Device::of(ui);
    ui.horizontal(|ui| {
        Button::of(&controls::LEVELS).act(ui, commands);
        Button::of(&controls::OPEN).labelled(!device.is_touched).act(ui, commands);
        if device.is_touched {
            Button::of(&controls::PASTE).labelled(false).act(ui, commands);
        }
        Button::of(&controls::SETTINGS).labelled(false).act(ui, commands);
        Button::of(&controls::KEYS).labelled(false).act(ui, commands);
    });
    if !device.has_large_controls() {
        widgets::muted(ui, say!(ui, "home-drop-or-paste"));
    }
}

fn mode_card(ui: &mut Ui, control: &'static Control, commands: &mut Commands) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::click());
    widgets::paint_clickable(ui, &response, theme::PANEL.gamma_multiply(0.85));
    let painter = ui.painter();
    let radius = if rect.width() < 240.0 { 16.0 } else { 21.0 };
    let badge = rect.left_center() + vec2(1.6 * radius, 0.0);
    painter.circle_filled(
        badge,
        radius,
        if response.hovered() { theme::GOLD } else { theme::AQUA },
    );
    if let Some(icon) = control.icon {
        pictures::paint(painter, Art::Icon(icon), badge, radius + 3.0, theme::INK);
    }
    let name = say!(ui, control.label);
    let left = rect.left() + (3.2 * radius).round();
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
    gui.free = gui.free.shrink2(vec2(8.0, (spare / 2.0).max(4.0)));
    gui.dock("showpiece", |ui| watched.show(ui, &mut commands));
}
