//! The edge between a board's water and its rocks, as closed curves.
//!
//! This is contour tracing: from any side of a cell that faces rock, keep the rock on the left and
//! walk until back at the start. All that lies beyond the board counts as rock.

use std::{collections::HashSet, ops::Range};

use emath::{Pos2, Rect, vec2};
use resvg::tiny_skia::PathBuilder;

use super::{Seascape, painting::chance};
use crate::rules::{Cell, Content, Terrain};

/// A row and a column, or a step in them. It may lie beyond the board.
type Place = (i32, i32);

/// Up, right, down and left.
const CLOCKWISE: [Place; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The corner of a cell at which each of those sides ends.
const SIDE_ENDS: [Place; 4] = [(0, 1), (1, 1), (1, 0), (0, 0)];

/// The open cells of a board that are in or near the part being painted.
pub struct Cave<'a, T> {
    terrain: &'a T,
    seascape: &'a Seascape,
    rows: Range<i32>,
    cols: Range<i32>,
}

impl<'a, T: Terrain> Cave<'a, T> {
    pub fn new(terrain: &'a T, seascape: &'a Seascape, painted: Rect) -> Self {
        let first = (painted.min - seascape.origin) / seascape.side;
        let last = (painted.max - seascape.origin) / seascape.side;
        let near = |first: f32, last: f32, count: u16| {
            (first as i32 - 2).max(0)..(last as i32 + 3).min(count.into())
        };
        let rows = near(first.y, last.y, terrain.extent().rows);
        let cols = near(first.x, last.x, terrain.extent().cols);
        Self { terrain, seascape, rows, cols }
    }

    fn is_open(&self, (row, col): Place) -> bool {
        let is_rock = || self.terrain.content(Cell::new(row as u16, col as u16)) == Content::Rock;
        self.rows.contains(&row)
            && self.cols.contains(&col)
            && !(self.seascape.has_detail && is_rock())
    }

    fn open_cells(&self) -> impl Iterator<Item = Place> {
        let cells = self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| (row, col)));
        cells.filter(|&cell| self.is_open(cell))
    }

    /// The open cells that have stone beneath them.
    pub fn floors(&self) -> impl Iterator<Item = Place> {
        self.open_cells().filter(|&(row, col)| !self.is_open((row + 1, col)))
    }

    pub fn outline(&self, path: &mut PathBuilder) {
        let mut walked = HashSet::new();
        for cell in self.open_cells() {
            for side in (0..4).filter(|&side| !self.is_open(plus(cell, CLOCKWISE[side]))) {
                let mut corners = Vec::new();
                let mut wall = (cell, side);
                while walked.insert(wall) {
                    corners.push(plus(wall.0, SIDE_ENDS[wall.1]));
                    wall = self.next_wall(wall);
                }
                self.curve_through(&corners, path);
            }
        }
    }

    /// Rocks that touch at a corner are joined.
    fn next_wall(&self, (cell, side): (Place, usize)) -> (Place, usize) {
        let onward = (side + 1) % 4;
        let ahead = plus(cell, CLOCKWISE[onward]);
        let round_the_rock = plus(ahead, CLOCKWISE[side]);
        if !self.is_open(ahead) {
            (cell, onward)
        } else if !self.is_open(round_the_rock) {
            (ahead, side)
        } else {
            (round_the_rock, (side + 3) % 4)
        }
    }

    /// With round corners, and a little uneven unless the cells are ruled.
    fn curve_through(&self, corners: &[Place], path: &mut PathBuilder) {
        let Seascape { origin, side, has_grid, .. } = *self.seascape;
        let (rounding, unevenness) = if has_grid { (0.2, 0.0) } else { (0.34, 0.09) };
        let point = |index: usize| -> Pos2 {
            let (row, col) = corners[index % corners.len()];
            let off = vec2(chance(row, col, 5) - 0.5, chance(row, col, 6) - 0.5) * unevenness;
            origin + (vec2(col as f32, row as f32) + off) * side
        };
        for index in 0..corners.len() {
            let corner = point(index + 1);
            let before = corner.lerp(point(index), rounding);
            let after = corner.lerp(point(index + 2), rounding);
            if index == 0 {
                path.move_to(before.x, before.y);
            } else {
                path.line_to(before.x, before.y);
            }
            path.quad_to(corner.x, corner.y, after.x, after.y);
        }
        path.close();
    }
}

fn plus((row, col): Place, (down, right): Place) -> Place {
    (row + down, col + right)
}
