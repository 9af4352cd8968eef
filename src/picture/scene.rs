//! A whole board as one picture, with no window.

use std::collections::HashMap;

use resvg::tiny_skia::{Color, Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::{
    Art,
    palette::{self, Rgb},
};
use crate::rules::{Cell, Position};

/// Below this many pixels a cell is a dot of colour.
const SMALLEST_DETAIL: u32 = 7;

/// Draws boards at one size of cell, and rasterises each piece of art only once.
pub struct Painter {
    cell: u32,
    stamps: HashMap<(Art, u32), Pixmap>,
}

impl Painter {
    pub fn new(cell: u32) -> Self {
        Self { cell: cell.max(1), stamps: HashMap::new() }
    }

    pub fn board(&mut self, position: &Position) -> Pixmap {
        let Position { board, shark } = position;
        let extent = board.extent();
        let [width, height] = [extent.cols, extent.rows].map(|side| u32::from(side) * self.cell);
        let mut canvas = Pixmap::new(width, height).expect("a board has at least one cell");
        canvas.fill(colour(palette::SEABED));
        for (cell, &content) in board.iter() {
            let water = palette::water(cell, extent);
            if self.cell < SMALLEST_DETAIL {
                self.square(&mut canvas, cell, palette::dot(content, water), 0.0);
                continue;
            }
            self.square(&mut canvas, cell, water, (self.cell as f32 / 40.0).max(0.5));
            if let Some(art) = Art::occupant(cell, content, None) {
                self.stamp(&mut canvas, art, cell, self.cell);
            }
        }
        let length = self.cell.max(SMALLEST_DETAIL) as f32 * 1.1;
        self.stamp(&mut canvas, Art::Shark, shark.cell, length as u32);
        canvas
    }

    fn square(&self, canvas: &mut Pixmap, cell: Cell, rgb: Rgb, inset: f32) {
        let side = self.cell as f32;
        let (x, y) = (f32::from(cell.col) * side + inset, f32::from(cell.row) * side + inset);
        let mut paint = Paint::default();
        paint.set_color(colour(rgb));
        if let Some(rect) = Rect::from_xywh(x, y, side - 2.0 * inset, side - 2.0 * inset) {
            canvas.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    fn stamp(&mut self, canvas: &mut Pixmap, art: Art, cell: Cell, size: u32) {
        let stamp = self.stamps.entry((art, size)).or_insert_with(|| art.draw(size));
        let corner =
            |line: u16| i32::from(line) * self.cell as i32 + (self.cell as i32 - size as i32) / 2;
        let (x, y) = (corner(cell.col), corner(cell.row));
        canvas.draw_pixmap(
            x,
            y,
            stamp.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// The board in about `width` by `height` pixels. A board of more cells than that comes out larger.
pub fn thumbnail(position: &Position, width: u32, height: u32) -> Pixmap {
    let extent = position.board.extent();
    let cell = (width / u32::from(extent.cols)).min(height / u32::from(extent.rows));
    Painter::new(cell).board(position)
}
