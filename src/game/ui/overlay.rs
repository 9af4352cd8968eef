//! What is drawn over a board: distances, rings, paths, and the word on a hovered cell.

use std::collections::HashMap;

use bevy_egui::egui::{
    Align2, Area, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2,
};

use super::{board::BoardWidget, theme, widgets};
use crate::{
    game::stage::{Colouring, way_of},
    rules::{Cell, Content, Count, Direction, Hunt, Moment, Operation, Sea, Searcher, Shark},
    words::{Speaks, count},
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

    /// Each pushed cell's distance, or how often it was pushed, and what was last done.
    pub fn operation(&self, moment: &Moment, colouring: Colouring, sea: &impl Sea) {
        let is_legible = |cell| self.side() >= 17.0 && self.shows(cell);
        for (&cell, reached) in moment.cells.iter().filter(|&(&cell, _)| is_legible(cell)) {
            let is_occupied = sea.content(cell) != Content::Water || reached.distance == 0;
            let pushes = format!("×{}", count(reached.pushes));
            let has_room = self.side() >= 4.0 + 6.5 * pushes.chars().count() as f32;
            match colouring {
                Colouring::Heat if has_room => self.tag(cell, &pushes, theme::TEXT, is_occupied),
                Colouring::Heat => {}
                Colouring::Queue if reached.pushes > Count::ONE && has_room => {
                    self.tag(cell, &pushes, theme::CORAL, true);
                }
                Colouring::Queue => {
                    self.tag(cell, &reached.distance.to_string(), theme::TEXT, is_occupied)
                }
            }
            // Waiting in the queue shows by shape as well as by colour.
            if reached.queued > 0 && colouring == Colouring::Queue {
                self.outline_within(cell, theme::TEXT.gamma_multiply(0.8), 1.5);
            }
        }
        let Some(current) = moment.current else { return };
        match (moment.operation, moment.neighbour()) {
            (Operation::Push(..), Some(next)) => self.arrow(current.cell, next, theme::GOLD),
            (Operation::Refuse(way, _), _) => self.barrier(current.cell, way),
            (Operation::Pop(_), _) => {}
            _ => return,
        }
        self.outline_within(current.cell, theme::GOLD, 3.0);
    }

    fn outline_within(&self, cell: Cell, colour: Color32, width: f32) {
        let square = self.square(cell).shrink(self.side() * 0.04);
        self.painter.rect_stroke(
            square,
            self.side() * 0.12,
            Stroke::new(width, colour),
            StrokeKind::Inside,
        );
    }

    /// A cross on that side of the cell.
    fn barrier(&self, cell: Cell, way: Direction) {
        let offset = way_of(way) * self.side() / 2.0;
        let middle = self.centre(cell) + Vec2::new(offset.x, offset.y);
        self.cross_in(
            Rect::from_center_size(middle, Vec2::splat(self.side() * 0.26)),
            theme::CORAL,
        );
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

    /// In a corner, so that the piece can still be seen.
    pub fn cross(&self, cell: Cell, colour: Color32) {
        let size = 0.16 * self.side();
        let centre = self.square(cell).right_top() + Vec2::new(-size, size);
        self.cross_in(Rect::from_center_size(centre, Vec2::splat(size)), colour);
    }

    fn cross_in(&self, square: Rect, colour: Color32) {
        let width = (self.side() * 0.06).max(1.5);
        for stroke in [Stroke::new(width + 3.0, theme::INK), Stroke::new(width, colour)] {
            self.painter.line_segment([square.left_top(), square.right_bottom()], stroke);
            self.painter.line_segment([square.right_top(), square.left_bottom()], stroke);
        }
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

    /// The way that a run has come, with arrows. `lane` keeps two trails apart: -1 and 1 are either
    /// side of the middle of the cells.
    pub fn trail(&self, from: Cell, steps: &[Direction], colour: Color32, lane: f32) {
        const MOST_STEPS: usize = 3000;
        let steps = &steps[..steps.len().min(MOST_STEPS)];
        let side = self.side();
        let stroke = Stroke::new((side * 0.04).clamp(1.0, 3.5), colour);
        let mut visits: HashMap<Cell, u8> = HashMap::new();
        // Each time that it comes back to a cell it is a little farther out, so a way swum twice shows twice.
        let mut point_in = |cell: Cell| {
            let earlier = visits.entry(cell).or_default();
            let outwards = 0.2 + 0.08 * f32::from(*earlier);
            *earlier = (*earlier + 1) % 3;
            self.centre(cell) + Vec2::splat(side * lane * outwards)
        };
        let mut before = point_in(from);
        for cell in from.along(steps) {
            let point = point_in(cell);
            self.painter.line_segment([before, point], stroke);
            if side >= 20.0 {
                self.arrowhead(before.lerp(point, 0.6), point - before, 3.0 * stroke.width, colour);
            }
            before = point;
        }
    }

    pub fn arrow(&self, from: Cell, to: Cell, colour: Color32) {
        let way = self.centre(to) - self.centre(from);
        let inset = way.normalized() * self.side() * 0.25;
        let width = (self.side() * 0.07).max(2.0);
        let tip = self.centre(to) - inset;
        self.painter.line_segment([self.centre(from) + inset, tip], Stroke::new(width, colour));
        self.arrowhead(tip + way.normalized() * 2.0 * width, way, 3.2 * width, colour);
    }

    fn arrowhead(&self, tip: Pos2, way: Vec2, length: f32, colour: Color32) {
        let back = way.normalized() * length;
        let corners = vec![tip, tip - back - back.rot90() * 0.6, tip - back + back.rot90() * 0.6];
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    /// What the rival is after, and how it means to get there.
    pub fn rivals_plan(&self, rival: &Shark, hunt: &Hunt, sea: &impl Sea) {
        if let Some(prey) = &hunt.prey {
            self.path(rival.cell, &prey.path, sea, theme::CORAL);
            self.outline(prey.cell(), theme::CORAL);
        }
    }

    /// Tells what the hovered cell holds and how far it is.
    pub fn tell_hovered(&self, sea: &impl Sea, shark: &Shark) {
        let Some(cell) = self.hovered().filter(|&cell| sea.extent().contains(cell)) else { return };
        let path = Searcher::default().path_to(sea, shark, cell);
        self.outline(cell, theme::TEXT.gamma_multiply(0.7));
        let words = self.painter.ctx().words();
        let word = words.cell(cell, sea.content(cell), shark, path.as_ref().map(Vec::len));
        self.response.clone().on_hover_text_at_pointer(word);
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
