//! Levels from a seed. The random numbers have a fixed algorithm and effort is counted in work, so
//! a seed gives the same level on any machine. Changing what a seed gives breaks users' scripts.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::{
    Layout,
    layout::{below, scatter_rocks, shuffle},
};
use crate::{
    Best, Level,
    level::{About, CLASSIC_LARGEST_FISH},
    route,
    rules::{Cell, Content, Direction, Extent, Grid, Position, Shark},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub side: u16,
    /// Left out, it is a quarter of the water.
    pub fish: Option<usize>,
    /// Besides the layout's walls.
    pub rocks: usize,
    pub layout: Layout,
    pub seed: u64,
    /// Whether a route faster than the greedy one must have been found.
    pub beatable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unmakeable {
    /// There is room for only this many fish and rocks together.
    Crowded {
        room: usize,
    },
    NoneBeatable,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { side: 8, fish: None, rocks: 0, layout: Layout::Open, seed: 1, beatable: false }
    }
}

impl Recipe {
    /// The shark can eat every fish of the level. It gives up early if `wanted` says no.
    pub fn make(&self, wanted: impl Fn() -> bool) -> Result<Level, Unmakeable> {
        let mut random = Rand32::new(self.seed);
        // Fewer tries for large boards, where each costs more and nearly all are beatable.
        let tries = (200_000 / Extent::new(self.side, self.side).area()).clamp(2, 500);
        for _ in 0..tries {
            if !wanted() {
                break;
            }
            let start = self.deal(&mut random)?;
            let unbeaten = |best: &Best, work| {
                best.seconds() == best.greedy && work < 2_000_000_000 && wanted()
            };
            let best = self.beatable.then(|| route::fastest(&start, &[], unbeaten));
            if best.is_none_or(|best| best.seconds() < best.greedy) {
                return Ok(Level::new(
                    About { name: format!("No. {}", self.seed), ..About::default() },
                    start,
                ));
            }
        }
        Err(Unmakeable::NoneBeatable)
    }

    fn deal(&self, random: &mut Rand32) -> Result<Position, Unmakeable> {
        let extent = Extent::new(self.side, self.side);
        let mut board = self.layout.walls(extent, random);
        let mut water: Vec<Cell> =
            extent.cells().filter(|&cell| board[cell] == Content::Water).collect();
        let room = water.len() - 1;
        let fish = self.fish.unwrap_or(water.len().saturating_sub(self.rocks) / 4);
        if fish.saturating_add(self.rocks) > room {
            return Err(Unmakeable::Crowded { room });
        }
        shuffle(&mut water, random);
        scatter_rocks(&mut board, &mut water, self.rocks);
        shuffle(&mut water, random);
        let mut position = Position::new(board, Shark::new(water[0], Shark::USUAL_START_SIZE));
        stock(&mut position, &water[1..=fish], random);
        Ok(position)
    }
}

/// Sizes the fish as a shark meets them: each one that it can reach next is made food for it.
fn stock(position: &mut Position, places: &[Cell], random: &mut Rand32) {
    let board = &mut position.board;
    let mut shark = position.shark;
    let mut is_fish = Grid::filled(board.extent(), false);
    let mut seen = Grid::filled(board.extent(), false);
    for &cell in places {
        is_fish[cell] = true;
    }
    let mut open = vec![shark.cell];
    let mut within_reach = Vec::new();
    seen[shark.cell] = true;
    loop {
        while let Some(cell) = open.pop() {
            for next in Direction::ALL.map(|way| cell.towards(way)) {
                if board.get(next) == Some(&Content::Water) && !seen[next] {
                    seen[next] = true;
                    if is_fish[next] {
                        within_reach.push(next);
                    } else {
                        open.push(next);
                    }
                }
            }
        }
        if within_reach.is_empty() {
            return;
        }
        let cell = within_reach.swap_remove(below(within_reach.len(), random));
        // Once it can eat them all, any size will do.
        let largest = (shark.size - 1).min(CLASSIC_LARGEST_FISH);
        let choices = if shark.size > CLASSIC_LARGEST_FISH + 1 { largest } else { largest.min(2) };
        board[cell] = Content::numbered(largest - random.rand_range(0..choices));
        shark.swallow();
        shark.grow_if_fed();
        open.push(cell);
    }
}

/// For the endless run of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn recipe(self, seed: u64) -> Recipe {
        let (side, fish, rocks, layout) = match (self, seed % 2) {
            (Self::Easy, _) => (5, 6, 3, Layout::Open),
            (Self::Medium, 0) => (7, 12, 0, Layout::Rooms),
            (Self::Medium, _) => (7, 13, 7, Layout::Open),
            (Self::Hard, 0) => (11, 24, 3, Layout::Rooms),
            (Self::Hard, _) => (11, 22, 0, Layout::Maze),
        };
        Recipe { side, fish: Some(fish), rocks, layout, seed, beatable: true }
    }
}
