//! The still part of the sea as pixels: open water, a reef, and the cave in it that a board is.
//! The window, thumbnails and exports all paint it here.
//!
//! Whatever looks random is worked out from its place, so any part of a picture can be painted
//! alone and will match the rest.

mod outline;
mod painting;
mod stone;
mod views;

#[cfg(test)]
mod tests;

use emath::{Pos2, Rect, vec2};
use resvg::tiny_skia::{PathBuilder, Pixmap};

pub use views::{DiveStretch, shore};

use super::{
    Look,
    canvas::Area,
    palette::{self, INK},
};
use crate::{level::catalogue::SeaTheme, rules::Terrain};
use outline::Cave;
use painting::{Painting, SUNLIGHT, chance};

/// A board's place in the sea. Lengths are pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seascape {
    pub theme: SeaTheme,
    /// All that is seen of the sea.
    pub view: Rect,
    /// The board's top left corner.
    pub origin: Pos2,
    /// Of a cell.
    pub side: f32,
    /// Where cells are the subject, they are ruled, and the stone is dark enough to write on.
    pub has_grid: bool,
    /// For the light theme.
    pub is_pale: bool,
    /// Without it there are no rocks and no rules, and the caller draws each piece as a dot.
    pub has_detail: bool,
}

impl Seascape {
    pub fn paint(&self, terrain: &impl Terrain, area: Area) -> Pixmap {
        let extent = terrain.extent();
        let size = vec2(extent.cols.into(), extent.rows.into()) * self.side;
        let board = Rect::from_min_size(self.origin, size);
        let unit =
            self.side.max(self.view.size().min_elem() / if self.has_grid { 12.0 } else { 7.0 });
        let mut look = Look::of(self.theme);
        if self.is_pale {
            look = look.paled();
        } else if self.has_grid {
            look.stone = palette::mix(look.stone, INK, 0.6);
        }
        let mut painting = Painting::new(area, look, unit, self.origin);
        let ground = |x| ground(board, unit, x);
        let horizon = ground(self.view.left()).max(ground(self.view.right())) + unit;
        let sea = self.view.with_max_y(horizon.max(self.view.top() + unit));
        painting.open_sea(sea, &look.open_sea);
        if !self.is_pale {
            painting.scenery(sea);
        }
        painting.chequer(board, self.side);
        painting.sunbeams(self.view);

        let cave = Cave::new(terrain, self, painting.bounds());
        let mut stone = PathBuilder::new();
        painting.outline_ground(&mut stone, ground);
        cave.outline(&mut stone);
        painting.plant_along(ground);
        if !self.has_grid && self.has_detail {
            self.plant_in(&cave, &mut painting);
        }
        painting.stone(stone, self.view.y_range(), self.side.max(unit / 3.0));
        self.ornament(board, &mut painting);
        if self.has_grid && self.has_detail {
            painting.grid(board, self.side, if self.is_pale { INK } else { SUNLIGHT });
        }
        painting.finish()
    }

    /// Small, and at the edges of cells, where no piece is.
    fn plant_in(&self, cave: &Cave<impl Terrain>, painting: &mut Painting) {
        for (row, col) in cave.floors().filter(|&(row, col)| chance(row, col, 1) < 0.5) {
            let root = self.origin + vec2(col as f32 + 0.14, row as f32 + 1.03) * self.side;
            painting.plant(painting.look.plants[0], root, 0.36 * self.side);
        }
    }

    /// On the face of the reef, beside and below the board.
    fn ornament(&self, board: Rect, painting: &mut Painting) {
        let unit = painting.unit;
        for (row, col) in painting.squares().filter(|&(row, col)| chance(row, col, 2) < 0.09) {
            let within = vec2(chance(row, col, 3), chance(row, col, 4));
            let point = self.origin + (vec2(col as f32, row as f32) + within) * unit;
            let is_on_stone = [-0.3, 0.3]
                .iter()
                .all(|aside| point.y > ground(board, unit, point.x + aside * unit) + 0.5 * unit);
            if is_on_stone && !board.expand(0.7 * unit).contains(point) {
                painting.plant(painting.look.ornament, point, 0.3 * unit);
            }
        }
    }
}

/// The top of the reef: a hump over the board, which falls in ledges to the seabed on either side.
fn ground(board: Rect, unit: f32, x: f32) -> f32 {
    let top = board.top() - 0.5 * unit;
    let seabed = (board.bottom() - 0.4 * unit).max(top + unit);
    let beyond = (board.left() - x).max(x - board.right()) / unit - 0.3;
    let ledge = |from: f32, to: f32| {
        let share = ((beyond - from) / (to - from)).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    };
    let fall = if x < board.left() {
        0.34 * ledge(0.0, 0.6) + 0.36 * ledge(1.1, 1.7) + 0.3 * ledge(2.3, 3.2)
    } else {
        0.5 * ledge(0.0, 0.8) + 0.3 * ledge(1.4, 2.0) + 0.2 * ledge(2.5, 3.4)
    };
    top + (seabed - top) * fall + unit * painting::swell((x - board.left()) / unit)
}
