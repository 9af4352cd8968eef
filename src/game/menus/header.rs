//! The bar along the top: the modes, and the way to other levels.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Color32, Layout, Margin, Panel, Sense, WidgetType, vec2},
};

use super::controls;
use crate::{
    game::{
        navigation::Mode,
        sim::Timeline,
        stage::MainBoard,
        ui::{Button, Gui, Pane, Tone, pictures, theme, widgets},
    },
    picture::Art,
    words::say,
};

pub fn plugin(app: &mut App) {
    let header = header.in_set(Pane::Header).run_if(not(in_state(Mode::Home)));
    app.add_systems(EguiPrimaryContextPass, header);
}

fn header(
    mut gui: ResMut<Gui>,
    mode: Res<State<Mode>>,
    run: Query<(), (With<MainBoard>, With<Timeline>)>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    let frame = theme::panel().inner_margin(Margin::symmetric(10, 7));
    gui.dock("header", |ui| {
        Panel::top("header").frame(frame).resizable(false).show(ui, |ui| {
            let is_roomy = ui.available_width() > 1060.0;
            ui.horizontal(|ui| {
                let (rect, logo) =
                    ui.allocate_exact_size(vec2(126.0, theme::CONTROL_HEIGHT), Sense::click());
                widgets::paint_clickable(ui, &logo, Color32::TRANSPARENT);
                pictures::paint(ui.painter(), Art::Logo, rect.center(), 24.0, Color32::WHITE);
                widgets::describe(&logo, WidgetType::Button, &say!(ui, controls::HOME.label));
                if logo.on_hover_text(say!(ui, controls::HOME.label)).clicked() {
                    controls::HOME.fire(ui.ctx(), commands);
                }
                for (tab, control) in controls::MODES {
                    Button::of(control)
                        .tone(Tone::Quiet)
                        .chosen(tab == *mode.get())
                        .act(ui, commands);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    Button::icon_of(&controls::KEYS).act(ui, commands);
                    Button::icon_of(&controls::SETTINGS).act(ui, commands);
                    Button::icon_of(&controls::EXPORT)
                        .labelled(is_roomy)
                        .enabled(!run.is_empty())
                        .act(ui, commands);
                    Button::icon_of(&controls::SHARE).labelled(is_roomy).act(ui, commands);
                    Button::icon_of(&controls::OPEN).labelled(is_roomy).act(ui, commands);
                    ui.spacing_mut().item_spacing.x = 0.0;
                    Button::icon_of(&controls::NEXT_LEVEL).act(ui, commands);
                    Button::of(&controls::LEVELS).labelled(is_roomy).act(ui, commands);
                    Button::icon_of(&controls::PREVIOUS_LEVEL).act(ui, commands);
                });
            });
        });
    });
}
