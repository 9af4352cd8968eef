//! Why a run is over.

use super::{Cell, Shark, Standing, Terrain};

/// Why a run has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    NeverHadFish,
    AllEaten,
    /// A rival had some of them.
    NoFishLeft,
    /// This many fish remain, none of them smaller than the shark.
    NothingSmaller(usize),
    /// These smaller fish cannot be reached.
    WalledOff(Vec<Cell>),
}

impl Ending {
    /// For a position in which a hunt has found no prey.
    pub fn of(terrain: &impl Terrain, shark: &Shark, rival: Option<Shark>) -> Self {
        let smaller = terrain.fish().filter(|&(_, fish)| shark.standing(fish) == Standing::Food);
        let smaller: Vec<Cell> = smaller.map(|(cell, _)| cell).collect();
        match terrain.fish().count() {
            0 if rival.is_some_and(|rival| rival.eaten > 0) => Self::NoFishLeft,
            0 if shark.eaten == 0 => Self::NeverHadFish,
            0 => Self::AllEaten,
            left if smaller.is_empty() => Self::NothingSmaller(left),
            _ => Self::WalledOff(smaller),
        }
    }
}
