//! The board in Design: the pen, the handles on its edges, and what is drawn over it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, PointerButton, Shape, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use crate::{
    game::{
        design::{
            Workshop,
            answers::{Answers, Greedy},
            controls,
            drawing::{Easel, Pen},
        },
        dialog::Dialog,
        ui::{
            Button, Fingers, Gui, Tone,
            board::{self, BoardWidget, Staged},
            theme,
        },
    },
    words::say,
};

/// Around the board, for the handles.
const GUTTER: f32 = 26.0;

pub fn canvas(
    mut gui: ResMut<Gui>,
    board: Single<(Staged, &Answers)>,
    (workshop, easel): (Res<Workshop>, Res<Easel>),
    dialogs: Query<(), With<Dialog>>,
    mut commands: Commands,
) {
    let (staged, answers) = &*board;
    let device = gui.device();
    gui.dock("board", |ui| {
        let (room, strip) = board::with_caption(ui);
        let has_handles = !device.has_large_controls();
        let inner = if has_handles {
            egui::Rect::from_min_max(
                room.min + vec2(GUTTER, GUTTER),
                room.max - vec2(GUTTER - 16.0, GUTTER),
            )
        } else {
            room
        };
        let widget = BoardWidget::within(ui, room, inner, staged, &mut commands);
        widget.zoom_and_pan(&[], &mut commands);
        if let Some(greedy) = &answers.greedy {
            show_run(&widget, greedy);
        }
        show_easel(&widget, &easel);
        if has_handles && room.contains_rect(widget.bounds()) {
            handles(ui, widget.bounds(), &mut commands);
        }
        if dialogs.is_empty() && !ui.ctx().any_popup_open() {
            follow_pointer(ui, &widget, &easel, &mut commands);
        }
        let tip = match workshop.draft().cells.shark {
            _ if easel.selection.is_some() => {
                say!(ui, device.tip("edit-tip-selection", "edit-tip-selection-by-touch"))
            }
            None => say!(ui, "edit-tip-shark"),
            // The panel's own figures are out of sight there.
            Some(_)
                if device.is_compact()
                    && let Some(best) = answers.best.as_ref().filter(|best| best.greedy > 0) =>
            {
                say!(ui, "edit-tip-answers", greedy = best.greedy, best = best.seconds())
            }
            Some(_) if device.is_touched => say!(ui, "edit-tip-draw-by-touch"),
            Some(_) => say!(ui, "edit-tip-draw", cell = easel.cursor.to_string()),
        };
        board::caption(ui, strip, &tip, theme::AQUA);
    });
}

/// Takes every event of the frame in turn, so that a fast stroke keeps its shape.
fn follow_pointer(ui: &Ui, widget: &BoardWidget, easel: &Easel, commands: &mut Commands) {
    // The first finger of a pinch has begun a stroke.
    if Fingers::of(ui).are_pinching {
        commands.trigger(Pen::Cancel);
        return;
    }
    let on_board = |pos| widget.is_open_at(pos) && widget.bounds().contains(pos);
    let mut is_down = easel.stroke.is_some();
    for event in ui.input(|input| input.events.clone()) {
        commands.trigger(match event {
            Event::PointerButton {
                pos,
                button: button @ (PointerButton::Primary | PointerButton::Secondary),
                pressed: true,
                ..
            } if on_board(pos) => {
                is_down = true;
                Pen::Down {
                    cell: widget.nearest_cell(pos),
                    erasing: button == PointerButton::Secondary,
                }
            }
            Event::PointerMoved(pos) if is_down || on_board(pos) => {
                Pen::Move(widget.nearest_cell(pos))
            }
            Event::PointerButton { pressed: false, .. } if is_down => {
                is_down = false;
                Pen::Up
            }
            _ => continue,
        });
    }
    if is_down && !ui.input(|input| input.focused) && !easel.by_keyboard {
        commands.trigger(Pen::Up);
    }
}

fn show_run(widget: &BoardWidget, Greedy { run, never_eaten }: &Greedy) {
    const MOST_STEPS: usize = 3000;
    let side = widget.side();
    let start = run.start().shark.cell;
    let steps = &run.steps()[..run.steps().len().min(MOST_STEPS)];
    // The line drifts across its cells as time passes, so that a way swum twice shows twice.
    let drift = |second: usize| {
        egui::Vec2::splat(side * (0.2 + 0.16 * second as f32 / steps.len().max(1) as f32))
    };
    let cells = [start].into_iter().chain(start.along(steps));
    let points: Vec<_> =
        cells.enumerate().map(|(second, cell)| widget.centre(cell) + drift(second)).collect();
    let stroke = Stroke::new((side * 0.035).max(1.0), theme::GOLD.gamma_multiply(0.75));
    widget
        .painter
        .extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
    if side >= 24.0 {
        for meal in run.meals().iter().filter(|meal| widget.shows(meal.cell())) {
            widget.tag(meal.cell(), &meal.shark.eaten.to_string(), theme::GOLD, true);
        }
    }
    for &cell in never_eaten.iter().filter(|&&cell| widget.shows(cell)).take(500) {
        widget.ring(cell, theme::CORAL);
    }
}

fn show_easel(widget: &BoardWidget, easel: &Easel) {
    let bounds = widget.bounds();
    let axis = Stroke::new(1.5, theme::AQUA);
    let axes = [
        (easel.mirror.across, [bounds.center_top(), bounds.center_bottom()]),
        (easel.mirror.down, [bounds.left_center(), bounds.right_center()]),
    ];
    for (_, ends) in axes.into_iter().filter(|&(is_on, _)| is_on) {
        widget.painter.line_segment(ends, axis);
    }
    if let Some(region) = easel.selection {
        let rect = widget.square(region.first).union(widget.square(region.last));
        widget.painter.rect(
            rect,
            4.0,
            theme::AQUA.gamma_multiply(0.15),
            Stroke::new(2.0, theme::AQUA),
            StrokeKind::Middle,
        );
    }
    if easel.by_keyboard || widget.hovered().is_some() {
        widget.outline(easel.cursor, theme::TEXT);
    }
}

/// A plus and a minus at the middle of each edge.
fn handles(ui: &mut Ui, bounds: egui::Rect, commands: &mut Commands) {
    let (across, down) = (vec2(13.0, 0.0), vec2(0.0, 13.0));
    let edges = [
        (bounds.center_top() - vec2(0.0, 36.0), across),
        (bounds.left_center() - vec2(38.0, 0.0), down),
        (bounds.right_center() + vec2(21.0, 0.0), down),
        (bounds.center_bottom() + vec2(0.0, 21.0), across),
    ];
    let places = edges.into_iter().flat_map(|(middle, apart)| [middle + apart, middle - apart]);
    for (centre, control) in places.zip(controls::RESIZING.controls) {
        let rect = egui::Rect::from_center_size(centre, vec2(22.0, 22.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        Button::icon_of(control).tone(Tone::Plain).size(rect.size()).act(ui, commands);
    }
}
