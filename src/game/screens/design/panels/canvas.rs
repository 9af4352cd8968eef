//! The board in Design: the pen, the handles on its edges, and what is drawn over it.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, Event, PointerButton, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use crate::{
    art::{Art, Mark, palette},
    game::{
        dialog::Dialog,
        screens::design::{
            EditorState,
            answers::{Answers, ShownRoute},
            controls,
            drawing::{Pen, ToolState},
            generator::MovedPieces,
        },
        sim::BoardReader,
        ui::{
            Button, Fingers, Gui, Tone, access,
            board::{self, BoardWidget, ShownBoard},
            controls::command_key,
            pictures, theme,
        },
    },
    i18n::{HasWords, say},
    rules::{Run, Terrain},
};

/// Around the board, for the handles.
const GUTTER: f32 = 26.0;

pub fn canvas(
    mut gui: ResMut<Gui>,
    board: Single<(ShownBoard, &Answers, Option<&MovedPieces>)>,
    (editor, tool_state, shown): (Res<EditorState>, Res<ToolState>, Res<ShownRoute>),
    (dialogs, reader): (Query<(), With<Dialog>>, BoardReader),
    mut commands: Commands,
) {
    let (on_screen, answers, moved) = &*board;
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
        let widget = BoardWidget::within(ui, room, inner, on_screen, &mut commands);
        widget.zoom_and_pan(&[], &mut commands);
        show_answers(&widget, answers, *shown);
        let moved = moved.filter(|moved| moved.into == editor.draft().cells);
        for &(from, to) in moved.iter().flat_map(|moved| &moved.pieces) {
            widget.mark(Mark::Outline(to, palette::WAVE));
            widget.mark(Mark::Arrow { from, to, colour: palette::WAVE });
        }
        show_tool_state(&widget, &tool_state);
        if tool_state.by_keyboard
            && let Some(terrain) = reader
                .terrain(on_screen.entity)
                .filter(|terrain| terrain.extent().contains(tool_state.cursor))
        {
            let cell = tool_state.cursor;
            let holds = ui.words().plain_cell(
                cell,
                terrain.content(cell),
                reader.shark(on_screen.entity).as_ref(),
            );
            access::announce(&access::unseen_label(ui, ui.id().with("cursor"), &holds));
        }
        if has_handles && room.contains_rect(widget.bounds()) {
            handles(ui, widget.bounds(), &mut commands);
        }
        if dialogs.is_empty() && !ui.ctx().any_popup_open() {
            follow_pointer(ui, &widget, &tool_state, &mut commands);
        }
        let tip = match editor.draft().cells.shark {
            _ if tool_state.selection.is_some() => {
                let tip = device.tip("edit-tip-selection", "edit-tip-selection-by-touch");
                say!(ui, tip, ctrl = command_key(ui))
            }
            None => say!(ui, "edit-tip-shark"),
            Some(_) if tool_state.holds(tool_state.arch()) => say!(ui, "edit-tip-arch"),
            Some(_) if tool_state.holds(tool_state.current()) => say!(ui, "edit-tip-current"),
            // The panel's own figures are out of sight there.
            Some(_)
                if device.is_compact()
                    && let Some(found) =
                        answers.best.as_ref().filter(|found| found.best.eaten() > 0) =>
            {
                let [greedy, best] = [found.best.greedy_score(), found.best.score]
                    .map(|score| ui.words().score(score, found.run.start()));
                say!(ui, "edit-tip-answers", greedy = greedy, best = best)
            }
            Some(_) if device.is_touched => say!(ui, "edit-tip-draw-by-touch"),
            Some(_) => say!(ui, "edit-tip-draw", cell = tool_state.cursor.to_string()),
        };
        board::caption(ui, strip, &tip, theme::of(ui).aqua);
    });
}

/// Takes every event of the frame in turn, so that a fast stroke keeps its shape.
fn follow_pointer(ui: &Ui, widget: &BoardWidget, tool_state: &ToolState, commands: &mut Commands) {
    // The first finger of a pinch has begun a stroke.
    if Fingers::of(ui).are_pinching {
        commands.trigger(Pen::Cancel);
        return;
    }
    let on_board = |pos| widget.is_open_at(pos) && widget.bounds().contains(pos);
    let mut is_down = tool_state.stroke.is_some();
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
    if is_down && !ui.input(|input| input.focused) && !tool_state.by_keyboard {
        commands.trigger(Pen::Up);
    }
}

fn show_answers(widget: &BoardWidget, answers: &Answers, route: ShownRoute) {
    match (route, &answers.best, &answers.greedy) {
        (ShownRoute::Best, Some(found), _) => show_run(widget, &found.run, palette::GOLD),
        (ShownRoute::Greedy, _, Some(run)) => show_run(widget, run, palette::CORAL),
        (ShownRoute::None | ShownRoute::Withheld, ..) => return,
        _ => {}
    }
    let left = answers.best.iter().flat_map(|found| &found.left);
    for &cell in left.filter(|&&cell| widget.shows(cell)).take(500) {
        widget.mark(Mark::Ring(cell, palette::CORAL));
    }
    for &cell in answers.analysis.idle.iter().flatten() {
        widget.mark(Mark::Cross(cell, palette::CORAL));
    }
}

fn show_run(widget: &BoardWidget, run: &Run, colour: palette::Rgb) {
    widget.mark(Mark::route(run, colour));
    widget.mark_all(Mark::meal_order(run, colour));
    for rock in run.start().placed_rocks() {
        pictures::paint(
            &widget.painter,
            Art::PlacedRock,
            widget.centre(rock),
            widget.side(),
            Color32::WHITE.gamma_multiply(0.55),
        );
    }
}

fn show_tool_state(widget: &BoardWidget, tool_state: &ToolState) {
    let ui = widget.painter.ctx();
    let bounds = widget.bounds();
    let axis = Stroke::new(1.5, theme::of(ui).aqua);
    let axes = [
        (tool_state.mirror.across, [bounds.center_top(), bounds.center_bottom()]),
        (tool_state.mirror.down, [bounds.left_center(), bounds.right_center()]),
    ];
    for (_, ends) in axes.into_iter().filter(|&(is_on, _)| is_on) {
        widget.painter.line_segment(ends, axis);
    }
    if let Some(region) = tool_state.selection {
        let rect = widget.square(region.first).union(widget.square(region.last));
        widget.painter.rect(
            rect,
            4.0,
            theme::of(ui).aqua.gamma_multiply(0.15),
            Stroke::new(2.0, theme::of(ui).aqua),
            StrokeKind::Middle,
        );
    }
    if tool_state.by_keyboard || widget.hovered().is_some() {
        widget.mark(Mark::Outline(tool_state.cursor, palette::TEXT));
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
