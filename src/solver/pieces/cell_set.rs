//! A set of cells as bits, so that all of them can take a step at once.

use crate::rules::{Cell, Direction, Extent};

/// A set of cells, as bits.
#[derive(Clone, Debug)]
pub struct CellSet {
    extent: Extent,
    /// In reading order.
    words: Box<[u64]>,
}

impl CellSet {
    pub fn words_for(extent: Extent) -> usize {
        extent.area().div_ceil(64)
    }

    pub fn of(extent: Extent, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self { extent, words: vec![0; Self::words_for(extent)].into() };
        for cell in cells {
            set.insert(cell);
        }
        set
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = self.place(cell);
        self.words[word] |= bit;
    }

    pub fn remove(&mut self, cell: Cell) {
        let (word, bit) = self.place(cell);
        self.words[word] &= !bit;
    }

    pub fn keep_only(&mut self, others: &Self) {
        for (word, other) in self.words.iter_mut().zip(&others.words) {
            *word &= other;
        }
    }

    /// Drops the cells that are in `seen`, and adds the rest to it.
    pub fn keep_unseen(&mut self, seen: &mut Self) {
        for (word, seen) in self.words.iter_mut().zip(&mut seen.words) {
            *word &= !*seen;
            *seen |= *word;
        }
    }

    /// Adds where `step` leads from each cell that is in both sets. From those of `exits` it must
    /// stay on the board.
    pub fn add_stepped(&mut self, cells: &Self, exits: &Self, step: Direction) {
        let offset = match step {
            Direction::Up => -i32::from(self.extent.cols),
            Direction::Left => -1,
            Direction::Right => 1,
            Direction::Down => i32::from(self.extent.cols),
        };
        let leaving = cells.words.iter().zip(&exits.words).map(|(cells, exits)| cells & exits);
        for (place, word) in (offset.div_euclid(64)..).zip(leaving) {
            let moved = u128::from(word) << offset.rem_euclid(64);
            for (place, half) in [(place, moved as u64), (place + 1, (moved >> 64) as u64)] {
                if half != 0 {
                    self.words[place as usize] |= half;
                }
            }
        }
    }

    fn place(&self, cell: Cell) -> (usize, u64) {
        let index = self.extent.index(cell);
        (index / 64, 1 << (index % 64))
    }
}
