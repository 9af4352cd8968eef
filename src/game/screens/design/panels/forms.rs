//! The level's details, and the generator's recipe.

use std::ops::RangeInclusive;

use bevy::prelude::Commands;
use bevy_egui::egui::{Sides, Ui, emath::Numeric};

use crate::{
    editor::Draft,
    game::{
        screens::design::{
            controls,
            generator::{Generate, Generator},
            reshaping::{Describe, Reshape},
        },
        ui::{Button, Device, Tone, fields, widgets},
    },
    generator::WallLayout,
    i18n::say,
    level::{START_SIZES, SideLimit},
    rules::{Direction, Position},
};

const SHEPHERDS: [(u8, &str); 4] = [(0, "form-steered"), (1, "1"), (2, "2"), (3, "3")];

pub fn level(ui: &mut Ui, draft: &Draft, commands: &mut Commands) {
    let mut about = draft.about.clone();
    let mut size = draft.start_size;
    let extent = draft.cells.extent();
    let done = fields::about(ui, &mut about);
    fields::labelled(ui, "form-start-size", |ui, name| {
        fields::number(ui, name, &mut size, START_SIZES)
    });
    for (label, side, edge) in [
        ("form-rows", extent.rows, Direction::Down),
        ("form-columns", extent.cols, Direction::Right),
    ] {
        let mut typed = side;
        fields::labelled(ui, label, |ui, name| {
            fields::number(ui, name, &mut typed, 1..=SideLimit::SHOWING.0)
        });
        if typed != side {
            commands.trigger(Reshape::Resize { edge, by: i32::from(typed) - i32::from(side) });
        }
    }
    if Device::of(ui).has_large_controls() {
        resizers(ui, commands);
    } else {
        widgets::muted(ui, say!(ui, "form-resize-tip"));
    }
    widgets::section(ui, say!(ui, "form-shepherd"));
    if let Some(rocks) = widgets::choice(ui, &SHEPHERDS, Some(draft.shepherd)) {
        commands.trigger(Describe::Shepherd(rocks));
    }
    if about != draft.about {
        commands.trigger(Describe::About(about));
    }
    if size != draft.start_size {
        commands.trigger(Describe::StartSize(size));
    }
    if done {
        commands.trigger(Describe::Done);
    }
}

/// In place of the handles around the board, which are too small for a finger.
fn resizers(ui: &mut Ui, commands: &mut Commands) {
    for pair in controls::RESIZING.controls.chunks(2) {
        ui.horizontal(|ui| {
            let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
            for control in pair {
                Button::of(control).without_icon().width(half.floor()).act(ui, commands);
            }
        });
    }
}

pub fn generator(
    ui: &mut Ui,
    generator: &Generator,
    is_idle: bool,
    draft: &Draft,
    commands: &mut Commands,
) {
    let mut recipe = generator.recipe;
    let layouts = [
        (WallLayout::Open, "layout-open"),
        (WallLayout::Rooms, "layout-rooms"),
        (WallLayout::Maze, "layout-maze"),
    ];
    recipe.layout = widgets::choice(ui, &layouts, Some(recipe.layout)).unwrap_or(recipe.layout);
    let mut fish = recipe.fish.unwrap_or_default();
    ui.columns_const(|[left, right]| {
        number(left, "form-side", &mut recipe.side, 2..=SideLimit::SHOWING.0);
        number(right, "form-fish", &mut fish, 0..=65_535);
        number(left, "form-rocks", &mut recipe.rocks, 0..=65_535);
        number(right, "form-seed", &mut recipe.seed, 0..=u32::MAX.into());
        number(left, "form-arches", &mut recipe.arches, 0..=65_535);
        number(right, "form-currents", &mut recipe.currents, 0..=65_535);
        number(left, "form-shepherd-rocks", &mut recipe.shepherd, 0..=Position::MOST_ROCKS);
        widgets::checkbox(right, &mut recipe.rival, say!(right, "brush-rival"));
    });
    recipe.fish = Some(fish);
    widgets::checkbox(ui, &mut recipe.beatable, say!(ui, "form-beatable"));
    if recipe != generator.recipe {
        commands.trigger(Generate::Set(recipe));
    }
    let width = ui.available_width();
    ui.horizontal(|ui| {
        let half = (width - ui.spacing().item_spacing.x) / 2.0;
        Button::of(&controls::GENERATE).width(half).act(ui, commands);
        Button::of(&controls::GENERATE_ANOTHER).tone(Tone::Primary).width(half).act(ui, commands);
    });
    Button::of(&controls::TRICKIER)
        .width(width)
        .enabled(is_idle && draft.cells.shark.is_some())
        .act(ui, commands);
    if !is_idle {
        widgets::muted(ui, say!(ui, "play-thinking"));
    }
}

fn number<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) {
    let name = say!(ui, label);
    let field = |ui: &mut Ui| fields::number(ui, &name, value, range);
    Sides::new().show(ui, |ui| widgets::muted(ui, &name), field);
}
