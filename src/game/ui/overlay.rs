//! Paints marks over a board in the window, and tells what a hovered cell holds.

use bevy_egui::egui::{self, Align2, Area, FontId, Stroke, StrokeKind, Ui, Vec2};

use super::{board::BoardWidget, theme, widgets};
use crate::{
    art::{Mark, Primitive, SMALLEST_LABELLED, SearchShown, Shape, palette},
    i18n::HasWords,
    rules::{Cell, Shark, Terrain},
};

impl BoardWidget {
    pub fn mark(&self, mark: Mark) {
        let origin = self.bounds().min.to_vec2();
        for shape in mark.shapes(self.side()) {
            self.paint(origin, shape);
        }
    }

    pub fn mark_all(&self, marks: Vec<Mark>) {
        for mark in marks {
            self.mark(mark);
        }
    }

    pub fn mark_search(&self, shown: SearchShown) {
        let has_room = self.side() >= SMALLEST_LABELLED;
        self.mark_all(shown.marks(|cell| has_room && self.shows(cell)));
    }

    /// A game's sea is the same in both themes, and so are the marks on it.
    pub(super) fn ink(&self, ink: palette::Rgb) -> egui::Color32 {
        if self.is_game { theme::colour(ink) } else { theme::ink(self.painter.ctx(), ink) }
    }

    fn paint(&self, origin: Vec2, Shape { form, colour }: Shape) {
        let painter = &self.painter;
        let colour = self.ink(colour);
        let stroke = |width| Stroke::new(width, colour);
        let mut shape = match form {
            Primitive::Disc { centre, radius } => {
                egui::Shape::circle_filled(centre, radius, colour)
            }
            // egui strokes a circle on its outside.
            Primitive::Circle { centre, radius, width } => {
                egui::Shape::circle_stroke(centre, radius - width / 2.0, stroke(width))
            }
            Primitive::Frame { rect, rounding, width } => {
                egui::Shape::rect_stroke(rect, rounding, stroke(width), StrokeKind::Middle)
            }
            Primitive::Line { ends, width } => egui::Shape::line_segment(ends, stroke(width)),
            Primitive::Curve { points, width } => egui::Shape::line(points, stroke(width)),
            Primitive::Triangle(corners) => {
                egui::Shape::convex_polygon(corners.into(), colour, Stroke::NONE)
            }
            Primitive::Text { point, corner, text, size } => {
                let galley = painter.layout_no_wrap(text, FontId::proportional(size), colour);
                let place = corner.anchor_size(point + origin, galley.size());
                painter.rect_filled(place.expand2(Vec2::X * 3.0), 5.0, self.ink(palette::INK));
                widgets::paint_bold(painter, place.min, galley, colour);
                return;
            }
        };
        shape.translate(origin);
        if painter.clip_rect().intersects(shape.visual_bounding_rect()) {
            painter.add(shape);
        }
    }

    /// Tells what the hovered cell holds and how far it is.
    pub fn tell_hovered(&self, terrain: &impl Terrain, shark: &Shark) {
        // A pointer that has been left on the board must not cover what the keys are showing.
        let (has_moved, has_typed) = self.response.ctx.input(|input| {
            let is_a_key =
                |event: &egui::Event| matches!(event, egui::Event::Key { pressed: true, .. });
            (input.pointer.delta() != Vec2::ZERO, input.events.iter().any(is_a_key))
        });
        let is_parked = self.response.ctx.data_mut(|data| {
            let is_parked = data.get_temp_mut_or(egui::Id::new("pointer is parked"), false);
            *is_parked = has_typed || (*is_parked && !has_moved);
            *is_parked
        });
        if is_parked {
            return;
        }
        let Some(cell) = self.hovered().filter(|&cell| terrain.extent().contains(cell)) else {
            return;
        };
        self.mark(Mark::Outline(cell, palette::MUTED));
        let words = self.painter.ctx().words();
        let word = words.cell_with_distance(cell, terrain, shark);
        self.response.clone().on_hover_text_at_pointer(word);
    }

    /// The same for a cell that a finger has picked. `add` may offer something to do with it.
    pub fn tell_picked(
        &self,
        terrain: &impl Terrain,
        shark: &Shark,
        add: impl FnOnce(&mut Ui, Cell),
    ) {
        let Some(cell) =
            self.picked().filter(|&cell| terrain.extent().contains(cell) && self.shows(cell))
        else {
            return;
        };
        self.call_out(cell, |ui| {
            ui.label(ui.words().cell_with_distance(cell, terrain, shark));
            add(ui, cell);
        });
    }

    /// Outlines the cell, and shows a card beside it.
    pub(super) fn call_out(&self, cell: Cell, add: impl FnOnce(&mut Ui)) {
        self.mark(Mark::Outline(cell, palette::TEXT));
        let square = self.square(cell).expand(4.0);
        let is_low = square.center().y > self.response.rect.center().y;
        let (pivot, point) = if is_low {
            (Align2::CENTER_BOTTOM, square.center_top())
        } else {
            (Align2::CENTER_TOP, square.center_bottom())
        };
        let callout = Area::new(self.response.id.with("picked")).pivot(pivot).fixed_pos(point);
        callout.constrain_to(self.response.rect).show(self.painter.ctx(), |ui| {
            theme::floating(ui).inner_margin(10).show(ui, |ui| {
                ui.set_max_width(200.0);
                add(ui);
            });
        });
    }
}
