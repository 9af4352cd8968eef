//! A search's queue as a row of entries, linked with the cells of its board.

use std::ops::Range;

use bevy_egui::egui::{
    Align2, Color32, FontId, Rect, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2,
};

use super::{Fingers, board::BoardWidget, theme, widgets};
use crate::{
    art::{Mark, palette},
    i18n::{HasWords, count, say},
    rules::{Cell, Method, Operation, QueueEntry, SearchState, Terrain},
};

pub const HEIGHT: f32 = 70.0;
const TITLE_HEIGHT: f32 = 22.0;
const PITCH: f32 = 62.0;

/// The search's queue, as a row of cells.
pub struct QueueStrip<'a> {
    pub title: String,
    /// At the far end of the title's line.
    pub figures: String,
    pub entries: &'a [QueueEntry],
    pub has_distances: bool,
    /// The cell that the last operation pushed.
    pub newest: Option<Cell>,
    /// The cell that is leaving the queue, and its colour.
    pub taken: Option<(Cell, Color32)>,
    /// Said in place of the entries, where there are none.
    pub if_empty: String,
}

impl<'a> QueueStrip<'a> {
    /// With no `moment`, the shark is swimming.
    pub fn of_search(ui: &Ui, method: Method, state: Option<&'a SearchState>) -> Self {
        let figures = |state: &SearchState| {
            say!(
                ui,
                "queue-figures",
                pushes = count(state.cost.pushes),
                peak = count(state.cost.peak)
            )
        };
        let if_empty = match state {
            None => "queue-swimming",
            Some(SearchState { queue: None, .. }) => "queue-counted",
            Some(_) => "queue-empty",
        };
        Self {
            title: ui.words().frontier_name(method),
            figures: state.map(figures).unwrap_or_default(),
            entries: state.and_then(|state| state.queue.as_deref()).unwrap_or_default(),
            has_distances: true,
            taken: None,
            newest: state.and_then(|state| match state.operation {
                Operation::Start(entry) | Operation::Push(_, entry) => Some(entry.cell),
                _ => None,
            }),
            if_empty: say!(ui, if_empty),
        }
    }

    /// An entry and its cell light up together, whichever is pointed at. `picked` is the cell that
    /// a finger has picked on the board.
    pub fn show(
        &self,
        ui: &Ui,
        room: Rect,
        board: &BoardWidget,
        picked: Option<Cell>,
        terrain: &impl Terrain,
    ) {
        let room = room.shrink2(vec2(8.0, 0.0)).with_max_y(room.bottom() - 4.0);
        let painter = ui.painter_at(room);
        painter.rect_filled(room, theme::RADIUS, theme::of(ui).panel);
        let (heading, row) =
            room.shrink2(vec2(8.0, 0.0)).split_top_bottom_at_y(room.top() + TITLE_HEIGHT);
        let font = FontId::proportional(13.0);
        let figures = painter.text(
            heading.right_center(),
            Align2::RIGHT_CENTER,
            &self.figures,
            font,
            theme::of(ui).text,
        );
        let title =
            widgets::fitted(&painter, &self.title, 13.0, figures.left() - heading.left() - 8.0, 1);
        painter.galley(
            heading.left_center() - vec2(0.0, title.size().y / 2.0),
            title,
            theme::of(ui).muted,
        );
        if self.entries.is_empty() {
            painter.text(
                row.center(),
                Align2::CENTER_CENTER,
                &self.if_empty,
                FontId::proportional(theme::BODY),
                theme::of(ui).muted,
            );
        }

        let response = ui.interact(room, board.response.id.with("queue"), Sense::CLICK);
        let on_board = board.hovered().or(picked);
        let slots = self.slots(
            on_board.or(self.newest).or(self.taken.map(|(cell, _)| cell)),
            (row.width() / PITCH) as usize,
        );
        let square = |slot: usize| {
            Rect::from_min_size(
                row.min + vec2(slot as f32 * PITCH, 0.0),
                vec2(PITCH - 4.0, row.height() - 4.0),
            )
        };
        // A finger's last tap stays where it was, as a pointer does.
        let before = ui.data(|data| data.get_temp(response.id)).flatten();
        let is_kept = Fingers::of(ui).are_in_use && !response.clicked_elsewhere();
        let tapped = response.interact_pointer_pos().or(before).filter(|_| is_kept);
        ui.data_mut(|data| data.insert_temp(response.id, tapped));
        let pointer = response.hover_pos().or(tapped);
        let pointed = slots.iter().enumerate().find_map(|(slot, shown)| match shown {
            QueueSlot::Entry(entry) if pointer.is_some_and(|at| square(slot).contains(at)) => {
                Some(entry.cell)
            }
            _ => None,
        });
        if let Some(cell) = pointed {
            board.mark(Mark::Ring(cell, palette::TEXT));
        }
        let mut names = vec![self.title.clone(), self.figures.clone()];
        for (slot, &shown) in slots.iter().enumerate() {
            names.push(self.paint(ui, square(slot), shown, pointed.or(on_board), terrain));
        }
        if self.entries.is_empty() {
            names.push(self.if_empty.clone());
        }
        names.retain(|name| !name.is_empty());
        widgets::describe(&response, WidgetType::Label, &names.join(" | "));
    }

