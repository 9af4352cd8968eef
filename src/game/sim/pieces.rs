//! The entities on a board. Each of these components has a hook for its coming and one for its
//! going, which keep the board's [`CellIndex`](super::CellIndex) in step.

use bevy::prelude::*;

use super::hooks;
use crate::rules::{Cell, FishSize, Shark};

/// Where a tile or a fish is.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = hooks::enter_cell, on_discard = hooks::leave_cell)]
pub struct At {
    pub board: Entity,
    pub cell: Cell,
}

/// A cell without one counts as water.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable, on_insert = hooks::enter_cell, on_discard = hooks::leave_cell)]
pub enum Tile {
    Water,
    Rock,
}

/// An entity of its own, above the cell's tile.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = hooks::enter_cell, on_discard = hooks::leave_cell)]
pub struct Fish(pub FishSize);

/// The board that a shark swims on.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = hooks::enter_board, on_discard = hooks::leave_board)]
pub struct SharkOf(pub Entity);

#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
#[component(on_insert = hooks::enter_board, on_discard = hooks::leave_board)]
pub struct LiveShark(pub Shark);
