//! A moment of a run, and the step from one moment to the next.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Content, Direction, FishSize, Searcher, Shark};

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    Edge,
    Rock,
    Fish(FishSize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meal {
    pub fish: FishSize,
    /// The shark just after it, which also says where and when.
    pub shark: Shark,
}

impl Meal {
    pub fn cell(&self) -> Cell {
        self.shark.cell
    }

    pub fn second(&self) -> u64 {
        self.shark.seconds
    }

    pub fn made_it_grow(&self) -> bool {
        self.shark.towards_next == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    pub shark: Shark,
}

impl Position {
    /// Whether the shark can reach no food.
    pub fn is_over(&self) -> bool {
        Searcher::default().hunt(&self.board, &self.shark).prey.is_none()
    }

    /// One second: swim, then eat and grow where the rules say so.
    pub fn step(&mut self, direction: Direction) -> Result<Option<Meal>, Blocked> {
        self.shark.swim(&self.board, direction)?;
        let Some(fish) = self.shark.food_in(self.board[self.shark.cell]) else {
            return Ok(None);
        };
        self.board[self.shark.cell] = Content::Water;
        self.shark.swallow();
        self.shark.grow_if_fed();
        Ok(Some(Meal { fish, shark: self.shark }))
    }
}
