//! The entities on a board.

use bevy::prelude::*;

use super::index;
use crate::rules::{Cell, FishSize, Shark};

/// Where a tile or a fish is. Neither ever moves.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable)]
pub struct At {
    pub board: Entity,
    pub cell: Cell,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable, on_insert = index::enter_tile)]
pub enum Tile {
    Water,
    Rock,
}

#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = index::enter_fish, on_discard = index::strike_fish)]
pub struct Fish(pub FishSize);

#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
pub struct LiveShark(pub Shark);
