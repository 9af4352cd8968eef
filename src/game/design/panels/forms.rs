//! The level's details, and the generator's recipe.

use bevy::prelude::Commands;
use bevy_egui::egui::{DragValue, Grid, Response, Ui};

use crate::{
    design::{Draft, Layout},
    game::{
        design::{
            controls,
            generator::{Generate, Generator},
            reshaping::{Describe, Reshape},
        },
        ui::{Button, Tone, widgets},
    },
    level::{START_SIZES, SideLimit},
    rules::Direction,
    words::say,
};

fn field(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    let label = widgets::muted(ui, say!(ui, label));
    let response = add(ui).labelled_by(label.id);
    ui.end_row();
    response
}

pub fn level(ui: &mut Ui, draft: &Draft, commands: &mut Commands) {
    let mut about = draft.about.clone();
    let mut size = draft.start_size;
    let extent = draft.cells.extent();
    let mut done = widgets::about_form(ui, &mut about, 2);
    let start = widgets::form_row(ui, "form-start-size", |ui| {
        ui.add(DragValue::new(&mut size).range(START_SIZES).speed(0.05))
    });
    done |= start.lost_focus() || start.drag_stopped();

    for (label, side, edge) in [
        ("form-rows", extent.rows, Direction::Down),
        ("form-columns", extent.cols, Direction::Right),
    ] {
        let mut typed = side;
        // Only typing: a drag would lose the cells that it passed over on the way.
        let value = DragValue::new(&mut typed).range(1..=SideLimit::SHOWING.0).speed(0.0);
        widgets::form_row(ui, label, |ui| ui.add(value.update_while_editing(false)));
        if typed != side {
            commands.trigger(Reshape::Resize { edge, by: i32::from(typed) - i32::from(side) });
        }
    }
    widgets::muted(ui, say!(ui, "form-resize-tip"));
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

pub fn generator(
    ui: &mut Ui,
    generator: &Generator,
    is_idle: bool,
    draft: &Draft,
    commands: &mut Commands,
) {
    let mut recipe = generator.recipe;
    let layouts = [
        (Layout::Open, "layout-open"),
        (Layout::Rooms, "layout-rooms"),
        (Layout::Maze, "layout-maze"),
    ];
    recipe.layout = widgets::choice(ui, &layouts, Some(recipe.layout)).unwrap_or(recipe.layout);
    Grid::new("recipe").num_columns(4).show(ui, |ui| {
        let mut fish = recipe.fish.unwrap_or_default();
        widgets::muted(ui, say!(ui, "form-side"));
        ui.add(DragValue::new(&mut recipe.side).range(2..=SideLimit::SHOWING.0).speed(0.1));
        if field(ui, "form-fish", |ui| {
            ui.add(DragValue::new(&mut fish).range(0..=65_535).speed(0.2))
        })
        .changed()
        {
            recipe.fish = Some(fish);
        }
        widgets::muted(ui, say!(ui, "form-rocks"));
        ui.add(DragValue::new(&mut recipe.rocks).range(0..=65_535).speed(0.2));
        field(ui, "form-seed", |ui| {
            ui.add(DragValue::new(&mut recipe.seed).range(0..=u32::MAX).speed(0.2))
        });
    });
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
