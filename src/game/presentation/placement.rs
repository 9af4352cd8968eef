//! Where on the screen a board stands. All lengths are physical pixels, from the top left.

use bevy::prelude::*;

use crate::rules::{Cell, Direction, Extent};

/// Where a board is on the screen, and how large its cells are.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// What the whole board fits into.
    pub area: Rect,
    /// What a zoomed board may cover.
    pub room: Rect,
    pub extent: Extent,
    /// The top left corner of the board.
    pub origin: Vec2,
    /// The side of a cell. It is whole when there is detail, so that the art stays crisp.
    pub cell: f32,
}

impl Placement {
    /// Below this size a cell is a dot of colour.
    pub(super) const SMALLEST_DETAIL: f32 = 12.0;
    pub(super) const LARGEST_CELL: f32 = 256.0;

    pub fn has_detail(&self) -> bool {
        self.cell >= Self::SMALLEST_DETAIL
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_corners(self.origin, self.origin + size_of(self.extent) * self.cell)
    }

    /// The point at `place`, which counts columns and rows from the middle of the first cell.
    pub fn point(&self, place: Vec2) -> Vec2 {
        self.origin + (place + 0.5) * self.cell
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.point(place_of(cell))
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.bounds().contains(point).then(|| self.nearest_cell(point))
    }

    pub fn nearest_cell(&self, point: Vec2) -> Cell {
        let place = ((point - self.origin) / self.cell).min(size_of(self.extent) - 1.0);
        Cell::new(place.y as u16, place.x as u16)
    }

    /// The cells that can be seen. The area has a margin, which a zoomed board runs into.
    pub fn visible(&self) -> impl Iterator<Item = Cell> + use<> {
        let seen = self.area.inflate(self.area.height() / 8.0).union(self.room).inflate(self.cell);
        let first = self.nearest_cell(seen.min);
        let last = self.nearest_cell(seen.max);
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
    }
}

pub fn place_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.col.into(), cell.row.into())
}

/// One step, in columns and rows.
pub fn way_of(step: Direction) -> Vec2 {
    let middle = Cell::new(1, 1);
    place_of(middle.towards(step)) - place_of(middle)
}

pub(super) fn size_of(extent: Extent) -> Vec2 {
    Vec2::new(extent.cols.into(), extent.rows.into())
}
