//! What is drawn over a board: distances, rings, paths, and the word on a hovered cell.

use bevy_egui::egui::{Align2, Area, Color32, FontId, Stroke, StrokeKind, Ui, Vec2};

use super::{board::BoardWidget, theme, widgets};
use crate::{
    rules::{Cell, Content, Direction, Hunt, Sea, Searcher, Shark},
    words::Speaks,
};

impl BoardWidget {
    /// In the corner of each cell, where no fish or path covers them.
    pub fn distances(&self, hunt: &Hunt, radius: usize, sea: &impl Sea) {
        if self.side() < 17.0 {
            return;
        }
        for (cell, distance) in hunt.within(radius).skip(1).filter(|&(cell, _)| self.shows(cell)) {
            self.tag(cell, &distance.to_string(), theme::TEXT, sea.content(cell) != Content::Water);
        }
    }

    /// Over a fish it needs a plate to be read.
    pub fn tag(&self, cell: Cell, text: &str, colour: Color32, on_plate: bool) {
        let font = FontId::proportional((self.side() * 0.22).clamp(10.0, 20.0).round());
        let corner = self.square(cell).min + Vec2::new(0.1, 0.05) * self.side();
        let galley = self.painter.layout_no_wrap(text.into(), font, colour);
        if on_plate {
            let plate = Align2::LEFT_TOP.anchor_size(corner, galley.size()).expand2(Vec2::X * 2.5);
            self.painter.rect_filled(plate, 4.0, theme::INK.gamma_multiply(0.85));
        }
        widgets::paint_bold(&self.painter, corner, galley, colour);
    }

    pub fn ring(&self, cell: Cell, colour: Color32) {
        let radius = (self.side() * 0.47).max(6.0);
        let width = (self.side() * 0.045).max(1.5);
        self.painter.circle_stroke(self.centre(cell), radius, Stroke::new(width + 2.0, theme::INK));
        self.painter.circle_stroke(self.centre(cell), radius + 1.0, Stroke::new(width, colour));
    }

    pub fn outline(&self, cell: Cell, colour: Color32) {
        let stroke = Stroke::new(2.0, colour);
        self.painter.rect_stroke(self.square(cell), self.side() * 0.14, stroke, StrokeKind::Middle);
    }

    /// A dotted line that keeps clear of the shark and of the digits of fish.
    pub fn path(&self, from: Cell, steps: &[Direction], sea: &impl Sea, colour: Color32) {
        let radius = (self.side() * 0.055).max(1.2);
        let mut before = from;
        for cell in from.along(steps) {
            if self.shows(cell) {
                let dots = [(0.5, true), (1.0, sea.content(cell) == Content::Water)];
                for (share, _) in dots.into_iter().filter(|&(_, clear)| clear) {
                    let centre = self.centre(before).lerp(self.centre(cell), share);
                    self.painter.circle(
                        centre,
                        radius,
                        colour,
                        Stroke::new(radius / 3.0, theme::INK),
                    );
                }
            }
            before = cell;
        }
    }

    /// Tells what the hovered cell holds and how far it is, and gives the way there.
    pub fn tell_hovered(&self, sea: &impl Sea, shark: &Shark) -> Option<Vec<Direction>> {
        let cell = self.hovered().filter(|&cell| sea.extent().contains(cell))?;
        let path = Searcher::default().path_to(sea, shark, cell);
        self.outline(cell, theme::TEXT.gamma_multiply(0.7));
        let words = self.painter.ctx().words();
        let word = words.cell(cell, sea.content(cell), shark, path.as_ref().map(Vec::len));
        self.response.clone().on_hover_text_at_pointer(word);
        path
    }

    /// The same for a cell that a finger has picked. `add` may offer something to do with it.
    pub fn tell_picked(&self, sea: &impl Sea, shark: &Shark, add: impl FnOnce(&mut Ui, Cell)) {
        let Some(cell) =
            self.picked().filter(|&cell| sea.extent().contains(cell) && self.shows(cell))
        else {
            return;
        };
        let distance = Searcher::default().path_to(sea, shark, cell).map(|path| path.len());
        self.outline(cell, theme::TEXT);
        let square = self.square(cell).expand(4.0);
        let is_low = square.center().y > self.response.rect.center().y;
        let (pivot, point) = if is_low {
            (Align2::CENTER_BOTTOM, square.center_top())
        } else {
            (Align2::CENTER_TOP, square.center_bottom())
        };
        let callout = Area::new(self.response.id.with("picked")).pivot(pivot).fixed_pos(point);
        callout.constrain_to(self.response.rect).show(self.painter.ctx(), |ui| {
            theme::floating().inner_margin(10).show(ui, |ui| {
                ui.set_max_width(200.0);
                ui.label(ui.words().cell(cell, sea.content(cell), shark, distance));
                add(ui, cell);
            });
        });
    }
}
