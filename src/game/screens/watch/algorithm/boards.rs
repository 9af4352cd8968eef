//! The board, or two of them, each over its queue.

use bevy::prelude::*;
use bevy_egui::egui::{PointerButton, Rect, Ui, Vec2, vec2};

use super::{Algorithm, AlgorithmPage, code};
use crate::{
    game::{
        presentation::{SecondSearch, ViewMode},
        screens::watch::TakeAway,
        sim::BoardReader,
        ui::{Gui, HuntQuery, HuntQueryItem, Watched, board, queue, theme},
    },
    i18n::{HasWords, say},
    judge::SourceLanguage,
};

/// Less than this has no room for the code beside the board.
const ROOM_FOR_CODE: Vec2 = vec2(700.0, 280.0);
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
    algorithm: Res<Algorithm>,
    mut commands: Commands,
) {
    let view = gui.view;
    gui.dock("board", |ui| {
        let free = ui.available_rect_before_wrap();
        let Some(second_search) = second_search else {
            let mut places = stacked(ui, free);
            // With no side panel, the code goes beside the board.
            let has_code =
                view != ViewMode::Normal && (places.board.size() - ROOM_FOR_CODE).min_elem() >= 0.0;
            let (left, right) = places.board.split_left_right_at_fraction(0.45);
            if has_code {
                places.board = left;
            }
            show_board(ui, &watched.board, places, &watched.reader, &mut commands);
            if has_code && let Some(shark) = watched.shark() {
                let language = match algorithm.page {
                    AlgorithmPage::Code(language) => language,
                    AlgorithmPage::Growth => SourceLanguage::Python,
                };
                code::show_function(ui, right, language, &watched.board, &shark);
            }
            return;
        };
        let [left, right] = side_by_side(ui, free);
        let [gold, aqua] = [theme::of(ui).gold, theme::of(ui).aqua];
        let mut show_titled = |hunting: &HuntQueryItem, mut places: Places, colour| {
            let name = ui.words().method_name(hunting.timeline.method().unwrap_or_default());
            let title =
                format!("{name} · {}", say!(ui, "unit-seconds", seconds = hunting.timeline.now()));
            places.board = board::titled(ui, places.board, title, colour);
            show_board(ui, hunting, places, &watched.reader, &mut commands);
        };
        show_titled(&watched.board, left, gold);
        show_titled(&second_search, right, aqua);
    });
}

fn stacked(ui: &Ui, room: Rect) -> Places {
    let [board, caption, queue] = board::stacked(ui, room, true);
    Places { board, caption: Some(caption), queue }
}

fn side_by_side(ui: &Ui, room: Rect) -> [Places; 2] {
    if room.width() >= NARROW {
        return <[Rect; 2]>::from(room.split_left_right_at_fraction(0.5))
            .map(|half| stacked(ui, half));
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
    let (Some(widget), Some(terrain)) = (widget, reader.terrain(hunting.on_screen.entity)) else {
        return;
    };
    widget.zoom_and_pan(&[PointerButton::Primary], commands);
    if let Some(cell) = widget.clicked(PointerButton::Secondary) {
        commands.trigger(TakeAway(cell));
    }
    hunting.show_queue(ui, places.queue, &widget, &terrain);
}
