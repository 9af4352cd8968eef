//! One frame of an exported picture: its boards, and the words and figures round them.

use resvg::tiny_skia::Pixmap;

use super::{
    Fonts, Phrase, Wording,
    canvas::{Area, Canvas},
    layout::Layout,
    lettering::{Lettering, Style},
    palette::{self, CARD, CORAL, GOLD, INK, MUTED, Rgb, TEXT, WAVE},
    scene::{SMALLEST_WITH_NUMBERS, Squares},
    strip::Strip,
    takes::{Slip, Take},
};
use crate::rules::{Cell, Count, Extent, Shark};

/// The colours of flat ground and of text, where a near miss would show.
pub const FLAT_COLOURS: [Rgb; 7] = [palette::SEABED, CARD, TEXT, MUTED, GOLD, CORAL, WAVE];

pub struct Painter<'a> {
    layout: Layout,
    title: &'a str,
    /// One for each board, or none.
    headings: Vec<(Phrase, Rgb)>,
    wording: &'a dyn Wording,
    canvas: Canvas,
    lettering: Lettering<'a>,
}

impl<'a> Painter<'a> {
    pub fn new(
        layout: Layout,
        title: &'a str,
        headings: Vec<(Phrase, Rgb)>,
        wording: &'a dyn Wording,
        fonts: &'a Fonts,
    ) -> Self {
        let canvas = Canvas::new(layout.width, layout.height);
        Self { layout, title, headings, wording, canvas, lettering: Lettering::new(fonts) }
    }

    /// That shot of each board's take.
    pub fn paint(&mut self, takes: &[Take], shot: usize) -> &Pixmap {
        self.canvas.clear(palette::SEABED);
        if let Some(area) = self.layout.title {
            let style = Style::bold(self.layout.em * 13 / 10, TEXT);
            self.lettering.paragraph(&mut self.canvas, self.title, area, style);
        }
        for (column, take) in takes.iter().enumerate() {
            self.column(column, take, shot);
        }
        &self.canvas.pixels
    }

    fn column(&mut self, column: usize, take: &Take, shot: usize) {
        let layout = self.layout;
        let shift = column as i32 * layout.stride;
        let shot = take.shot(shot);
        let position = &take.scene.position;
        let squares = layout.squares.moved_right(shift);
        if let Some(area) = layout.heading {
            let (heading, colour) = self.headings[column].clone();
            self.say(&heading, area.moved_right(shift), Style::bold(layout.em * 11 / 10, colour));
        }
        self.figures(&position.shark, layout.figures.moved_right(shift));
        if let Some(size) = layout.coordinates {
            self.coordinates(squares, position.board.extent(), Style::plain(size, MUTED));
        }
        squares.paint(&mut self.canvas, &take.scene, &shot.wave);
        self.repeats(squares, &shot.repeats);
        if let (Some(area), Some(queue)) = (layout.queue, &shot.queue) {
            let strip = Strip { queue, position, area: area.moved_right(shift), em: layout.em };
            strip.paint(&mut self.canvas, &mut self.lettering, self.wording);
        }
        if let Some(slip) = &shot.slip {
            self.slip(squares, slip);
        }
        if let (Some(area), Some(caption)) = (layout.caption, &shot.caption) {
            let colour = match caption {
                Phrase::Choice(_) => CORAL,
                Phrase::Reason(reason) if reason.overlooked.is_some() => CORAL,
                Phrase::Searching(_) | Phrase::SameSoFar | Phrase::NoDifference => MUTED,
                _ => TEXT,
            };
            self.say(caption, area.moved_right(shift), Style::plain(layout.em, colour));
        }
    }

    fn say(&mut self, phrase: &Phrase, area: Area, style: Style) {
        self.lettering.paragraph(&mut self.canvas, &self.wording.phrase(phrase), area, style);
    }

