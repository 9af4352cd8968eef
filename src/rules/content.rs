//! What a cell holds.

use serde::{Deserialize, Serialize};

use super::Direction;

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

/// The largest shark that fits through an arch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum ArchSize {
    Two = 2,
    Three,
    Four,
    Five,
    Six,
}

impl ArchSize {
    pub const ALL: [Self; 5] = [Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    pub fn get(self) -> u32 {
        self as u32
    }
}

/// What a cell holds, in one byte. An enum stays that small only while a single variant has a
/// field, so arches and currents are spelled out. Make them with [`Self::arch`] and
/// [`Self::current`], and match on [`Self::piece`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Content {
    #[default]
    Water,
    Rock,
    /// A shepherd's. It blocks like any rock, and is never part of a level.
    PlacedRock,
    ArchTwo,
    ArchThree,
    ArchFour,
    ArchFive,
    ArchSix,
    CurrentUp,
    CurrentLeft,
    CurrentRight,
    CurrentDown,
    Fish(FishSize),
}

const _: () = assert!(size_of::<Content>() == 1);

/// A [`Content`], in the form to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Water,
    Rock,
    PlacedRock,
    Fish(FishSize),
    Arch(ArchSize),
    Current(Direction),
}

impl Content {
    /// A fish for 1 to 8, and water for any other number.
    pub fn numbered(number: u32) -> Self {
        FishSize::new(number).map_or(Self::Water, Self::Fish)
    }

    pub const fn arch(size: ArchSize) -> Self {
        match size {
            ArchSize::Two => Self::ArchTwo,
            ArchSize::Three => Self::ArchThree,
            ArchSize::Four => Self::ArchFour,
            ArchSize::Five => Self::ArchFive,
            ArchSize::Six => Self::ArchSix,
        }
    }

    pub const fn current(flow: Direction) -> Self {
        match flow {
            Direction::Up => Self::CurrentUp,
            Direction::Left => Self::CurrentLeft,
            Direction::Right => Self::CurrentRight,
            Direction::Down => Self::CurrentDown,
        }
    }

    #[inline]
    pub fn piece(self) -> Piece {
        match self {
            Self::Water => Piece::Water,
            Self::Rock => Piece::Rock,
            Self::PlacedRock => Piece::PlacedRock,
            Self::ArchTwo => Piece::Arch(ArchSize::Two),
            Self::ArchThree => Piece::Arch(ArchSize::Three),
            Self::ArchFour => Piece::Arch(ArchSize::Four),
            Self::ArchFive => Piece::Arch(ArchSize::Five),
            Self::ArchSix => Piece::Arch(ArchSize::Six),
            Self::CurrentUp => Piece::Current(Direction::Up),
            Self::CurrentLeft => Piece::Current(Direction::Left),
            Self::CurrentRight => Piece::Current(Direction::Right),
            Self::CurrentDown => Piece::Current(Direction::Down),
            Self::Fish(size) => Piece::Fish(size),
        }
    }

    pub fn fish(self) -> Option<FishSize> {
        if let Self::Fish(size) = self { Some(size) } else { None }
    }

    /// The way that it runs, if it is a current.
    #[inline]
    pub fn flow(self) -> Option<Direction> {
        if let Piece::Current(flow) = self.piece() { Some(flow) } else { None }
    }

    /// Whether it is an arch or a current.
    #[inline]
    pub fn is_passage(self) -> bool {
        !matches!(self, Self::Water | Self::Rock | Self::PlacedRock | Self::Fish(_))
    }
}
