//! The timeline and the playback buttons, for any board that has a playback.

use std::iter::successors;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Label, Layout, Sense, Stroke, Ui, WidgetType, pos2, vec2};

use super::{
    Bar, Button, Device, Gui, Tone,
    controls::{self, Control},
    theme, widgets,
};
use crate::{
    art::{Icon, palette},
    game::{
        presentation::{MainBoard, Playback, PlaybackCommand},
        profile::Preferences,
        sim::Timeline,
    },
    i18n::say,
    rules::Meal,
};

/// The controls that go back and on by one unit.
type Stride = [&'static Control; 2];

const OPERATION: Stride = [&controls::OPERATION_BACK, &controls::OPERATION_FORWARD];
const POP: Stride = [&controls::POP_BACK, &controls::POP_FORWARD];
const RING: Stride = [&controls::RING_BACK, &controls::RING_FORWARD];
const SECOND: Stride = [&controls::SECOND_BACK, &controls::SECOND_FORWARD];
const MEAL: Stride = [&controls::MEAL_BACK, &controls::MEAL_FORWARD];

pub fn bar(
    mut gui: ResMut<Gui>,
    board: Single<(&Timeline, &Playback), With<MainBoard>>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    let (timeline, playback) = *board;
    let is_compact = gui.device().is_compact();
    gui.bottom_bar(Bar::Timeline, |ui| {
        if let Some(second) = scrubber(ui, timeline) {
            commands.trigger(PlaybackCommand::Seek(second));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            let is_traced = timeline.method().is_some();
            let is_cramped = is_compact || (is_traced && ui.available_width() < 620.0);
            let units: &[_] = match (is_traced, is_cramped) {
                (false, _) => &[RING, SECOND, MEAL],
                (true, true) => &[OPERATION, POP, MEAL],
                (true, false) => &[OPERATION, POP, RING, SECOND, MEAL],
            };
            if is_compact {
                let width = ((ui.available_width() + 1.0) / 7.0 - 1.0).floor();
                steps(ui, playback, units, width, &mut commands);
                return;
            }
            Button::icon_of(&controls::TO_START).act(ui, &mut commands);
            steps(ui, playback, units, theme::CONTROL_HEIGHT, &mut commands);
            Button::icon_of(&controls::TO_END).act(ui, &mut commands);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_traced {
                    speed(ui, &settings, &mut commands)
                } else {
                    pace(ui, &settings, &mut commands)
                }
            });
        });
    });
}

/// For the side panel, where the bar is too narrow for it.
pub fn pace_if_compact(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    if Device::of(ui).is_compact() {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| pace(ui, settings, commands))
        });
    }
}

/// The shortest strides are next to the middle.
fn steps(ui: &mut Ui, playback: &Playback, units: &[Stride], width: f32, commands: &mut Commands) {
    for [control, _] in units.iter().rev() {
        Button::icon_of(control).width(width).act(ui, commands);
    }
    let icon = Icon(if playback.is_running() { "pause" } else { "play" });
    Button::icon_of(&controls::PLAY_OR_PAUSE)
        .icon(icon)
        .tone(Tone::Primary)
        .width(if width > theme::CONTROL_HEIGHT { width } else { 48.0 })
        .act(ui, commands);
    for [_, control] in units {
        Button::icon_of(control).width(width).act(ui, commands);
    }
}

fn pace(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    let is_roomy = ui.available_width() > 300.0;
    Button::of(&controls::WAVE).labelled(is_roomy).chosen(settings.wave).act(ui, commands);
    ui.add_space(8.0);
    speed(ui, settings, commands);
}

pub fn speed(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    let mut buttons = [&controls::SLOWER, &controls::FASTER];
    if ui.layout().prefer_right_to_left() {
        buttons.reverse();
    }
    let [first, last] = buttons;
    Button::icon_of(first).act(ui, commands);
    let speed =
        settings.speed.factor().map_or(say!(ui, "speed-instant"), |factor| format!("{factor}×"));
    ui.add_sized([52.0, theme::CONTROL_HEIGHT], Label::new(speed).extend());
    Button::icon_of(last).act(ui, commands);
}

/// Meals are dots in the fish's colour, and growth is a diamond. Gives the second dragged to.
fn scrubber(ui: &mut Ui, timeline: &Timeline) -> Option<u64> {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), Device::of(ui).target(34.0) - 6.0),
        Sense::CLICK | Sense::DRAG,
    );
    widgets::describe(&response, WidgetType::Other, &say!(ui, "control-timeline"));
    let painter = ui.painter();
    let total = timeline.run().seconds();
    let font = egui::FontId::proportional(theme::SMALL);
    let corner = rect.right_center() + vec2(0.0, 5.0);
    let length = say!(ui, "unit-seconds", seconds = total);
    let end = painter.text(corner, egui::Align2::RIGHT_CENTER, length, font, theme::MUTED).left();
    let track = egui::Rangef::new(rect.left() + 8.0, end - 14.0);
    let at = |second: u64| pos2(egui::lerp(track, second as f32 / total.max(1) as f32), corner.y);

    for (to, colour) in [(total.max(1), theme::RAISED), (timeline.now(), theme::AQUA)] {
        painter.rect_filled(egui::Rect::from_min_max(at(0), at(to)).expand(2.5), 2.5, colour);
    }
    // On a long run, marks that would cover the one before are jumped over, never visited.
    let meals = timeline.run().meals();
    let mark = |meal: &Meal| at(meal.second()) - vec2(0.0, 13.0);
    let first_past = |x: f32| meals.partition_point(|meal| mark(meal).x < x);
    for meal in successors(meals.first(), |meal| meals.get(first_past(mark(meal).x + 6.0))) {
        painter.circle_filled(mark(meal), 2.8, theme::colour(palette::fish(meal.fish)));
    }
    let growth_from = |place: usize| {
        let meal = meals.get(place)?;
        let to_go = if meal.made_it_grow() { 0 } else { meal.shark.size - meal.shark.towards_next };
        meals.get(place + to_go as usize)
    };
    for meal in successors(growth_from(0), |meal| growth_from(first_past(mark(meal).x + 10.0))) {
        let corners = [vec2(0.0, -6.0), vec2(5.0, 0.0), vec2(0.0, 6.0), vec2(-5.0, 0.0)];
        let diamond = corners.map(|corner| mark(meal) + corner).to_vec();
        painter.add(egui::Shape::convex_polygon(
            diamond,
            theme::AQUA,
            Stroke::new(1.0, theme::TEXT),
        ));
    }
    painter.circle(at(timeline.now()), 7.0, theme::TEXT, Stroke::new(2.0, theme::PANEL));

    let pointer = response.interact_pointer_pos()?;
    Some(egui::remap_clamp(pointer.x, track, 0.0..=total as f32).round() as u64)
}
