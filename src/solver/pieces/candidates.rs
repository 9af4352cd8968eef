//! The fish that may get eaten, by number, and which of them are food after so many meals.

use super::reach;
use crate::rules::{Cell, Position, Shark};

/// A bit for each fish on the menu.
pub type FishSet = u128;

pub fn members(mut set: FishSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let fish = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(fish)
    })
}

pub fn set_of(fish: impl Iterator<Item = usize>) -> FishSet {
    fish.fold(0, |set, fish| set | 1 << fish)
}

/// The shark after no meal, one meal and so on. Only its size means anything.
pub fn growth(shark: Shark) -> impl Iterator<Item = Shark> {
    std::iter::successors(Some(shark), |&shark| {
        let mut fed = shark;
        fed.eat();
        Some(fed)
    })
}

/// The fish that a route may eat, and which are food at each size.
pub struct Candidates {
    /// The shark's prospects, and then those that are only the rival's.
    pub cells: Vec<Cell>,
    /// By meals eaten.
    pub sharks: Vec<Shark>,
    /// By meals eaten: the prospects that are small enough.
    pub food: Vec<FishSet>,
}

impl Candidates {
    /// `None` if there are too many fish for a set.
    pub fn new(start: &Position, prospects: &[Cell]) -> Option<Self> {
        let fits = |cells: &[Cell]| cells.len() < FishSet::BITS as usize;
        if !fits(prospects) {
            return None;
        }
        let rivals = start.rival.iter().flat_map(|rival| reach::prospects(&start.board, rival));
        let mut cells = prospects.to_vec();
        cells.extend(rivals.filter(|cell| !prospects.contains(cell)));
        let food_for = |shark: &Shark| {
            let is_food = |&fish: &usize| shark.food_in(start.board[prospects[fish]]).is_some();
            set_of((0..prospects.len()).filter(is_food))
        };
        let sharks: Vec<Shark> = growth(start.shark).take(prospects.len() + 1).collect();
        let food = sharks.iter().map(food_for).collect();
        fits(&cells).then_some(Self { cells, sharks, food })
    }

    pub fn all(&self) -> FishSet {
        set_of(0..self.cells.len())
    }

    /// Those of `left` that the shark could go on to eat, were nothing in its way.
    pub fn edible(&self, meals: usize, left: FishSet) -> FishSet {
        let mut edible: FishSet = 0;
        loop {
            let more = left & self.food[meals + edible.count_ones() as usize];
            if more == edible {
                return edible;
            }
            edible = more;
        }
    }
}
