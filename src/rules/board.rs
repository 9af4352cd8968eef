//! A board, and anything else that can be searched like one.

use super::{Cell, Content, Extent, FishSize, Grid};

/// No shark is on it: a shark's cell holds whatever it is swimming over.
pub type Board = Grid<Content>;

impl Board {
    /// With water in place of each piece of that kind.
    pub fn without(&self, is_of_kind: impl Fn(Content) -> bool) -> Self {
        let cleared = |cell| if is_of_kind(self[cell]) { Content::Water } else { self[cell] };
        Self::from_fn(self.extent(), cleared)
    }

    /// Whether it has an arch or a current.
    pub fn has_passages(&self) -> bool {
        // Not `any`, whose early exit would keep the loop from vector instructions.
        self.values().iter().fold(false, |found, content| found | content.is_passage())
    }
}

/// Anything that a shark can search: a [`Board`], or the live entities of the window.
pub trait Terrain {
    fn extent(&self) -> Extent;

    /// `cell` lies within the extent.
    fn content(&self, cell: Cell) -> Content;

    /// Every fish, in reading order.
    fn fish(&self) -> impl Iterator<Item = (Cell, FishSize)> {
        let cells = self.extent().cells();
        cells.filter_map(|cell| Some((cell, self.content(cell).fish()?)))
    }
}

impl Terrain for Board {
    fn extent(&self) -> Extent {
        Grid::extent(self)
    }

    fn content(&self, cell: Cell) -> Content {
        self[cell]
    }
}
