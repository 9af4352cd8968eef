//! A whole board as one picture, with no window.

use resvg::tiny_skia::Pixmap;

use super::{
    Art,
    canvas::{Canvas, Point},
    palette::{self, Rgb},
};
use crate::rules::{Cell, Grid, Position, Shark};

/// Below this many pixels a cell is a dot of colour.
const SMALLEST_DETAIL: i32 = 7;
/// Below this many pixels a cell has no room for the shark's badge.
const SMALLEST_WITH_NUMBERS: i32 = 24;

/// One moment of a run.
#[derive(Clone, Debug)]
pub struct Scene {
    pub position: Position,
    pub faces_left: bool,
    pub rival_faces_left: bool,
}

/// Where a board's cells lie on a canvas.
#[derive(Clone, Copy, Debug)]
pub struct Squares {
    pub corner: Point,
    pub side: i32,
}

impl Squares {
    pub fn moved_right(self, by: i32) -> Self {
        Self { corner: (self.corner.0 + by, self.corner.1), ..self }
    }

    pub fn corner_of(self, cell: Cell) -> Point {
        let (left, top) = self.corner;
        (left + i32::from(cell.col) * self.side, top + i32::from(cell.row) * self.side)
    }

    pub fn centre(self, cell: Cell) -> Point {
        let (left, top) = self.corner_of(cell);
        (left + self.side / 2, top + self.side / 2)
    }

    pub fn paint(self, canvas: &mut Canvas, scene: &Scene, tints: &[(Cell, Rgb)]) {
        let Position { shark, rival, .. } = &scene.position;
        self.cells(canvas, &scene.position, tints, Some(shark));
        self.sharks(canvas, scene, Art::shark_scale);
        if self.side < SMALLEST_WITH_NUMBERS {
            return;
        }
        let aside = self.side * 3 / 10;
        let side = self.side * 4 / 10;
        // In different corners, since the two may share a cell.
        if let Some(rival) = rival {
            let (x, y) = self.centre(rival.cell);
            canvas.stamp(Art::RivalBadge(rival.size), (x - aside, y + aside), side);
        }
        let (x, y) = self.centre(shark.cell);
        canvas.stamp(Art::Badge(shark.size), (x + aside, y + aside), side);
    }

    /// `shark` gives each fish the frame of its standing, and shuts the arches that it has outgrown.
    fn cells(
        self,
        canvas: &mut Canvas,
        position: &Position,
        tints: &[(Cell, Rgb)],
        shark: Option<&Shark>,
    ) {
        let board = &position.board;
        let side = self.side;
        let mut water = Grid::from_fn(board.extent(), |cell| palette::water(cell, board.extent()));
        for &(cell, tint) in tints {
            water[cell] = tint;
        }
        for (cell, &content) in board.iter() {
            let corner = self.corner_of(cell);
            if side < SMALLEST_DETAIL {
                canvas.square(corner, side, 0.0, palette::dot(content, water[cell]));
                continue;
            }
            canvas.square(corner, side, (side as f32 / 40.0).round().max(0.5), water[cell]);
            if let Some(art) = Art::occupant(cell, content, shark) {
                canvas.stamp(art, self.centre(cell), side);
            }
        }
    }

    /// `scale` gives the length in cells of a shark of each size.
    fn sharks(self, canvas: &mut Canvas, scene: &Scene, scale: fn(u32) -> f32) {
        let mut stamp = |art, swimmer: &Shark| {
            let length = self.side.max(SMALLEST_DETAIL) as f32 * scale(swimmer.size);
            canvas.stamp(art, self.centre(swimmer.cell), length as i32);
        };
        if let Some(rival) = &scene.position.rival {
            stamp(if scene.rival_faces_left { Art::RivalFacingLeft } else { Art::Rival }, rival);
        }
        let art = if scene.faces_left { Art::SharkFacingLeft } else { Art::Shark };
        stamp(art, &scene.position.shark);
    }
}

/// The board in about `width` by `height` pixels. A board of more cells than that comes out larger.
pub fn thumbnail(position: &Position, width: u32, height: u32) -> Pixmap {
    let [cols, rows] = [position.board.extent().cols, position.board.extent().rows].map(i32::from);
    let side = (width as i32 / cols).min(height as i32 / rows).max(1);
    let squares = Squares { corner: (0, 0), side };
    let mut canvas = Canvas::new(cols * side, rows * side);
    canvas.clear(palette::SEABED);
    squares.cells(&mut canvas, position, &[], None);
    let scene = Scene { position: position.clone(), faces_left: false, rival_faces_left: false };
    squares.sharks(&mut canvas, &scene, |_| 1.1);
    canvas.pixels
}
