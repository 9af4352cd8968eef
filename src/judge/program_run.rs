//! What a person's program ate, and the first rule that it broke.

use serde::{Deserialize, Serialize};

use super::Response;
use crate::{
    mistakes::{
        Decision, Divergence,
        meal_replay::{MealReplay, ReachableFish},
    },
    rules::{Cell, FishSize, Position},
};

/// What a program's shark did on one board, and the first rule that it broke.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramRun {
    /// All are on the board, but need not be fish.
    pub meals: Vec<Cell>,
    /// Whether the meals were not seen, and merely would give its number.
    pub is_a_guess: bool,
    /// `None` if it ate rightly for as long as it ran, and printed no number.
    pub broken_rule: Option<BrokenRule>,
    pub response: Response,
    /// If the variable that holds its size was found.
    pub sizes: Option<OwnSizes>,
    /// If that variable was wrong by the time that it broke a rule.
    pub wrong_size: Option<WrongSize>,
}

/// The size that a program compared fish with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnSizes {
    pub name: String,
    /// From the first search on.
    pub in_searches: Vec<u32>,
}

/// After that many meals, the variable holds `size`, and the rules give `right`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongSize {
    pub name: String,
    pub meals: usize,
    pub size: u32,
    pub right: u32,
}

/// It can eat every fish of a classic board, so some right programs let it grow no further.
const FULL_GROWN: u32 = 7;

/// `meal` counts from 1. The program ate at `cell`, where the rules eat at `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BrokenRule {
    NotFood { meal: usize, cell: Cell, fish: Option<FishSize>, size: u32 },
    NotReachable { meal: usize, cell: Cell, size: u32 },
    NotNearest { meal: usize, cell: Cell, distance: u32, right: Cell, right_distance: u32 },
    NotTopmost { meal: usize, cell: Cell, right: Cell },
    NotLeftmost { meal: usize, cell: Cell, right: Cell },
    StoppedEarly { eaten: usize, right: Cell, size: u32 },
    Seconds { expected: u64, printed: i128 },
}

impl ProgramRun {
    pub fn seen(start: &Position, meals: Vec<Cell>, response: Response) -> Self {
        let broken_rule = BrokenRule::first(start, &meals, response);
        Self { meals, is_a_guess: false, broken_rule, response, sizes: None, wrong_size: None }
    }

    /// A variable that does not start at the shark's size is taken for something else.
    pub fn with_sizes(self, sizes: Option<OwnSizes>, start: &Position) -> Self {
        let Some(sizes) =
            sizes.filter(|sizes| sizes.in_searches.first() == Some(&start.shark.size))
        else {
            return self;
        };
        let right_sizes =
            MealReplay::after(start, &self.meals).meals.into_iter().map(|shark| shark.size);
        let last = self.broken_rule.and_then(BrokenRule::meal).map_or(usize::MAX, |meal| meal - 1);
        let mut both = (1..=last).zip(sizes.in_searches[1..].iter().copied().zip(right_sizes));
        let wrong_size =
            both.find(|(_, (size, right))| size.min(&FULL_GROWN) != right.min(&FULL_GROWN)).map(
                |(meals, (size, right))| WrongSize { name: sizes.name.clone(), meals, size, right },
            );
        Self { sizes: Some(sizes), wrong_size, ..self }
    }

    /// Its own, as far as they are known: at the start, and after each meal.
    pub fn own_sizes(&self) -> &[u32] {
        self.sizes.as_ref().map_or(&[], |sizes| &sizes.in_searches)
    }

    /// The meals, unless they are a guess.
    pub fn seen_meals(&self) -> Option<&[Cell]> {
        (!self.is_a_guess).then_some(&self.meals)
    }

    /// As `--json` has it. A guess accuses nobody.
    pub fn broke(&self) -> Option<&'static str> {
        self.broken_rule.filter(|_| !self.is_a_guess).map(BrokenRule::id)
    }

    /// `None` if it eats just what the rules do, and then ends.
    pub fn divergence(&self, start: &Position) -> Option<Divergence> {
        let ending = match self.response {
            Response::Answer { .. } | Response::NoAnswer | Response::Crash => Decision::Stops,
            Response::OutOfTime | Response::OutOfMemory | Response::Flood => Decision::NeverEnds,
        };
        Divergence::of_meals(start, &self.meals, self.own_sizes(), ending)
    }
}

