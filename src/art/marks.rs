//! What is drawn over a board, as data: rings, paths, arrows and labels.
//!
//! A [`Mark`] says what it is about, in cells. [`Mark::shapes`] turns it into a few simple shapes,
//! which are all that the two painters know: `game/ui/overlay.rs` for the window, and
//! `export/painter.rs` for a picture.

use std::f32::consts::TAU;

use emath::{Align2, Pos2, Rect, Vec2, pos2};

use super::{
    Art,
    palette::{FOAM, INK, Rgb},
};
use crate::rules::{Cell, Content, Direction, Meal, Run, Terrain};

/// With a shorter side than this, a cell has no room for a label.
pub const SMALLEST_LABELLED: f32 = 17.0;

/// More of a route than this would be a tangle.
const MOST_STEPS: usize = 3000;

/// One thing that is drawn over a board.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Round a fish.
    Ring(Cell, Rgb),
    /// Along a cell's edges.
    Outline(Cell, Rgb),
    /// Just within a cell's edges, of that width.
    Frame(Cell, Rgb, f32),
    /// In a corner, so that the piece can still be seen.
    Cross(Cell, Rgb),
    /// A cross on that side of the cell.
    Barrier(Cell, Direction, Rgb),
    Arrow {
        from: Cell,
        to: Cell,
        colour: Rgb,
    },
    /// A dotted line. Each cell comes with whether it is empty, and so has room for a dot.
    Path {
        from: Cell,
        cells: Vec<(Cell, bool)>,
        colour: Rgb,
    },
    /// A whole route, as a line with arrowheads. It keeps to the right, so that a way there and back
    /// shows as two, and it breaks off at each piece that it passes.
    Route {
        /// Each with whether it is empty.
        cells: Vec<(Cell, bool)>,
        /// This many steps are bold.
        first_leg: usize,
        colour: Rgb,
    },
    /// Bubbles over the last cells that a shark has swum through, the oldest first.
    Wake(Vec<Cell>),
    /// A few letters in a corner.
    Label {
        cell: Cell,
        corner: Align2,
        text: String,
        colour: Rgb,
    },
}

/// Part of a mark, measured from the board's top left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Primitive,
    pub colour: Rgb,
}

/// What a painter has to be able to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Disc {
        centre: Pos2,
        radius: f32,
    },
    Circle {
        centre: Pos2,
        radius: f32,
        width: f32,
    },
    Frame {
        rect: Rect,
        rounding: f32,
        width: f32,
    },
    Line {
        ends: [Pos2; 2],
        width: f32,
    },
    Curve {
        points: Vec<Pos2>,
        width: f32,
    },
    Triangle([Pos2; 3]),
    /// In bold on a plate, with that corner at that point.
    Text {
        point: Pos2,
        corner: Align2,
        text: String,
        size: f32,
    },
}

impl Mark {
    /// How many steps a wake lasts.
    pub const WAKE_STEPS: usize = 4;

    pub fn path(from: Cell, steps: &[Direction], terrain: &impl Terrain, colour: Rgb) -> Self {
        let cells = from.along(steps).map(|cell| (cell, terrain.content(cell) == Content::Water));
        Self::Path { from, cells: cells.collect(), colour }
    }

    /// It is bold as far as the first meal.
    pub fn route(run: &Run, colour: Rgb) -> Self {
        let start = run.start();
        let swum = start.shark.cell.along(run.steps()).take(MOST_STEPS);
        let is_empty = |cell| start.board[cell] == Content::Water && cell != start.shark.cell;
        let cells = [start.shark.cell].into_iter().chain(swum).map(|cell| (cell, is_empty(cell)));
        let first_leg = run.meals().first().map_or(0, |meal| meal.second() as usize);
        Self::Route { cells: cells.collect(), first_leg, colour }
    }

