//! A part of a picture of the sea, and the water, light and plants that go into it.

use std::ops::Range;

use emath::{Pos2, Rangef, Rect, pos2, vec2};
use resvg::tiny_skia::{PathBuilder, Pixmap, Transform};

use crate::art::{
    Art, Look,
    canvas::{Area, Canvas},
    palette::{self, INK, Rgb},
    sheets::{self, BACKDROP, SCENERY},
};

pub const SUNLIGHT: Rgb = [0xe8, 0xfb, 0xff];

/// Its methods take points of the whole picture, and paint what falls within `area`.
pub struct Painting {
    pub canvas: Canvas,
    pub area: Area,
    pub look: Look,
    /// The size of a plant, by which all scenery is measured.
    pub unit: f32,
    /// The point that scenery is counted from, so that it moves with a board.
    pub anchor: Pos2,
}

/// From 0 to 1, and always the same for the same three numbers.
pub fn chance(first: i32, second: i32, purpose: u32) -> f32 {
    let seed = u64::from(first as u32) << 32 | u64::from(second as u32);
    let mut random =
        oorandom::Rand32::new_inc(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), purpose.into());
    random.rand_u32();
    random.rand_float()
}

/// The gentle rise and fall of the ground, at most 0.13 either way.
pub fn swell(along: f32) -> f32 {
    0.08 * (1.3 * along + 1.0).sin() + 0.05 * (3.1 * along).sin()
}

/// `amount` runs from 0 to 255.
pub fn blend(pixel: &mut [u8; 4], colour: Rgb, amount: u8) {
    let amount = u32::from(amount);
    for (own, other) in pixel.iter_mut().zip(colour) {
        *own = ((u32::from(*own) * (255 - amount) + u32::from(other) * amount + 127) / 255) as u8;
    }
}

impl Painting {
    pub fn new(area: Area, look: Look, unit: f32, anchor: Pos2) -> Self {
        Self { canvas: Canvas::new(area.width, area.height), area, look, unit, anchor }
    }

    pub fn finish(self) -> Pixmap {
        self.canvas.pixels
    }

    pub fn bounds(&self) -> Rect {
        self.area.rect()
    }

    /// The rows of pixels between those heights.
    fn rows(&self, between: Rangef) -> Range<i32> {
        let bottom = self.area.top + self.area.height;
        (between.min.round() as i32).max(self.area.top)..(between.max.round() as i32).min(bottom)
    }

    /// The pixels of row `y` between those points.
    fn span(&mut self, y: i32, left: f32, right: f32) -> &mut [[u8; 4]] {
        let Area { width, top, .. } = self.area;
        let [first, end] =
            [left, right].map(|x| (x.round() as i32 - self.area.left).clamp(0, width));
        let (pixels, _) = self.canvas.pixels.data_mut().as_chunks_mut::<4>();
        let start = (y - top) * width;
        &mut pixels[(start + first) as usize..(start + end.max(first)) as usize]
    }

    fn fill(&mut self, y: i32, left: f32, right: f32, [red, green, blue]: Rgb) {
        self.span(y, left, right).fill([red, green, blue, u8::MAX]);
    }

    fn tint(&mut self, y: i32, left: f32, right: f32, colour: Rgb, opacity: f32) {
        for pixel in self.span(y, left, right) {
            blend(pixel, colour, (opacity * 255.0) as u8);
        }
    }

    /// Covers everything. The colours run evenly from the top of `sea` to its bottom.
    pub fn open_sea(&mut self, sea: Rect, colours: &[Rgb]) {
        let all = self.bounds();
        for y in self.rows(all.y_range()) {
            let depth = ((y as f32 - sea.top()) / sea.height()).clamp(0.0, 1.0);
            let place = depth * (colours.len() - 1) as f32;
            let [above, below] = [place.floor(), place.ceil()].map(|place| colours[place as usize]);
            self.fill(y, all.left(), all.right(), palette::mix(above, below, place.fract()));
        }
    }

