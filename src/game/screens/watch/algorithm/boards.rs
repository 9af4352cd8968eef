//! The board, or two of them, each over its queue.

use bevy::prelude::*;
use bevy_egui::egui::{PointerButton, Rect, Ui};

use crate::{
    art::{Mark, palette},
    game::{
        presentation::SecondSearch,
        screens::watch::TakeAway,
        sim::BoardReader,
        ui::{
            Gui, HuntQuery, HuntQueryItem, Watched, board,
            queue::{self, QueueStrip},
            theme,
        },
    },
    i18n::{HasWords, count, say},
    rules::{Method, Operation, SearchState},
};

/// Half of less than this is too narrow for a sentence or a queue.
const NARROW: f32 = 520.0;

struct Places {
    board: Rect,
    caption: Option<Rect>,
    queue: Rect,
}

pub fn show(
    mut gui: ResMut<Gui>,
    watched: Watched,
    second_search: Option<Single<HuntQuery, With<SecondSearch>>>,
    mut commands: Commands,
) {
    gui.dock("board", |ui| {
        let free = ui.available_rect_before_wrap();
        let Some(second_search) = second_search else {
            show_board(ui, &watched.board, stacked(free), &watched.reader, &mut commands);
            return;
        };
        let mut show_titled = |hunting: &HuntQueryItem, mut places: Places, colour| {
            let name = ui.words().method_name(hunting.timeline.method().unwrap_or_default());
            places.board = board::titled(ui, places.board, name, colour);
            show_board(ui, hunting, places, &watched.reader, &mut commands);
        };
        let [left, right] = side_by_side(free);
        show_titled(&watched.board, left, theme::GOLD);
        show_titled(&second_search, right, theme::AQUA);
    });
}

fn stacked(room: Rect) -> Places {
    let (above, queue) = room.split_top_bottom_at_y(room.bottom() - queue::HEIGHT);
    let (board, caption) = above.split_top_bottom_at_y(above.bottom() - board::CAPTION_HEIGHT);
    Places { board, caption: Some(caption), queue }
}

fn side_by_side(room: Rect) -> [Places; 2] {
    if room.width() >= NARROW {
        return <[Rect; 2]>::from(room.split_left_right_at_fraction(0.5)).map(stacked);
    }
    let (boards, queues) = room.split_top_bottom_at_y(room.bottom() - 2.0 * queue::HEIGHT);
    let (left, right) = boards.split_left_right_at_fraction(0.5);
    let (upper, lower) = queues.split_top_bottom_at_fraction(0.5);
    [(left, upper), (right, lower)].map(|(board, queue)| Places { board, caption: None, queue })
}

fn show_board(
    ui: &mut Ui,
    hunting: &HuntQueryItem,
    places: Places,
    reader: &BoardReader,
    commands: &mut Commands,
) {
    let widget = hunting.show(ui, (places.board, places.caption), reader, commands);
    let (Some(widget), Some(terrain)) = (widget, reader.terrain(hunting.staged.entity)) else {
        return;
    };
    widget.zoom_and_pan(&[PointerButton::Primary], commands);
    if let Some(cell) = widget.clicked(PointerButton::Secondary) {
        commands.trigger(TakeAway(cell));
    }
    let picked = widget.picked();
    if let Some(cell) = picked {
        widget.mark(Mark::Outline(cell, palette::TEXT));
    }
    let method = hunting.timeline.method().unwrap_or_default();
    strip(ui, method, hunting.state_at()).show(ui, places.queue, &widget, picked, &terrain);
}

fn strip<'a>(ui: &Ui, method: Method, moment: Option<&'a SearchState>) -> QueueStrip<'a> {
    let figures = |moment: &SearchState| {
        say!(
            ui,
            "queue-figures",
            pushes = count(moment.cost.pushes),
            peak = count(moment.cost.peak)
        )
    };
    let if_empty = match moment {
        None => "queue-swimming",
        Some(SearchState { queue: None, .. }) => "queue-counted",
        Some(_) => "queue-empty",
    };
    QueueStrip {
        title: ui.words().frontier_name(method),
        figures: moment.map(figures).unwrap_or_default(),
        entries: moment.and_then(|moment| moment.queue.as_deref()).unwrap_or_default(),
        has_distances: true,
        taken: None,
        newest: moment.and_then(|moment| match moment.operation {
            Operation::Start(entry) | Operation::Push(_, entry) => Some(entry.cell),
            _ => None,
        }),
        if_empty: say!(ui, if_empty),
    }
}
