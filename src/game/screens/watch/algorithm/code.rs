//! The search's program, with the present lines lit and its variables' values.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, FontId, Frame, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::{
    art::Icon,
    game::ui::{Button, CopyText, Device, HuntQueryItem, coloured, hud, theme},
    i18n::say,
    judge::SourceLanguage,
    lessons::{Line, Listing},
    rules::{Method, Operation, QueueEntry, SearchState, Shark},
};

const LETTER_WIDTH: f32 = 0.602;

pub fn show(
    ui: &mut Ui,
    method: Method,
    language: SourceLanguage,
    board: &HuntQueryItem,
    shark: &Shark,
    commands: &mut Commands,
) {
    let Some(listing) = Listing::of(method, language) else { return };
    let is_compact = Device::of(ui).is_compact();
    let below = if is_compact { 0.0 } else { 2.0 * theme::CONTROL_HEIGHT - 14.0 };
    let height = if is_compact { 120.0 } else { (ui.available_height() - below - 12.0).max(60.0) };
    let ground = Frame::new()
        .fill(ui.visuals().extreme_bg_color)
        .corner_radius(theme::RADIUS)
        .inner_margin(4);
    ground.show(ui, |ui| {
        let operation = board.search_state().map(|state| state.operation);
        following(ui, &listing, operation, height);
    });
    ui.horizontal(|ui| {
        if Button::named_icon(say!(ui, "algorithm-copy"), Icon("copy")).clicked(ui) {
            commands.trigger(CopyText::new(listing.text(), ui.ctx()));
        }
        let values = variables(board.search_state(), shark);
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(values).monospace().size(14.0).color(theme::of(ui).gold))
        });
    });
}

/// The function that is running, as large as it fits in `room`, over its variables.
pub fn show_function(
    ui: &Ui,
    room: Rect,
    language: SourceLanguage,
    board: &HuntQueryItem,
    shark: &Shark,
) {
    let Some(listing) = Listing::of(board.timeline.method().unwrap_or_default(), language) else {
        return;
    };
    let operation = board.search_state().map(|state| state.operation);
    let room = room.with_min_y(room.top() + 6.0).with_max_x(room.right() - 8.0);
    ui.painter().rect_filled(room, theme::RADIUS, theme::of(ui).well);
    let (code, foot) = room.shrink(4.0).split_top_bottom_at_y(room.bottom() - 26.0);
    // The longer function sets the size, so that it stays the same while the shark swims.
    let rows = [None, Some(Operation::RunDry)].map(|any| listing.function_of(any).len());
    let pitch = code.height() / rows[0].max(rows[1]) as f32;
    let size = (code.width() / (Listing::COLUMNS * LETTER_WIDTH)).min(pitch / 1.14);
    paint_lines(ui, code, listing.function_of(operation), language, operation, (size, pitch));
    let values = variables(board.search_state(), shark);
    let corner = foot.left_center() + vec2(6.0, 0.0);
    let shown = ui.painter().text(
        corner,
        Align2::LEFT_CENTER,
        &values,
        FontId::monospace(size + 2.0),
        theme::of(ui).gold,
    );
    hud::name(ui, shown, &values);
}

/// It follows the lit lines when they move, and otherwise leaves the scrolling to the reader.
fn following(ui: &mut Ui, listing: &Listing, operation: Option<Operation>, height: f32) {
    let size =
        theme::text_size(ui, (ui.available_width() / (Listing::COLUMNS * LETTER_WIDTH)).min(15.0));
    let width = ui.available_width().max((size * Listing::COLUMNS * LETTER_WIDTH).floor());
    let pitch = (size * 1.28).round();
    let is_lit = |line: &Line| line.performs(operation);
    let top = pitch * listing.lines.iter().position(is_lit).unwrap_or_default() as f32;
    let bottom = top + pitch * listing.lines.iter().filter(|line| is_lit(line)).count() as f32;
    let mut area = ScrollArea::both().id_salt("code").auto_shrink(false);
    let (was_at, offset): (Vec2, f32) = ui.data(|data| data.get_temp(ui.id())).unwrap_or_default();
    let is_at = vec2(top, height);
    if is_at != was_at && (top < offset || bottom > offset + height) {
        area = area.vertical_scroll_offset((top.midpoint(bottom) - height / 2.0).max(0.0));
    }
    let area = area.min_scrolled_height(height).max_height(height);
    let shown = area.show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(width, pitch * listing.lines.len() as f32));
        paint_lines(ui, rect, &listing.lines, listing.language, operation, (size, pitch));
    });
    ui.data_mut(|data| data.insert_temp(ui.id(), (is_at, shown.state.offset.y)));
}

fn paint_lines(
    ui: &Ui,
    rect: Rect,
    lines: &[Line],
    language: SourceLanguage,
    operation: Option<Operation>,
    (size, pitch): (f32, f32),
) {
    let lit = lines.iter().filter(|line| line.performs(operation));
    let lit_code: Vec<&str> = lit.map(|line| line.code.trim()).collect();
    for (number, line) in lines.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(0.0, pitch * number as f32),
            vec2(rect.width(), pitch),
        );
        if !ui.is_rect_visible(row) {
            continue;
        }
        if line.performs(operation) {
            ui.painter().rect_filled(row, 0.0, theme::lit_line(ui, theme::of(ui).gold));
            ui.painter().rect_filled(row.with_max_x(row.left() + 3.0), 0.0, theme::of(ui).gold);
        }
        let galley = ui.painter().layout_job(coloured(ui, &line.code, Some(language), size));
        let corner = row.left_center() + vec2(6.0, -galley.size().y / 2.0);
        ui.painter().galley(corner, galley, theme::of(ui).text);
    }
    hud::name(ui, rect, &lit_code.join(" "));
}

/// By the names that the listings give them.
fn variables(state: Option<&SearchState>, shark: &Shark) -> String {
    let values = values(state, shark).into_iter().map(|(name, value)| format!("{name}={value}"));
    values.collect::<Vec<_>>().join("  ")
}

fn values(state: Option<&SearchState>, shark: &Shark) -> Vec<(&'static str, i64)> {
    let mut values = vec![("size", shark.size.into())];
    let Some(state) = state else {
        values.extend([("eaten", shark.towards_next.into()), ("seconds", shark.seconds as i64)]);
        return values;
    };
    let entry = match state.operation {
        Operation::Choose(prey) => Some(prey),
        Operation::Pop(_) | Operation::Push(..) | Operation::Refuse(..) => state.current,
        _ => None,
    };
    match entry {
        Some(QueueEntry { distance, cell }) => {
            values.extend([
                ("dist", distance.into()),
                ("r", cell.row.into()),
                ("c", cell.col.into()),
            ]);
        }
        None => values.extend([("row", shark.cell.row.into()), ("col", shark.cell.col.into())]),
    }
    if let Some(next) = state.neighbour() {
        // Past the top or the left edge, a program has -1.
        values
            .extend([("nr", next.row.cast_signed().into()), ("nc", next.col.cast_signed().into())]);
    }
    values
}