    /// What is far away. It stands on the bottom of `sea`, and covers its width.
    pub fn scenery(&mut self, sea: Rect) {
        let drawn = vec2(SCENERY.size().width(), SCENERY.size().height());
        let scale = (sea.size() / drawn).max_elem();
        let corner = sea.center_bottom() - vec2(0.5, 1.0) * drawn * scale - self.bounds().min;
        let place = Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y);
        resvg::render(&BACKDROP, place, &mut self.canvas.pixels.as_mut());
        sheets::draw_group(&mut self.canvas.pixels, &SCENERY, self.look.scenery, place);
    }

    /// A board's water, faintly chequered so that steps can be counted. It reaches under the stone.
    pub fn chequer(&mut self, board: Rect, side: f32) {
        let water = board.expand(0.1 * side + 1.0);
        let seen = water.intersect(self.bounds());
        let cols = ((seen.left() - board.left()) / side).floor() as i32
            ..=((seen.right() - board.left()) / side) as i32;
        let [top, bottom] = self.look.water;
        for y in self.rows(water.y_range()) {
            let below = y as f32 + 0.5 - board.top();
            let colour = palette::mix(top, bottom, (below / board.height()).clamp(0.0, 1.0));
            self.fill(y, water.left(), water.right(), colour);
            let row = (below / side).floor() as i32;
            for col in cols.clone().filter(|col| (row + col) % 2 != 0) {
                let left = board.left() + col as f32 * side;
                let right = (left + side).min(water.right());
                self.fill(y, left.max(water.left()), right, palette::mix(colour, INK, 0.075));
            }
        }
    }

    /// They slant down from the top of `view`, and fade on the way.
    pub fn sunbeams(&mut self, view: Rect) {
        let reach = view.width().max(0.8 * view.height());
        for y in self.rows(view.y_range()) {
            let depth = (y as f32 - view.top()) / view.height();
            let opacity = 0.12 * self.look.sunlight * (1.0 - depth).powi(2);
            for (start, width) in
                [(-0.36, 0.05), (-0.2, 0.02), (-0.02, 0.07), (0.2, 0.03), (0.36, 0.06)]
            {
                let left = view.center().x + start * reach - 0.3 * depth * view.height();
                self.tint(y, left, left + width * reach * (1.0 + depth), SUNLIGHT, opacity);
            }
        }
    }

    pub fn grid(&mut self, board: Rect, side: f32, colour: Rgb) {
        let width = (side * 0.02).round().max(1.0);
        let lines =
            |length: f32| (0..=(length / side).round() as i32).map(|line| line as f32 * side);
        for down in lines(board.height()) {
            let top = board.top() + down - (width / 2.0).floor();
            for y in self.rows(Rangef::new(top, top + width)) {
                self.tint(y, board.left(), board.right(), colour, 0.16);
            }
        }
        for y in self.rows(board.y_range()) {
            for across in lines(board.width()) {
                let left = board.left() + across - (width / 2.0).floor();
                self.tint(y, left, left + width, colour, 0.16);
            }
        }
    }

    /// The steps of that length, counted from the anchor, that are in or near what is painted.
    fn steps_across(&self, step: f32) -> Range<i32> {
        let near = self.bounds().expand(self.unit);
        let [first, last] = [near.left(), near.right()].map(|x| (x - self.anchor.x) / step);
        first.floor() as i32..last.ceil() as i32 + 1
    }

    /// The same for squares of one unit, by row and column.
    pub fn squares(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let near = self.bounds().expand(self.unit);
        let [first, last] = [near.top(), near.bottom()].map(|y| (y - self.anchor.y) / self.unit);
        let cols = self.steps_across(self.unit);
        (first.floor() as i32..=last as i32)
            .flat_map(move |row| cols.clone().map(move |col| (row, col)))
    }

    /// All that is below the ground, whose height at each point `ground` gives.
    pub fn outline_ground(&self, path: &mut PathBuilder, ground: impl Fn(f32) -> f32) {
        let step = (self.unit / 20.0).max(2.0);
        let xs: Vec<f32> =
            self.steps_across(step).map(|at| self.anchor.x + at as f32 * step).collect();
        let depths = xs.iter().map(|&x| ground(x)).fold(self.bounds().bottom(), f32::max);
        path.move_to(xs[0], depths + self.unit);
        for &x in &xs {
            path.line_to(x, ground(x));
        }
        path.line_to(xs[xs.len() - 1], depths + self.unit);
        path.close();
    }

    /// Wherever the ground is level enough.
    pub fn plant_along(&mut self, ground: impl Fn(f32) -> f32) {
        let step = 0.36 * self.unit;
        for place in self.steps_across(step) {
            let x = self.anchor.x + (place as f32 + 0.6 * chance(place, 0, 7)) * step;
            let [left, right] = [-0.4, 0.4].map(|aside| ground(x + aside * step));
            let is_in_a_thicket = chance(place.div_euclid(3), 0, 8) < 0.7;
            if is_in_a_thicket && chance(place, 0, 9) < 0.8 && (left - right).abs() < 0.5 * step {
                let kind = self.look.plants[(chance(place, 0, 10) * 3.0) as usize];
                let size = [0.42, 0.6, 0.85][(chance(place, 0, 11) * 3.0) as usize];
                self.plant(kind, pos2(x, left.max(right) + 0.05 * self.unit), size * self.unit);
            }
        }
    }

    pub fn plant(&mut self, id: &'static str, root: Pos2, height: f32) {
        let centre = (root - vec2(0.0, height / 2.0)).round();
        if self.bounds().expand(height).contains(centre) {
            let within = (centre.x as i32 - self.area.left, centre.y as i32 - self.area.top);
            self.canvas.stamp(Art::Plant(id), within, (height as i32).max(1));
        }
    }
}
