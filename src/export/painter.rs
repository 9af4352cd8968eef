//! One frame of an exported picture: its boards, and the words and figures round them.

use emath::Vec2;
use resvg::tiny_skia::Pixmap;

use super::{
    Animation, code,
    frames::FramesOfSecond,
    layout::PictureLayout,
    lettering::{Lettering, Style},
    queue_strip::QueueStrip,
};
use crate::{
    art::{
        Fonts, Phrase, Primitive, Shape, Theme, Wording,
        canvas::{self, Area, Canvas},
        palette::{self, Rgb},
        scene::Squares,
        seascape::Seascape,
    },
    lessons::Listing,
    rules::{Cell, Extent, Position, Shark},
};

/// The colours of flat ground and of text, where a near miss would show.
pub fn flat_colours(theme: Theme) -> [Rgb; 8] {
    let own = theme.colours();
    [own.panel, own.inverse, own.card, own.text, own.muted, own.gold, own.coral, own.aqua]
}

/// Draws the frames of an export as pixels.
pub struct Painter<'a> {
    layout: PictureLayout,
    theme: Theme,
    title: &'a str,
    listing: Option<Listing>,
    /// One for each board, or none.
    headings: Vec<(Phrase, Rgb)>,
    wording: &'a dyn Wording,
    /// What is the same in every frame.
    background: Pixmap,
    canvas: Canvas,
    lettering: Lettering<'a>,
}

impl<'a> Painter<'a> {
    pub fn new(
        layout: PictureLayout,
        animation: &'a Animation,
        wording: &'a dyn Wording,
        fonts: &'a Fonts,
    ) -> Self {
        let canvas = Canvas::new(layout.width, layout.height);
        let theme = animation.options.theme;
        let background = background(&layout, animation.run.start(), theme);
        Self {
            layout,
            theme,
            title: animation.options.title.as_deref().unwrap_or_default(),
            listing: animation.listing(),
            headings: animation.headings(),
            wording,
            background,
            canvas,
            lettering: Lettering::new(fonts),
        }
    }

    /// That frame of each board's frames.
    pub fn paint(&mut self, boards: &[FramesOfSecond], frame: usize) -> &Pixmap {
        self.canvas.pixels.data_mut().copy_from_slice(self.background.data());
        if let Some(area) = self.layout.title {
            let style = Style::bold(self.layout.em * 13 / 10, self.theme.colours().text);
            self.lettering.paragraph(&mut self.canvas, self.title, area, style);
        }
        for (column, frames) in boards.iter().enumerate() {
            self.column(column, frames, frame);
        }
        if let (Some(area), Some(listing)) = (self.layout.code, &self.listing) {
            let operation = boards[0].frame(frame).operation;
            code::paint(&mut self.canvas, area, listing, operation, self.theme.colours());
        }
        &self.canvas.pixels
    }

    fn column(&mut self, column: usize, frames: &FramesOfSecond, frame: usize) {
        let layout = self.layout;
        let shift = column as i32 * layout.stride;
        let frame = frames.frame(frame);
        let position = &frames.scene.position;
        let squares = layout.squares.moved_right(shift);
        if let Some(area) = layout.heading {
            let (heading, colour) = self.headings[column].clone();
            self.say(
                &heading,
                area.moved_right(shift),
                Style::bold(layout.em * 11 / 10, self.theme.recolour(colour)),
            );
        }
        self.figures(&position.shark, layout.figures.moved_right(shift));
        if let Some(size) = layout.coordinates {
            self.coordinates(
                squares,
                position.board.extent(),
                Style::plain(size, self.theme.colours().text),
            );
        }
        squares.paint(&mut self.canvas, &frames.scene, &frame.tints);
        let origin = Vec2::new(squares.corner.0 as f32, squares.corner.1 as f32);
        for shape in frame.marks.iter().flat_map(|mark| mark.shapes(squares.side as f32)) {
            self.shape(origin, shape);
        }
        if let (Some(area), Some(queue)) = (layout.queue, &frame.queue) {
            let strip = QueueStrip {
                queue,
                position,
                area: area.moved_right(shift),
                em: layout.em,
                colours: self.theme.colours(),
            };
            strip.paint(&mut self.canvas, &mut self.lettering, self.wording);
        }
        if let (Some(area), Some(caption)) = (layout.caption, &frame.caption) {
            let colour = self.theme.recolour(if caption.accent() == palette::CORAL {
                palette::CORAL
            } else {
                palette::TEXT
            });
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
            self.canvas.plate(card, self.theme.colours().card);
            let middle = card.centre().1;
            let (name, figure) = (self.wording.phrase(&name), figure.to_string());
            let mut small = Style::plain(em * 9 / 10, self.theme.colours().muted);
            let mut large = Style::bold(em * 5 / 4, self.theme.colours().text);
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

    /// `origin` is the board's top left corner.
    fn shape(&mut self, origin: Vec2, Shape { form, colour }: Shape) {
        let colour = self.theme.recolour(colour);
        let Primitive::Text { point, corner, text, size } = form else {
            self.canvas.draw(&form, origin, colour);
            return;
        };
        let style = Style::bold(size as i32, colour);
        let (width, height) = (self.lettering.width(&text, style), style.size * 6 / 5);
        let place = corner.anchor_size(point + origin, Vec2::new(width as f32, height as f32));
        let plate = Area {
            left: place.left() as i32 - 2,
            top: place.top() as i32,
            width: width + 4,
            height,
        };
        self.canvas.plate(plate, self.theme.colours().inverse);
        self.lettering.centre(&mut self.canvas, &text, plate.centre(), style);
    }
}

/// A seascape round each board, between bands of plain ground for the words.
fn background(layout: &PictureLayout, start: &Position, theme: Theme) -> Pixmap {
    let mut background = Canvas::new(layout.width, layout.height);
    background.clear(theme.colours().panel);
    for left in (0..layout.width).step_by(layout.stride as usize).take(layout.boards as usize) {
        let area = Area { left, width: layout.sea.width - left, ..layout.sea };
        let seascape = layout.squares.moved_right(left).seascape(start, layout.sea, true);
        let seascape = Seascape { is_pale: theme == Theme::Light, ..seascape };
        canvas::lay(&seascape.paint(&start.board, area), &mut background.pixels, (left, area.top));
    }
    background.pixels
}
