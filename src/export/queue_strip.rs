//! The queue as a strip of entries, with the next to be popped on the left.

use super::{
    lettering::{Lettering, Style},
    pops::QueueSnapshot,
};
use crate::{
    art::{
        Colours, Phrase, Wording,
        canvas::{Area, Canvas},
    },
    rules::{Cell, Position, QueueEntry},
};

/// The queue, drawn as a row of cells under the board.
pub struct QueueStrip<'a> {
    pub queue: &'a QueueSnapshot,
    pub position: &'a Position,
    pub area: Area,
    pub em: i32,
    pub colours: &'a Colours,
}

impl QueueStrip<'_> {
    pub fn paint(&self, canvas: &mut Canvas, lettering: &mut Lettering, wording: &dyn Wording) {
        let Self { queue, area, em, .. } = *self;
        let label = Style::plain((em * 8 / 10).max(10), self.colours.muted);
        let middle = area.top + em * 6 / 10;
        let length = wording.phrase(&Phrase::Queued(queue.entries.as_ref().map(Vec::len)));
        lettering.write(canvas, &length, (area.left, middle), label);
        let pushes = wording.phrase(&Phrase::Pushes(queue.pushes));
        let left = area.left + area.width - lettering.width(&pushes, label);
        lettering.write(canvas, &pushes, (left, middle), label);

        let head = em * 14 / 10;
        let row = Area { top: area.top + head, height: area.height - head, ..area };
        self.entries(canvas, lettering, wording, row);
    }

    fn entries(
        &self,
        canvas: &mut Canvas,
        lettering: &mut Lettering,
        wording: &dyn Wording,
        row: Area,
    ) {
        let Position { board, shark, .. } = self.position;
        let entries = self.queue.entries.as_deref().unwrap_or_default();
        let name = Style::bold((self.em * 85 / 100).max(10), self.colours.text);
        let note = Style::plain((self.em * 65 / 100).max(9), self.colours.aqua);
        let extent = board.extent();
        let last_cell = Cell::new(extent.rows - 1, extent.cols - 1).to_string();
        let far = wording.phrase(&Phrase::Distance(u32::from(extent.rows + extent.cols)));
        let gap = self.em / 4;
        let widest = lettering.width(&last_cell, name).max(lettering.width(&far, note));
        let slots = ((row.width + gap) / (widest + 3 * gap)).max(2);
        let pitch = (row.width + gap) / slots;
        let slot =
            |place: usize| Area { width: pitch - gap, ..row }.moved_right(place as i32 * pitch);

        let slots = slots as usize;
        let shown = if entries.len() > slots { slots - 1 } else { entries.len() };
        for (place, &QueueEntry { distance, cell }) in entries[..shown].iter().enumerate() {
            let is_food = distance > 0 && shark.food_in(board[cell]).is_some();
            let name = Style {
                colour: if is_food { self.colours.gold } else { self.colours.text },
                ..name
            };
            let (x, y) = slot(place).centre();
            canvas.plate(slot(place), self.colours.card);
            lettering.centre(canvas, &cell.to_string(), (x, y - row.height / 6), name);
            let distance = wording.phrase(&Phrase::Distance(distance));
            lettering.centre(canvas, &distance, (x, y + row.height / 4), note);
        }
        if shown < entries.len() {
            let more = format!("+{}", entries.len() - shown);
            lettering.centre(
                canvas,
                &more,
                slot(shown).centre(),
                Style { colour: self.colours.muted, ..name },
            );
        }
    }
}
