//! A moment of a run, and the step from one moment to the next.

use serde::{Deserialize, Serialize};

use super::{ArchSize, Board, Cell, Content, Direction, FishSize, Searcher, Shark, chase::Chase};

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    Edge,
    Rock,
    Fish(FishSize),
    Arch(ArchSize),
    /// The shark is in a current, which lets it out only that way.
    InCurrent(Direction),
    AgainstCurrent,
    /// The run has ended, and takes no more steps.
    Over,
}

/// A fish that was eaten, and the shark just afterwards.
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

/// What happened in one second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Second {
    pub step: Direction,
    pub meal: Option<Meal>,
    /// `None` if the rival waited, or there is none.
    pub rival_step: Option<Direction>,
    pub rival_meal: Option<Meal>,
}

/// Everything that decides what happens next: the board and its sharks.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    pub shark: Shark,
    /// A greedy shark that moves after this one, each second.
    pub rival: Option<Shark>,
    /// How many rocks the player may place in all. Unless that is none, nobody steers.
    pub shepherd: u8,
}

impl Position {
    /// With no rival and no shepherd.
    pub fn new(board: Board, shark: Shark) -> Self {
        Self { board, shark, rival: None, shepherd: 0 }
    }

    /// Whether it is one steered shark among water, fish and rocks. Every order of eating then
    /// ends with the same fish eaten.
    pub fn is_plain(&self) -> bool {
        self.rival.is_none() && self.is_steered() && !self.board.has_passages()
    }

    /// Whether the shark can reach no food.
    pub fn is_over(&self) -> bool {
        Searcher::default().hunt(&self.board, &self.shark).prey.is_none()
    }

    /// The same moment as the start of a run: seconds and meals count from here.
    pub fn as_start(&self) -> Self {
        let afresh = |shark: Shark| Shark { seconds: 0, eaten: 0, ..shark };
        Self { shark: afresh(self.shark), rival: self.rival.map(afresh), ..self.clone() }
    }

    /// One second: the shark swims and eats, and then the rival does. Gives the shark's meal.
    pub fn step(&mut self, step: Direction) -> Result<Option<Meal>, Blocked> {
        Ok(self.pass_second(step, &mut Chase::default())?.meal)
    }

    /// `chase` is the rival's.
    pub(super) fn pass_second(
        &mut self,
        step: Direction,
        chase: &mut Chase,
    ) -> Result<Second, Blocked> {
        self.shark.swim(&self.board, step)?;
        let meal = feed(&mut self.shark, &mut self.board);
        let mut second = Second { step, meal, rival_step: None, rival_meal: None };
        let Some(rival) = &mut self.rival else { return Ok(second) };
        chase.note_other_meal(rival, meal);
        second.rival_step = chase.next_step(&self.board, rival);
        match second.rival_step {
            Some(step) => {
                rival.swim(&self.board, step).expect("a search finds only legal steps");
                chase.note_step(step);
                second.rival_meal = feed(rival, &mut self.board);
            }
            None => rival.wait(),
        }
        Ok(second)
    }
}

/// Lets a shark eat what is in its cell, and grow, where the rules say so.
fn feed(shark: &mut Shark, board: &mut Board) -> Option<Meal> {
    let fish = shark.food_in(board[shark.cell])?;
    board[shark.cell] = Content::Water;
    shark.eat();
    Some(Meal { fish, shark: *shark })
}
