//! A whole board as one picture, with no window.

use emath::pos2;
use resvg::tiny_skia::Pixmap;

use super::{
    Art, Character, Pose,
    canvas::{Area, Canvas, Point},
    palette::{self, Tint},
    seascape::Seascape,
};
use crate::{
    level::catalogue::SeaTheme,
    rules::{Cell, Position, Shark},
};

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

    /// What lies behind the pieces of a run from `start`, in a picture that shows all of `view`.
    pub fn seascape(self, start: &Position, view: Area, has_grid: bool) -> Seascape {
        Seascape {
            theme: SeaTheme::of_board(start),
            view: view.rect(),
            origin: pos2(self.corner.0 as f32, self.corner.1 as f32),
            side: self.side as f32,
            has_grid,
            is_pale: false,
            has_detail: self.side >= SMALLEST_DETAIL,
        }
    }

    /// Over the seascape.
    pub fn paint(self, canvas: &mut Canvas, scene: &Scene, tints: &[(Cell, Tint)]) {
        let Position { shark, rival, .. } = &scene.position;
        for &(cell, tint) in tints {
            canvas.square(self.corner_of(cell), self.side, tint);
        }
        self.pieces(canvas, &scene.position, |art| art);
        self.sharks(canvas, scene, Character::Baby);
        if self.side < SMALLEST_WITH_NUMBERS {
            return;
        }
        let spot = Art::tag_spot(self.side as f32);
        let [aside, side] = [spot.right, spot.size].map(|share| (share * self.side as f32) as i32);
        // In different corners, since the two may share a cell.
        if let Some(rival) = rival {
            let (x, y) = self.centre(rival.cell);
            canvas.stamp(Art::Badge(Character::Rival, rival.size), (x - aside, y + aside), side);
        }
        let (x, y) = self.centre(shark.cell);
        canvas.stamp(Art::Badge(Character::Baby, shark.size), (x + aside, y + aside), side);
    }

    fn pieces(self, canvas: &mut Canvas, position: &Position, simplified: fn(Art) -> Art) {
        for (cell, &content) in position.board.iter() {
            if self.side < SMALLEST_DETAIL {
                if let Some(dot) = palette::dot(content) {
                    canvas.square(self.corner_of(cell), self.side, dot);
                }
            } else if let Some(art) = Art::occupant(content, Some(&position.shark)) {
                canvas.stamp(simplified(art), self.centre(cell), self.side);
            }
        }
    }

    fn sharks(self, canvas: &mut Canvas, scene: &Scene, who: Character) {
        let mut stamp = |who, swimmer: &Shark, faces_left| {
            let art = Art::Shark(who, if faces_left { Pose::FacingLeft } else { Pose::Whole });
            let length = self.side.max(SMALLEST_DETAIL) as f32 * Art::shark_scale(swimmer.size);
            canvas.stamp(art, self.centre(swimmer.cell), length as i32);
        };
        if let Some(rival) = &scene.position.rival {
            stamp(Character::Rival, rival, scene.rival_faces_left);
        }
        stamp(who, &scene.position.shark, scene.faces_left);
    }
}

/// The board in `width` by `height` pixels. A board of more cells than that comes out larger.
pub fn thumbnail(position: &Position, width: u32, height: u32) -> Pixmap {
    let [cols, rows] = [position.board.extent().cols, position.board.extent().rows].map(i32::from);
    let [width, height] = [(width as i32).max(cols), (height as i32).max(rows)];
    // Half a cell is left all round, for the stone.
    let side = (width / (cols + 1)).min(height / (rows + 1)).max(1);
    let squares = Squares { corner: ((width - cols * side) / 2, (height - rows * side) / 2), side };
    let view = Area { left: 0, top: 0, width, height };
    let mut canvas = Canvas::new(width, height);
    canvas.pixels = squares.seascape(position, view, false).paint(&position.board, view);
    // A tag would be too small to read, and would hide its fish.
    squares.pieces(&mut canvas, position, |art| match art {
        Art::Fish(size, _) => Art::FishBody(size),
        other => other,
    });
    let scene = Scene { position: position.clone(), faces_left: false, rival_faces_left: false };
    let who = if position.is_steered() { Character::Baby } else { Character::Greedy };
    squares.sharks(&mut canvas, &scene, who);
    canvas.pixels
}
