//! One value for each cell.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Cell, Extent};

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid<T> {
    extent: Extent,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// `values` are in reading order, and fill the extent exactly.
    pub fn new(extent: Extent, values: Vec<T>) -> Self {
        assert_eq!(values.len(), extent.area());
        Self { extent, values }
    }

    pub fn from_fn(extent: Extent, value: impl FnMut(Cell) -> T) -> Self {
        Self::new(extent, extent.cells().map(value).collect())
    }

    pub fn filled(extent: Extent, value: T) -> Self
    where
        T: Clone,
    {
        Self::new(extent, vec![value; extent.area()])
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.extent.contains(cell).then(|| &self[cell])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.extent.cells().zip(&self.values)
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self::new(Extent::default(), Vec::new())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.extent.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.extent.index(cell)]
    }
}
