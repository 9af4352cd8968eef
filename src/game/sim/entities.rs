//! The shark, the fish and the tiles as Bevy entities: [`LiveShark`], [`Fish`] and [`Tile`].
//!
//! Each of these components has a hook for its coming and one for its
//! going, which keep the board's [`CellIndex`](super::CellIndex) in step.

use bevy::prelude::*;

use super::hooks;
use crate::rules::{ArchSize, Cell, Content, Direction, FishSize, Piece, Shark};

/// Where a tile or a fish is.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = hooks::enter_cell, on_discard = hooks::leave_cell)]
pub struct At {
    pub board: Entity,
    pub cell: Cell,
}

/// The ground of one cell. A cell without one counts as water.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable, on_insert = hooks::enter_cell, on_discard = hooks::leave_cell)]
#[require(Name::new("Tile"))]
pub enum Tile {
    Water,
    Rock,
    /// A shepherd's.
    PlacedRock,
    Arch(ArchSize),
    Current(Direction),
}

impl Tile {
    /// Under a fish there is water.
    pub fn under(content: Content) -> Self {
        match content.piece() {
            Piece::Water | Piece::Fish(_) => Self::Water,
            Piece::Rock => Self::Rock,
            Piece::PlacedRock => Self::PlacedRock,
            Piece::Arch(size) => Self::Arch(size),
            Piece::Current(flow) => Self::Current(flow),
        }
    }

    pub fn content(self) -> Content {
        match self {
            Self::Water => Content::Water,
            Self::Rock => Content::Rock,
            Self::PlacedRock => Content::PlacedRock,
            Self::Arch(size) => Content::arch(size),
            Self::Current(flow) => Content::current(flow),
        }
    }
}

/// A fish of that size. It is an entity of its own, above the cell's tile.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = hooks::enter_cell, on_discard = hooks::leave_cell)]
#[require(Name::new("Fish"))]
pub struct Fish(pub FishSize);

/// Which of a board's sharks one is. Each second they move in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SharkRole {
    #[default]
    Shark,
    Rival,
}

/// On a board: how many rocks its player may place.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct ShepherdRocks(pub u8);

/// On a board whose cells are never shown. Its water needs no tiles, which on a large board are most
/// of the cost of setting it up.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Offscreen;

/// The board that a shark swims on.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = hooks::enter_board, on_discard = hooks::leave_board)]
pub struct SharkOf(pub Entity, pub SharkRole);

/// A shark: its cell, its size, the fish that it has eaten and the seconds that have passed.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
#[component(on_insert = hooks::enter_board, on_discard = hooks::leave_board)]
pub struct LiveShark(pub Shark);
