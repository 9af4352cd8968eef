//! The search's program, with the present lines lit and its variables' values.

use bevy::prelude::Commands;
use bevy_egui::egui::{Frame, Rect, RichText, ScrollArea, Sense, Ui, Vec2, WidgetType, vec2};

use crate::{
    art::Icon,
    game::ui::{Button, CopyText, Device, HuntQueryItem, coloured, theme, widgets},
    i18n::say,
    judge::SourceLanguage,
    lessons::{Line, Listing},
    rules::{Method, Operation, QueueEntry, SearchState, Shark},
};

/// The letters of the longest line, and a margin.
const COLUMNS: f32 = 60.0;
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
        let operation = board.state_at().map(|moment| moment.operation);
        following(ui, &listing, operation, height);
    });
    ui.horizontal(|ui| {
        if Button::named_icon(say!(ui, "algorithm-copy"), Icon("copy")).clicked(ui) {
            commands.trigger(CopyText::new(listing.text(), ui.ctx()));
        }
        let values =
            variables(board.state_at(), shark).map(|(name, value)| format!("{name}={value}"));
        let values = values.collect::<Vec<_>>().join("  ");
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(values).monospace().size(14.0).color(theme::GOLD))
        });
    });
}

/// It follows the lit lines when they move, and otherwise leaves the scrolling to the reader.
fn following(ui: &mut Ui, listing: &Listing, operation: Option<Operation>, height: f32) {
    let size = (ui.available_width() / (COLUMNS * LETTER_WIDTH)).min(15.0);
    let pitch = (size * 1.28).round();
    let is_lit = |line: &Line| line.performs(operation);
    let top = pitch * listing.lines.iter().position(is_lit).unwrap_or_default() as f32;
    let bottom = top + pitch * listing.lines.iter().filter(|line| is_lit(line)).count() as f32;
    let mut area = ScrollArea::vertical().id_salt("code").auto_shrink(false);
    let (was_at, offset): (Vec2, f32) = ui.data(|data| data.get_temp(ui.id())).unwrap_or_default();
    let is_at = vec2(top, height);
    if is_at != was_at && (top < offset || bottom > offset + height) {
        area = area.vertical_scroll_offset((top.midpoint(bottom) - height / 2.0).max(0.0));
    }
    let area = area.min_scrolled_height(height).max_height(height);
    let shown = area.show(ui, |ui| lines(ui, listing, operation, size, pitch));
    ui.data_mut(|data| data.insert_temp(ui.id(), (is_at, shown.state.offset.y)));
}

fn lines(ui: &mut Ui, listing: &Listing, operation: Option<Operation>, size: f32, pitch: f32) {
    let whole = vec2(ui.available_width(), pitch * listing.lines.len() as f32);
    let (rect, response) = ui.allocate_exact_size(whole, Sense::hover());
    let mut lit_code = Vec::new();
    for (number, line) in listing.lines.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(0.0, pitch * number as f32),
            vec2(rect.width(), pitch),
        );
        if !ui.is_rect_visible(row) {
            continue;
        }
        if line.performs(operation) {
            ui.painter().rect_filled(row, 0.0, theme::GOLD.gamma_multiply(0.22));
            ui.painter().rect_filled(row.with_max_x(row.left() + 3.0), 0.0, theme::GOLD);
            lit_code.push(line.code.trim());
        }
        let galley = ui.painter().layout_job(coloured(&line.code, Some(listing.language), size));
        let corner = row.left_center() + vec2(6.0, -galley.size().y / 2.0);
        ui.painter().galley(corner, galley, theme::TEXT);
    }
    widgets::describe(&response, WidgetType::Label, &lit_code.join(" "));
}

/// By the names that the listings give them.
fn variables(
    moment: Option<&SearchState>,
    shark: &Shark,
) -> impl Iterator<Item = (&'static str, i64)> {
    let mut values = vec![("size", shark.size.into())];
    let Some(moment) = moment else {
        values.push(("eaten", shark.towards_next.into()));
        return values.into_iter();
    };
    let entry = match moment.operation {
        Operation::Choose(prey) => Some(prey),
        Operation::Pop(_) | Operation::Push(..) | Operation::Refuse(..) => moment.current,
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
    if let Some(next) = moment.neighbour() {
        // Past the top or the left edge, a program has -1.
        values
            .extend([("nr", next.row.cast_signed().into()), ("nc", next.col.cast_signed().into())]);
    }
    values.into_iter()
}
