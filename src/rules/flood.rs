//! The textbook breadth-first flood, for whatever needs distances and no choice of a fish.

use super::{Cell, Direction, Extent, Grid};

/// Every cell that can be reached from a start, and how far it is.
pub struct Flood {
    /// The start, and then the others, nearest first.
    pub cells: Vec<Cell>,
    /// [`Self::UNREACHED`] where no way leads.
    pub distances: Grid<u32>,
}

impl Flood {
    /// Two of these can still be added.
    pub const UNREACHED: u32 = u32::MAX / 2;

    /// `can_step` is asked about a cell, a direction, and the neighbour in that direction.
    pub fn new(
        extent: Extent,
        start: Cell,
        can_step: impl Fn(Cell, Direction, Cell) -> bool,
    ) -> Self {
        let mut distances = Grid::filled(extent, Self::UNREACHED);
        let mut cells = Vec::with_capacity(extent.area());
        distances[start] = 0;
        cells.push(start);
        let mut head = 0;
        while let Some(&cell) = cells.get(head) {
            head += 1;
            for step in Direction::ALL {
                if let Some(next) = extent.neighbour(cell, step)
                    && distances[next] == Self::UNREACHED
                    && can_step(cell, step, next)
                {
                    distances[next] = distances[cell] + 1;
                    cells.push(next);
                }
            }
        }
        Self { cells, distances }
    }
}
