//! The timeline and the playback buttons, for any board that has a playback.

use std::iter::successors;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Label, Layout, Sense, Stroke, Ui, pos2, vec2};

use super::{Bar, Button, Device, DropDown, Gui, Tone, access, controls, theme};
use crate::{
    art::{Icon, palette},
    game::{
        presentation::{
            ChooseStep, MainBoard, Playback, PlaybackCommand, StepSize, Stepping, Unit,
        },
        profile::Preferences,
        sim::Timeline,
    },
    i18n::say,
    rules::Meal,
};

pub fn bar(
    mut gui: ResMut<Gui>,
    board: Single<(&Timeline, &Playback), With<MainBoard>>,
    (settings, stepping): (Res<Preferences>, Res<Stepping>),
    mut commands: Commands,
) {
    let (timeline, playback) = *board;
    gui.bottom_bar(Bar::Timeline, |ui| {
        if let Some(second) = scrubber(ui, timeline) {
            commands.trigger(PlaybackCommand::Seek(second));
        }
        ui.horizontal(|ui| {
            buttons(ui, timeline, playback, &stepping, &mut commands);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| match timeline.method() {
                _ if ui.available_width() < 150.0 => {}
                None if ui.available_width() > 200.0 => pace(ui, &settings, &mut commands),
                _ => speed(ui, &settings, &mut commands),
            });
        });
    });
}

/// To the start, back, play and on, and the choice of what a step is.
pub fn buttons(
    ui: &mut Ui,
    timeline: &Timeline,
    playback: &Playback,
    stepping: &Stepping,
    commands: &mut Commands,
) {
    ui.spacing_mut().item_spacing.x = 1.0;
    let size = stepping.size(timeline);
    let [_, back, forward] = labels(size).map(|id| say!(ui, id));
    Button::icon_of(&controls::TO_START).act(ui, commands);
    Button::icon_of(&controls::STEP_BACK).label(back).act(ui, commands);
    play_button(ui, playback.is_running(), commands);
    Button::icon_of(&controls::STEP_FORWARD).label(forward).act(ui, commands);
    ui.add_space(6.0);
    let sizes: Vec<_> = stepping
        .sizes(timeline)
        .into_iter()
        .map(|size| (size, say!(ui, labels(size)[0])))
        .collect();
    let list = DropDown::new(say!(ui, controls::STEP_SIZE.label), ui.available_width().min(132.0));
    if let Some(size) = list.show(ui, &sizes, size) {
        commands.trigger(ChooseStep::Exactly(size));
    }
}

/// The ids of its name, of a step back by it, and of a step on.
fn labels(size: StepSize) -> [&'static str; 3] {
    match size {
        StepSize::Of(Unit::Operation) => {
            ["step-by-line", "control-operation-back", "control-operation-forward"]
        }
        StepSize::Of(Unit::Pop) => ["step-by-pop", "control-pop-back", "control-pop-forward"],
        StepSize::Of(Unit::Ring) => ["step-by-ring", "control-ring-back", "control-ring-forward"],
        StepSize::Of(Unit::Second) => {
            ["step-by-second", "control-second-back", "control-second-forward"]
        }
        StepSize::Of(Unit::Meal | Unit::Run) => {
            ["step-by-meal", "control-meal-back", "control-meal-forward"]
        }
        StepSize::Level => ["step-by-level", "control-previous-level", "control-next-level"],
    }
}

/// For the side panel, where the bar is too narrow for it.
pub fn pace_if_compact(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    if Device::of(ui).is_compact() {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| pace(ui, settings, commands))
        });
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
    let painter = ui.painter();
    let total = timeline.run().seconds();
    let font = egui::FontId::proportional(theme::SMALL);
    let corner = rect.right_center() + vec2(0.0, 5.0);
    let length = say!(ui, "unit-seconds", seconds = total);
    let end =
        painter.text(corner, egui::Align2::RIGHT_CENTER, length, font, theme::of(ui).muted).left();
    let track = egui::Rangef::new(rect.left() + 8.0, end - 14.0);
    let at = |second: u64| pos2(egui::lerp(track, second as f32 / total.max(1) as f32), corner.y);

    for (to, colour) in [(total.max(1), theme::of(ui).raised), (timeline.now(), theme::of(ui).aqua)]
    {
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
            theme::of(ui).aqua,
            Stroke::new(1.0, theme::of(ui).text),
        ));
    }
    painter.circle(
        at(timeline.now()),
        7.0,
        theme::of(ui).text,
        Stroke::new(2.0, theme::of(ui).panel),
    );

    let asked = access::slider(&response, &say!(ui, "control-timeline"), timeline.now(), total);
    let Some(pointer) = response.interact_pointer_pos() else { return asked };
    Some(egui::remap_clamp(pointer.x, track, 0.0..=total as f32).round() as u64)
}

pub fn play_button(ui: &mut Ui, is_running: bool, commands: &mut Commands) {
    let icon = Icon(if is_running { "pause" } else { "play" });
    let button = Button::icon_of(&controls::PLAY_OR_PAUSE).icon(icon);
    button.tone(Tone::Primary).width(48.0).act(ui, commands);
}
