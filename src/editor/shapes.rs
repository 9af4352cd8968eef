//! Which cells a tool covers.

use super::{Brush, Patch};
use crate::rules::{Cell, Direction, Extent, Flood};

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell::new(a.row.min(b.row), a.col.min(b.col)),
            last: Cell::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// A region of that extent as near `(row, col)` as fits on the board, and cut if it cannot fit.
    pub fn placed(row: i32, col: i32, extent: Extent, board: Extent) -> Self {
        let span = |wanted: i32, length: u16, room: u16| {
            let first = wanted.clamp(0, room.saturating_sub(length).into()) as u16;
            (first, (first + length).min(room) - 1)
        };
        let (rows, cols) = (span(row, extent.rows, board.rows), span(col, extent.cols, board.cols));
        Self { first: Cell::new(rows.0, cols.0), last: Cell::new(rows.1, cols.1) }
    }

    pub fn whole(extent: Extent) -> Self {
        Self::placed(0, 0, extent, extent)
    }

    pub fn extent(self) -> Extent {
        Extent::new(self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.extent()
            .cells()
            .map(move |cell| Cell::new(self.first.row + cell.row, self.first.col + cell.col))
    }

    pub fn outline(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        self.cells().filter(move |cell| {
            [first.row, last.row].contains(&cell.row) || [first.col, last.col].contains(&cell.col)
        })
    }
}

/// From one cell to the other, with no gaps.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = u32::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1));
    let between = move |a: u16, b: u16, step: u32| {
        ((u32::from(a) * (steps - step) + u32::from(b) * step + steps / 2) / steps) as u16
    };
    (0..=steps).map(move |step| {
        Cell::new(between(from.row, to.row, step), between(from.col, to.col, step))
    })
}

/// The cells that hold the same as `start` and are joined to it.
pub fn area_like(patch: &Patch, start: Cell) -> Vec<Cell> {
    Flood::new(patch.extent(), start, |_, _, cell| patch.at(cell) == patch.at(start)).cells
}

/// Drawing on one side draws on the other too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    pub across: bool,
    pub down: bool,
}

impl Mirror {
    /// The cell itself comes last, so that a shark painted on each in turn stays there.
    pub fn images(self, cell: Cell, extent: Extent) -> [Cell; 4] {
        let row = if self.down { extent.rows - 1 - cell.row } else { cell.row };
        let col = if self.across { extent.cols - 1 - cell.col } else { cell.col };
        [Cell::new(row, col), Cell::new(row, cell.col), Cell::new(cell.row, col), cell]
    }

    /// Paints the cell and its images. The image of a current runs the mirrored way.
    pub fn paint(self, patch: &mut Patch, cell: Cell, brush: Brush) {
        for image in self.images(cell, patch.extent()) {
            let mut brush = brush;
            if image.col != cell.col {
                brush = brush.turned(Direction::flipped_across);
            }
            if image.row != cell.row {
                brush = brush.turned(Direction::flipped_down);
            }
            patch.paint(image, brush);
        }
    }
}
