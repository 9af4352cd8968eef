//! What the cells hold.

use serde::{Deserialize, Serialize};

use super::{Cell, Extent, Grid};

/// An enum rather than a number, so that a [`Content`] fits in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[repr(u8)]
pub enum FishSize {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
}

impl FishSize {
    pub const ALL: [Self; 8] = {
        use FishSize::*;
        [One, Two, Three, Four, Five, Six, Seven, Eight]
    };

    pub fn new(size: u32) -> Option<Self> {
        // Not a look-up in `ALL`, which would keep the readers' loops from vector instructions.
        Some(match size {
            1 => Self::One,
            2 => Self::Two,
            3 => Self::Three,
            4 => Self::Four,
            5 => Self::Five,
            6 => Self::Six,
            7 => Self::Seven,
            8 => Self::Eight,
            _ => return None,
        })
    }

    pub fn get(self) -> u32 {
        self as u32
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize - 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Content {
    #[default]
    Water,
    Rock,
    Fish(FishSize),
}

impl Content {
    /// A fish for 1 to 8, and water for any other number.
    pub fn numbered(number: u32) -> Self {
        FishSize::new(number).map_or(Self::Water, Self::Fish)
    }

    pub fn fish(self) -> Option<FishSize> {
        match self {
            Self::Fish(size) => Some(size),
            Self::Water | Self::Rock => None,
        }
    }
}

/// Water, rocks and fish. The shark is not on it: its cell holds whatever it is swimming over.
pub type Board = Grid<Content>;

/// Anything that a shark can search: a [`Board`], or the live entities of the window.
pub trait Sea {
    fn extent(&self) -> Extent;

    /// `cell` lies within the extent.
    fn content(&self, cell: Cell) -> Content;

    /// Every fish, in reading order.
    fn fish(&self) -> impl Iterator<Item = (Cell, FishSize)> {
        let cells = self.extent().cells();
        cells.filter_map(|cell| Some((cell, self.content(cell).fish()?)))
    }
}

impl Sea for Board {
    fn extent(&self) -> Extent {
        Grid::extent(self)
    }

    fn content(&self, cell: Cell) -> Content {
        self[cell]
    }
}