    /// Where not all fit: the front, and a stretch that ends at `focus` or else at the back.
    fn slots(&self, focus: Option<Cell>, room: usize) -> Vec<QueueSlot> {
        let all = self.entries.len();
        let stretch =
            |places: Range<usize>| self.entries[places].iter().copied().map(QueueSlot::Entry);
        if all <= room.max(4) {
            return stretch(0..all).collect();
        }
        let front = room.max(4) / 2;
        let back = (room.max(4) - front - 2).max(1);
        let focus = self.entries.iter().rposition(|entry| Some(entry.cell) == focus);
        let end = focus
            .filter(|&place| place >= front)
            .map_or(all, |place| (place + 1).max(front + back));
        let gap = |count: usize| (count > 0).then_some(QueueSlot::Gap(count));
        (stretch(0..front).chain(gap(end - back - front)))
            .chain(stretch(end - back..end))
            .chain(gap(all - end))
            .collect()
    }

    /// Gives its text.
    fn paint(
        &self,
        ui: &Ui,
        square: Rect,
        slot: QueueSlot,
        linked: Option<Cell>,
        terrain: &impl Terrain,
    ) -> String {
        let painter = ui.painter();
        let write = |text: &str, down: f32, size: f32, colour| {
            let at = square.center() + vec2(0.0, down);
            painter.text(at, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
        };
        let QueueEntry { distance, cell } = match slot {
            QueueSlot::Entry(entry) => entry,
            QueueSlot::Gap(count) => {
                let text = format!("+{count}");
                write(&text, 0.0, theme::BODY, theme::of(ui).muted);
                return text;
            }
        };
        let taken = self.taken.filter(|taken| taken.0 == cell).map(|(_, colour)| colour);
        let light = taken.or((linked == Some(cell)).then_some(theme::of(ui).aqua));
        painter.rect_filled(square, 6.0, light.unwrap_or(theme::of(ui).raised));
        if self.newest == Some(cell) {
            painter.rect_stroke(
                square,
                6.0,
                Stroke::new(2.0, theme::of(ui).gold),
                StrokeKind::Inside,
            );
        }
        if let Some(fish) = terrain.content(cell).fish() {
            painter.circle_filled(
                square.right_top() + vec2(-4.0, 4.0),
                4.0,
                theme::colour(palette::fish(fish)),
            );
        }
        let name = cell.to_string();
        let size = (110.0 / name.len() as f32).min(16.0).floor();
        let [ink, faint] = if light.is_some() {
            [theme::of(ui).inverse; 2]
        } else {
            [theme::of(ui).text, theme::of(ui).muted]
        };
        write(&name, if self.has_distances { -8.0 } else { 0.0 }, size, ink);
        if self.has_distances {
            write(&say!(ui, "queue-distance", distance = distance), 10.0, 12.0, faint);
        }
        name
    }
}

#[derive(Clone, Copy, Debug)]
enum QueueSlot {
    Entry(QueueEntry),
    /// That many entries for which there is no room.
    Gap(usize),
}