impl BrokenRule {
    pub fn id(self) -> &'static str {
        match self {
            Self::NotFood { .. } => "not-food",
            Self::NotReachable { .. } => "not-reachable",
            Self::NotNearest { .. } => "not-nearest",
            Self::NotTopmost { .. } => "not-topmost",
            Self::NotLeftmost { .. } => "not-leftmost",
            Self::StoppedEarly { .. } => "stopped-early",
            Self::Seconds { .. } => "seconds",
        }
    }

    /// The one that breaks it, from 1.
    pub fn meal(self) -> Option<usize> {
        match self {
            Self::NotFood { meal, .. }
            | Self::NotReachable { meal, .. }
            | Self::NotNearest { meal, .. }
            | Self::NotTopmost { meal, .. }
            | Self::NotLeftmost { meal, .. } => Some(meal),
            Self::StoppedEarly { .. } | Self::Seconds { .. } => None,
        }
    }

    pub(super) fn first(start: &Position, meals: &[Cell], response: Response) -> Option<Self> {
        let mut replay = MealReplay::after(start, &[]);
        for (meal, &cell) in (1..).zip(meals) {
            let reachable_food = replay.reachable_food();
            match reachable_food.first() {
                Some(&right) if right.cell == cell => replay.eat(right),
                _ => return Some(Self::of_wrong_meal(&replay, &reachable_food, meal, cell)),
            }
        }
        // A program that crashed or was stopped did not choose to end.
        let has_ended = matches!(response, Response::Answer { .. } | Response::NoAnswer);
        if has_ended && let Some(right) = replay.reachable_food().first() {
            let size = replay.shark.size;
            return Some(Self::StoppedEarly { eaten: meals.len(), right: right.cell, size });
        }
        let printed = response.number().filter(|_| !replay.gives(response.number()))?;
        Some(Self::Seconds { expected: replay.shark.seconds, printed })
    }

    fn of_wrong_meal(
        replay: &MealReplay,
        reachable_food: &[ReachableFish],
        meal: usize,
        cell: Cell,
    ) -> Self {
        let size = replay.shark.size;
        if replay.shark.food_in(replay.board[cell]).is_none() {
            return Self::NotFood { meal, cell, fish: replay.board[cell].fish(), size };
        }
        let Some(&ReachableFish { distance, .. }) =
            reachable_food.iter().find(|food| food.cell == cell)
        else {
            return Self::NotReachable { meal, cell, size };
        };
        let ReachableFish { distance: right_distance, cell: right } = reachable_food[0];
        if distance > right_distance {
            Self::NotNearest { meal, cell, distance, right, right_distance }
        } else if cell.row > right.row {
            Self::NotTopmost { meal, cell, right }
        } else {
            Self::NotLeftmost { meal, cell, right }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, rules::letters};

    fn broke(board: &str, meals: &str, response: Response) -> Option<&'static str> {
        let meals = meals.split_whitespace().map(|word| letters::cell(word).unwrap()).collect();
        ProgramRun::seen(board.parse::<Level>().unwrap().start(), meals, response).broke()
    }

    #[test]
    fn the_first_rule_that_applies_is_the_one_broken() {
        let board = "4\n1 9 1 0\n0 1 0 2\n0 0 6 6\n1 0 6 1";
        let answer = Response::Answer { number: 99, is_noisy: false };
        for (meals, rule) in [
            ("1,3", "not-food"),
            ("2,2", "not-food"),
            ("0,0 0,0", "not-food"),
            ("3,3", "not-reachable"),
            ("3,0", "not-nearest"),
            ("1,1", "not-topmost"),
            ("0,2 3,3", "not-leftmost"),
            ("", "stopped-early"),
            ("0,0 0,2", "stopped-early"),
            ("0,0 0,2 1,1 1,3 3,0", "seconds"),
            ("0,0 0,2 1,1 1,3 3,0 3,3", "not-reachable"),
        ] {
            assert_eq!(broke(board, meals, answer), Some(rule), "{meals}");
        }
        assert_eq!(broke(board, "0,0", Response::Crash), None);
        assert_eq!(broke(board, "0,2", Response::OutOfTime), Some("not-leftmost"));
    }
}