    /// Each meal's place in the order, on its fish.
    pub fn meal_order(run: &Run, colour: Rgb) -> Vec<Self> {
        let number =
            |meal: &Meal| Self::label(meal.cell(), format!("#{}", meal.shark.eaten), colour);
        run.meals_by(MOST_STEPS as u64).iter().map(number).collect()
    }

    /// In the top left corner.
    pub fn label(cell: Cell, text: String, colour: Rgb) -> Self {
        Self::Label { cell, corner: Align2::LEFT_TOP, text, colour }
    }

    /// From back to front, on a board whose cells have that side.
    pub fn shapes(&self, side: f32) -> Vec<Shape> {
        let mut pen = MarkPen { side, shapes: Vec::new() };
        match *self {
            Self::Ring(cell, colour) => pen.ring(cell, colour),
            Self::Outline(cell, colour) => pen.frame(pen.square(cell), 2.0, colour),
            Self::Frame(cell, colour, width) => {
                pen.frame(pen.square(cell).shrink(side * 0.04 + width / 2.0), width, colour);
            }
            Self::Cross(cell, colour) => {
                let centre = pen.square(cell).right_top() + Vec2::new(-0.16, 0.16) * side;
                pen.cross(centre, 0.16 * side, colour);
            }
            Self::Barrier(cell, way, colour) => {
                pen.cross(pen.centre(cell) + unit(way) * side / 2.0, 0.26 * side, colour);
            }
            Self::Arrow { from, to, colour } => pen.arrow(from, to, colour),
            Self::Path { from, ref cells, colour } => pen.path(from, cells, colour),
            Self::Route { ref cells, first_leg, colour } => pen.route(cells, first_leg, colour),
            Self::Wake(ref cells) => pen.wake(cells),
            Self::Label { cell, corner, ref text, colour } => {
                pen.label(cell, corner, text, colour);
            }
        }
        pen.shapes
    }
}

fn unit(way: Direction) -> Vec2 {
    match way {
        Direction::Up => Vec2::UP,
        Direction::Left => Vec2::LEFT,
        Direction::Right => Vec2::RIGHT,
        Direction::Down => Vec2::DOWN,
    }
}

struct MarkPen {
    side: f32,
    shapes: Vec<Shape>,
}

impl MarkPen {
    fn add(&mut self, form: Primitive, colour: Rgb) {
        self.shapes.push(Shape { form, colour });
    }

    fn centre(&self, cell: Cell) -> Pos2 {
        pos2(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5) * self.side
    }

    fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.side))
    }

    /// With a dark edge, to stand out from any fish, and a gap where the fish's tag is.
    fn ring(&mut self, cell: Cell, colour: Rgb) {
        const PARTS: u8 = 24;
        let radius = (self.side * 0.48).max(6.0);
        let width = (self.side * 0.05).max(1.5);
        let gap = 1.1 * Art::tag_spot(self.side).size;
        let angle = |part| TAU / 8.0 + gap + (TAU - 2.0 * gap) * f32::from(part) / f32::from(PARTS);
        let points: Vec<_> = (0..=PARTS)
            .map(|part| self.centre(cell) + radius * Vec2::angled(angle(part)))
            .collect();
        self.add(Primitive::Curve { points: points.clone(), width: width + 2.0 }, INK);
        self.add(Primitive::Curve { points, width }, colour);
    }

    fn frame(&mut self, rect: Rect, width: f32, colour: Rgb) {
        self.add(Primitive::Frame { rect, rounding: self.side * 0.12, width }, colour);
    }

    fn cross(&mut self, centre: Pos2, size: f32, colour: Rgb) {
        let square = Rect::from_center_size(centre, Vec2::splat(size));
        let width = (self.side * 0.06).max(1.5);
        for (width, colour) in [(width + 3.0, INK), (width, colour)] {
            self.add(
                Primitive::Line { ends: [square.left_top(), square.right_bottom()], width },
                colour,
            );
            self.add(
                Primitive::Line { ends: [square.right_top(), square.left_bottom()], width },
                colour,
            );
        }
    }

    fn arrow(&mut self, from: Cell, to: Cell, colour: Rgb) {
        let way = (self.centre(to) - self.centre(from)).normalized();
        let inset = way * self.side * 0.25;
        let width = (self.side * 0.07).max(2.0);
        let tip = self.centre(to) - inset;
        self.add(Primitive::Line { ends: [self.centre(from) + inset, tip], width }, colour);
        self.arrowhead(tip + way * 2.0 * width, way, 3.2 * width, colour);
    }

    fn arrowhead(&mut self, tip: Pos2, way: Vec2, length: f32, colour: Rgb) {
        let back = way.normalized() * length;
        let corners = [tip, tip - back - back.rot90() * 0.6, tip - back + back.rot90() * 0.6];
        self.add(Primitive::Triangle(corners), colour);
    }

    fn path(&mut self, from: Cell, cells: &[(Cell, bool)], colour: Rgb) {
        let radius = (self.side * 0.055).max(1.2);
        let mut before = self.centre(from);
        for &(cell, is_empty) in cells {
            let middle = self.centre(cell);
            for centre in [before.lerp(middle, 0.5)].into_iter().chain(is_empty.then_some(middle)) {
                self.add(Primitive::Disc { centre, radius: radius * 1.33 }, INK);
                self.add(Primitive::Disc { centre, radius }, colour);
            }
            before = middle;
        }
    }

    fn route(&mut self, cells: &[(Cell, bool)], first_leg: usize, colour: Rgb) {
        let mut points = Vec::new();
        for (number, &[(from, is_open), (to, is_empty)]) in cells.array_windows().enumerate() {
            let way = (self.centre(to) - self.centre(from)).normalized() * self.side;
            let lane = -0.09 * way.rot90();
            let clearance = |is_empty| if is_empty { 0.16 } else { 0.34 };
            let end = self.centre(to) + lane - way * clearance(is_empty);
            points.extend([self.centre(from) + lane + way * clearance(is_open), end]);
            if !is_empty || number + 2 == cells.len() {
                let width = (self.side * if number < first_leg { 0.06 } else { 0.034 }).max(1.5);
                self.add(Primitive::Curve { points: std::mem::take(&mut points), width }, colour);
                self.arrowhead(end + way * 0.08, way, 0.09 * self.side + 1.5 * width, colour);
            }
        }
    }

    fn wake(&mut self, cells: &[Cell]) {
        const BUBBLES_A_STEP: usize = 4;
        let count = BUBBLES_A_STEP * cells.len().saturating_sub(1);
        // The newest would lie on the shark itself.
        for age in 3..=count {
            let (step, part) = ((count - age) / BUBBLES_A_STEP, (count - age) % BUBBLES_A_STEP);
            let ends = [cells[step], cells[step + 1]].map(|cell| self.centre(cell));
            let along = ends[0].lerp(ends[1], part as f32 / BUBBLES_A_STEP as f32);
            let stray =
                Vec2::angled((along.x + 2.0 * along.y) / self.side * 9.0) * 0.07 * self.side;
            let freshness = 1.0 - age as f32 / (BUBBLES_A_STEP * Mark::WAKE_STEPS + 2) as f32;
            let radius = self.side * (0.014 + [0.06, 0.03, 0.045, 0.022][part] * freshness);
            let width = (0.3 * radius).max(1.0);
            self.add(Primitive::Circle { centre: along + stray, radius, width }, FOAM);
        }
    }

    fn label(&mut self, cell: Cell, corner: Align2, text: &str, colour: Rgb) {
        let size = (self.side * 0.22).clamp(10.0, 20.0).round();
        let rough_width = 0.55 * size * text.chars().count() as f32;
        if self.side < SMALLEST_LABELLED || rough_width > self.side {
            return;
        }
        let point =
            corner.pos_in_rect(&self.square(cell).shrink2(Vec2::new(0.1, 0.05) * self.side));
        self.add(Primitive::Text { point, corner, text: text.into(), size }, colour);
    }
}
