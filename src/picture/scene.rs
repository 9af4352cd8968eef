//! A whole board as one picture, with no window.

use std::collections::HashMap;

use resvg::tiny_skia::{Color, Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::{
    Art, Icon,
    palette::{self, Rgb},
};
use crate::rules::{Cell, Extent, FishSize, Grid, Hunt, Piece, Position, Shark};

/// Below this many pixels a cell is a dot of colour.
const SMALLEST_DETAIL: u32 = 7;
/// Below this many pixels a cell has no room for a distance, or for the shark's badge.
const SMALLEST_WITH_NUMBERS: u32 = 24;
const MARGIN: u32 = 8;
const HEADER: u32 = 44;
const NARROWEST: u32 = 300;

/// One moment of a run.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// A search, and how many of its rings are shown.
    pub wave: Option<(&'a Hunt, usize)>,
    pub faces_left: bool,
    pub rival_faces_left: bool,
}

/// Draws at one size of cell, and rasterises each piece of art only once.
pub struct Painter {
    cell: u32,
    canvas: Pixmap,
    /// The top left corner of the board.
    corner: (u32, u32),
    stamps: HashMap<(Art, u32), Pixmap>,
}

impl Painter {
    fn new(cell: u32, corner: (u32, u32), (width, height): (u32, u32)) -> Self {
        let canvas = Pixmap::new(width, height).expect("a board has at least one cell");
        Self { cell, canvas, corner, stamps: HashMap::new() }
    }

    /// For a board under a line of figures.
    pub fn with_header(extent: Extent, cell: u32) -> Self {
        let [across, down] = [extent.cols, extent.rows].map(|side| u32::from(side) * cell);
        let width = (across + 2 * MARGIN).max(NARROWEST);
        Self::new(cell, ((width - across) / 2, HEADER), (width, HEADER + down + MARGIN))
    }

    pub fn paint(&mut self, scene: &Scene) -> &Pixmap {
        let shark = &scene.position.shark;
        self.board(scene, Some(shark));
        if self.cell >= SMALLEST_WITH_NUMBERS {
            let aside = self.cell * 3 / 10;
            let side = self.cell * 4 / 10;
            // In different corners, since the two may share a cell.
            if let Some(rival) = &scene.position.rival {
                let (x, y) = self.centre(rival.cell);
                self.stamp(Art::RivalBadge(rival.size), (x - aside, y + aside), side);
            }
            let (x, y) = self.centre(shark.cell);
            self.stamp(Art::Badge(shark.size), (x + aside, y + aside), side);
        }
        // Pictures for names, so that it reads in any language.
        let figures = [
            (Art::Shark, shark.size.into(), 0),
            (Art::Fish(FishSize::One, None), shark.eaten.into(), 28),
            (Art::Icon(Icon("clock")), shark.seconds, 60),
        ];
        for (art, figure, percent) in figures {
            let left = self.canvas.width() / 2 - NARROWEST / 2 + NARROWEST * percent / 100 + 26;
            self.stamp(art, (left, HEADER / 2), if matches!(art, Art::Icon(_)) { 22 } else { 34 });
            self.number(figure, (left + 26, HEADER / 2), 26);
        }
        &self.canvas
    }

    /// `shark` gives each fish the frame of its standing, and shuts the arches that it has outgrown.
    fn board(&mut self, scene: &Scene, shark: Option<&Shark>) {
        let Scene { position, wave, .. } = scene;
        let board = &position.board;
        let side = self.cell;
        let mut water = Grid::from_fn(board.extent(), |cell| palette::water(cell, board.extent()));
        if let Some((hunt, radius)) = *wave {
            for (cell, tint) in palette::wave(hunt, radius, board.extent()) {
                water[cell] = tint;
            }
        }
        self.canvas.fill(colour(palette::SEABED));
        for (cell, &content) in board.iter() {
            if side < SMALLEST_DETAIL {
                self.square(cell, palette::dot(content, water[cell]), 0.0);
                continue;
            }
            self.square(cell, water[cell], (side as f32 / 40.0).round().max(0.5));
            if let Some(art) = Art::occupant(cell, content, shark) {
                self.stamp(art, self.centre(cell), side);
            }
        }
        if let Some((hunt, radius)) = *wave {
            self.search(position, hunt, radius);
        }
        let length = |swimmer: &Shark| {
            let scale = if shark.is_some() { Art::shark_scale(swimmer.size) } else { 1.1 };
            (side.max(SMALLEST_DETAIL) as f32 * scale) as u32
        };
        if let Some(rival) = &position.rival {
            let art = if scene.rival_faces_left { Art::RivalFacingLeft } else { Art::Rival };
            self.stamp(art, self.centre(rival.cell), length(rival));
        }
        let art = if scene.faces_left { Art::SharkFacingLeft } else { Art::Shark };
        self.stamp(art, self.centre(position.shark.cell), length(&position.shark));
    }

    fn search(&mut self, position: &Position, hunt: &Hunt, radius: usize) {
        let side = self.cell;
        if let Some(prey) = &hunt.prey
            && radius >= hunt.radius()
        {
            let path = position.shark.cell.along(&prey.path);
            for cell in path.filter(|&cell| position.board[cell].fish().is_none()) {
                self.stamp(Art::PathDot, self.centre(cell), side);
            }
            for &cell in &prey.tied {
                self.stamp(Art::Ring { chosen: cell == prey.cell() }, self.centre(cell), side);
            }
        }
        if side < SMALLEST_WITH_NUMBERS {
            return;
        }
        for (cell, distance) in hunt.within(radius).skip(1) {
            // Beside an arch's own digit, the two would read as one number.
            if matches!(position.board[cell].piece(), Piece::Arch(_)) {
                continue;
            }
            let (x, y) = self.centre(cell);
            self.number(
                distance as u64,
                (x - side * 33 / 100, y - side * 31 / 100),
                (side * 3 / 10).max(11),
            );
        }
    }

    fn centre(&self, cell: Cell) -> (u32, u32) {
        let along = |corner: u32, line: u16| corner + u32::from(line) * self.cell + self.cell / 2;
        (along(self.corner.0, cell.col), along(self.corner.1, cell.row))
    }

    fn square(&mut self, cell: Cell, rgb: Rgb, inset: f32) {
        let (x, y) = self.centre(cell);
        let side = self.cell as f32 - 2.0 * inset;
        let [left, top] = [x, y].map(|middle| (middle - self.cell / 2) as f32 + inset);
        let mut paint = Paint { anti_alias: inset.fract() != 0.0, ..Paint::default() };
        paint.set_color(colour(rgb));
        if let Some(rect) = Rect::from_xywh(left, top, side, side) {
            self.canvas.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    /// `first` is the middle of its first digit.
    fn number(&mut self, number: u64, first: (u32, u32), height: u32) {
        for (place, digit) in (0..).zip(number.to_string().bytes()) {
            self.stamp(
                Art::Digit(digit - b'0'),
                (first.0 + place * height * 55 / 100, first.1),
                height,
            );
        }
    }

    fn stamp(&mut self, art: Art, (x, y): (u32, u32), size: u32) {
        let stamp = self.stamps.entry((art, size)).or_insert_with(|| art.draw(size));
        let [left, top] = [x, y].map(|middle| middle as i32 - size as i32 / 2);
        self.canvas.draw_pixmap(
            left,
            top,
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
    let [cols, rows] = [position.board.extent().cols, position.board.extent().rows].map(u32::from);
    let cell = (width / cols).min(height / rows).max(1);
    let mut painter = Painter::new(cell, (0, 0), (cols * cell, rows * cell));
    let scene = Scene { position, wave: None, faces_left: false, rival_faces_left: false };
    painter.board(&scene, None);
    painter.canvas
}
