//! Opaque pixels to draw shapes and art on.

use std::collections::HashMap;

use emath::{Pos2, Vec2, pos2, vec2};
use resvg::tiny_skia::{
    Color, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::{
    Art, Primitive,
    palette::{Rgb, Tint},
};

/// Pixels from the left and from the top.
pub type Point = (i32, i32);

/// A rectangle of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn rect(self) -> emath::Rect {
        let corner = pos2(self.left as f32, self.top as f32);
        emath::Rect::from_min_size(corner, vec2(self.width as f32, self.height as f32))
    }

    pub fn centre(self) -> Point {
        (self.left + self.width / 2, self.top + self.height / 2)
    }

    pub fn moved_right(self, by: i32) -> Self {
        Self { left: self.left + by, ..self }
    }
}

/// It rasterises each piece of art only once for each size.
pub struct Canvas {
    pub pixels: Pixmap,
    stamps: HashMap<(Art, i32), Pixmap>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let pixels = Pixmap::new(width as u32, height as u32).expect("a picture is never empty");
        Self { pixels, stamps: HashMap::new() }
    }

    pub fn clear(&mut self, rgb: Rgb) {
        self.pixels.fill(colour(rgb));
    }

    pub fn square(&mut self, (left, top): Point, side: i32, Tint { colour, opacity }: Tint) {
        let mut paint = Paint { anti_alias: false, ..paint(colour) };
        paint.shader.apply_opacity(opacity);
        if let Some(rect) = Rect::from_xywh(left as f32, top as f32, side as f32, side as f32) {
            self.pixels.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    /// A rectangle with round corners.
    pub fn plate(&mut self, area: Area, rgb: Rgb) {
        let rect = area.rect();
        if let Some(path) = rounded(rect, rect.size().min_elem() / 4.0) {
            let whole = Transform::identity();
            self.pixels.fill_path(&path, &paint(rgb), FillRule::Winding, whole, None);
        }
    }

    /// Any primitive but text, which needs fonts.
    pub fn draw(&mut self, form: &Primitive, origin: Vec2, rgb: Rgb) {
        let (path, stroke_width) = match *form {
            Primitive::Disc { centre, radius } => {
                (PathBuilder::from_circle(centre.x, centre.y, radius), None)
            }
            Primitive::Circle { centre, radius, width } => {
                (PathBuilder::from_circle(centre.x, centre.y, radius), Some(width))
            }
            Primitive::Frame { rect, rounding, width } => (rounded(rect, rounding), Some(width)),
            Primitive::Line { ends, width } => (through(&ends), Some(width)),
            Primitive::Curve { ref points, width } => (through(points), Some(width)),
            Primitive::Triangle(corners) => (through(&corners), None),
            Primitive::Text { .. } => return,
        };
        let Some(path) = path else { return };
        let paint = paint(rgb);
        let place = Transform::from_translate(origin.x, origin.y);
        match stroke_width {
            Some(width) => {
                let stroke = Stroke { width, ..Stroke::default() };
                self.pixels.stroke_path(&path, &paint, &stroke, place, None);
            }
            None => self.pixels.fill_path(&path, &paint, FillRule::Winding, place, None),
        }
    }

    pub fn stamp(&mut self, art: Art, (x, y): Point, size: i32) {
        let stamp = self.stamps.entry((art, size)).or_insert_with(|| art.draw(size as u32));
        lay(stamp, &mut self.pixels, (x - size / 2, y - size / 2));
    }
}

fn through(points: &[Pos2]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    for point in &points[1..] {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn rounded(rect: emath::Rect, round: f32) -> Option<Path> {
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let mut path = PathBuilder::new();
    path.move_to(left, top + round);
    path.quad_to(left, top, left + round, top);
    path.line_to(right - round, top);
    path.quad_to(right, top, right, top + round);
    path.line_to(right, bottom - round);
    path.quad_to(right, bottom, right - round, bottom);
    path.line_to(left + round, bottom);
    path.quad_to(left, bottom, left, bottom - round);
    path.close();
    path.finish()
}

/// What `draw_pixmap` does, several times faster, because nothing is scaled or turned.
pub fn lay(stamp: &Pixmap, onto: &mut Pixmap, (left, top): Point) {
    let (width, height) = (onto.width() as i32, onto.height() as i32);
    let (first, end) = (left.max(0), width.min(left + stamp.width() as i32));
    if first >= end {
        return;
    }
    let (below, _) = onto.data_mut().as_chunks_mut::<4>();
    let (above, _) = stamp.data().as_chunks::<4>();
    for (y, row) in (top..height).zip(above.chunks(stamp.width() as usize)) {
        if y < 0 {
            continue;
        }
        let line = &mut below[(y * width + first) as usize..(y * width + end) as usize];
        for (under, over) in line.iter_mut().zip(&row[(first - left) as usize..]) {
            match over[3] {
                0 => {}
                u8::MAX => *under = *over,
                alpha => {
                    for (under, over) in under.iter_mut().zip(over) {
                        let showing = (u16::from(*under) * u16::from(u8::MAX - alpha) + 127) / 255;
                        *under = over.saturating_add(showing as u8);
                    }
                }
            }
        }
    }
}

pub fn paint(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::PixmapPaint;

    use super::*;

    #[test]
    fn laying_a_stamp_is_drawing_it_even_over_an_edge() {
        let stamp = Art::BABY.draw(20);
        for (left, top) in [(3, 4), (-7, -9), (22, 25), (-40, 0), (0, 40)] {
            let mut canvas = Canvas::new(30, 30);
            canvas.clear([20, 90, 140]);
            let mut drawn = canvas.pixels.clone();
            let plain = PixmapPaint::default();
            drawn.draw_pixmap(left, top, stamp.as_ref(), &plain, Transform::identity(), None);
            lay(&stamp, &mut canvas.pixels, (left, top));
            let mut pairs = canvas.pixels.data().iter().zip(drawn.data());
            assert!(pairs.all(|(laid, drawn)| laid.abs_diff(*drawn) <= 1), "{left} {top}");
        }
    }
}