    /// Each on a card with its name, so that no two numbers can be read as one.
    fn figures(&mut self, shark: &Shark, area: Area) {
        let em = self.layout.em;
        let gap = em / 3;
        let width = (area.width - 2 * gap) / 3;
        let space = em / 2;
        let figures = [
            (Phrase::Size, shark.size.into()),
            (Phrase::Eaten, shark.eaten.into()),
            (Phrase::Seconds, shark.seconds),
        ];
        for (place, (name, figure)) in (0..).zip(figures) {
            let card = Area { width, ..area }.moved_right(place * (width + gap));
            self.canvas.plate(card, CARD);
            let middle = card.centre().1;
            let (name, figure) = (self.wording.phrase(&name), figure.to_string());
            let mut small = Style::plain(em * 9 / 10, MUTED);
            let mut large = Style::bold(em * 5 / 4, TEXT);
            while small.size > 6
                && self.lettering.width(&name, small) + self.lettering.width(&figure, large)
                    > width - 2 * space
            {
                small.size -= 1;
                large.size -= 1;
            }
            let offset = self.lettering.width(&name, small) + space;
            let left = card.centre().0 - (offset + self.lettering.width(&figure, large)) / 2;
            self.lettering.write(&mut self.canvas, &name, (left, middle), small);
            self.lettering.write(&mut self.canvas, &figure, (left + offset, middle), large);
        }
    }

    /// Where the cells are too small for a number each, every second, fifth or tenth gets one.
    fn coordinates(&mut self, squares: Squares, extent: Extent, style: Style) {
        let widest = (extent.rows.max(extent.cols) - 1).to_string();
        let room = self.lettering.width(&widest, style) + style.size / 2;
        let every = [1, 2, 5, 10, 20].into_iter().find(|every| every * squares.side >= room);
        let every = every.unwrap_or(50) as usize;
        let (left, top) = squares.corner;
        for col in (0..extent.cols).step_by(every) {
            let centre = (squares.centre(Cell::new(0, col)).0, top - style.size * 7 / 10);
            self.lettering.centre(&mut self.canvas, &col.to_string(), centre, style);
        }
        for row in (0..extent.rows).step_by(every) {
            let label = row.to_string();
            let start = left - style.size * 4 / 10 - self.lettering.width(&label, style);
            let middle = squares.centre(Cell::new(row, 0)).1;
            self.lettering.write(&mut self.canvas, &label, (start, middle), style);
        }
    }

    fn slip(&mut self, squares: Squares, slip: &Slip) {
        if let Some(cell) = slip.chosen {
            squares.ring(&mut self.canvas, cell, CORAL);
        }
        for (place, &cell) in slip.cells.iter().enumerate().skip(1) {
            self.tag(squares, cell, Corner::TopLeft, &format!("#{place}"), WAVE);
        }
    }

    fn repeats(&mut self, squares: Squares, repeats: &[(Cell, Count)]) {
        for &(cell, pushes) in repeats {
            let times = self.wording.phrase(&Phrase::Times(pushes));
            self.tag(squares, cell, Corner::BottomLeft, &times, CORAL);
        }
    }

    /// A few letters in a corner of a cell, if they can be read there.
    fn tag(&mut self, squares: Squares, cell: Cell, corner: Corner, text: &str, colour: Rgb) {
        const SMALLEST: i32 = 8;
        if squares.side < SMALLEST_WITH_NUMBERS {
            return;
        }
        let inset = squares.side / 20;
        let mut width_at = |size| self.lettering.width(text, Style::bold(size, colour)) + size / 3;
        let mut sizes = SMALLEST..=(squares.side / 5).max(SMALLEST + 1);
        let Some(size) = sizes.rfind(|&size| width_at(size) <= squares.side - inset) else {
            return;
        };
        let (width, height) = (width_at(size), size * 6 / 5);
        let (left, top) = squares.corner_of(cell);
        let top = match corner {
            Corner::TopLeft => top + inset,
            Corner::BottomLeft => top + squares.side - inset - height,
        };
        let plate = Area { left: left + inset, top, width, height };
        self.canvas.plate(plate, INK);
        self.lettering.centre(&mut self.canvas, text, plate.centre(), Style::bold(size, colour));
    }
}

enum Corner {
    TopLeft,
    BottomLeft,
}
