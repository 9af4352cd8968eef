//! Places on a board and the ways between them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place, counted from 0 at the top left. The least cell is the topmost, then the leftmost,
/// which is the greedy shark's tie-break.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub row: u16,
    pub col: u16,
}

impl Cell {
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The next cell that way. Past an edge it is a cell that no board contains.
    pub fn towards(self, direction: Direction) -> Self {
        let Self { row, col } = self;
        match direction {
            Direction::Up => Self::new(row.wrapping_sub(1), col),
            Direction::Left => Self::new(row, col.wrapping_sub(1)),
            Direction::Right => Self::new(row, col.wrapping_add(1)),
            Direction::Down => Self::new(row.wrapping_add(1), col),
        }
    }

    /// Rows plus columns, as if nothing were in the way.
    pub(crate) fn manhattan_distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    /// Every cell that `steps` lead through from here, this one left out.
    pub fn along(self, steps: &[Direction]) -> impl Iterator<Item = Self> {
        steps.iter().scan(self, |cell, &step| {
            *cell = cell.towards(step);
            Some(*cell)
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// One of the four ways to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// With left and right changing places.
    pub fn flipped_across(self) -> Self {
        if self.is_sideways() { self.opposite() } else { self }
    }

    /// With up and down changing places.
    pub fn flipped_down(self) -> Self {
        if self.is_sideways() { self } else { self.opposite() }
    }

    /// After a quarter turn.
    pub fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }
}

/// How many rows and columns a board has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Extent {
    pub rows: u16,
    pub cols: u16,
}

impl Extent {
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    /// The inverse of [`Self::index`].
    pub fn cell(self, index: usize) -> Cell {
        let cols = usize::from(self.cols);
        Cell::new((index / cols) as u16, (index % cols) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.towards(direction);
        self.contains(next).then_some(next)
    }
}
