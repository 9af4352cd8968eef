//! Whole runs: the greedy shark's, or any other list of steps.

use serde::{Deserialize, Serialize};

use super::{
    Blocked, Cell, Content, Direction, Meal, Position, Prey, Sea, Searcher, Shark, Standing,
};

/// The greedy shark's hunts, one at a time, to the end of the run.
#[derive(Debug)]
pub struct GreedyHunts {
    position: Position,
    searcher: Searcher,
}

impl GreedyHunts {
    pub fn new(position: Position) -> Self {
        Self { position, searcher: Searcher::default() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl Iterator for GreedyHunts {
    type Item = (Prey, Meal);

    fn next(&mut self) -> Option<Self::Item> {
        let prey = self.searcher.hunt(&self.position.board, &self.position.shark).prey?;
        let mut last_meal = None;
        for &step in &prey.path {
            if let Ok(Some(meal)) = self.position.step(step) {
                last_meal = Some(meal);
            }
        }
        Some((prey, last_meal?))
    }
}

/// A start and legal steps from it, with the meals that they make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    start: Position,
    steps: Vec<Direction>,
    meals: Vec<Meal>,
}

impl Run {
    pub fn new(start: Position) -> Self {
        Self { start, steps: Vec::new(), meals: Vec::new() }
    }

    pub fn replay(start: Position, steps: &[Direction]) -> Result<Self, Blocked> {
        let mut run = Self::new(start);
        run.extend(steps)?;
        Ok(run)
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    pub fn meals(&self) -> &[Meal] {
        &self.meals
    }

    pub fn seconds(&self) -> u64 {
        self.steps.len() as u64
    }

    /// The meals eaten by the end of `second`.
    pub fn meals_by(&self, second: u64) -> &[Meal] {
        &self.meals[..self.meals.partition_point(|meal| meal.second() <= second)]
    }

    /// The shark at `second`, or at the end if the run is shorter.
    pub fn shark_at(&self, second: u64) -> Shark {
        let seconds = second.min(self.seconds());
        let fed = self.meals_by(seconds).last().map_or(self.start.shark, |meal| meal.shark);
        let since = &self.steps[fed.seconds as usize..seconds as usize];
        Shark { cell: fed.cell.along(since).last().unwrap_or(fed.cell), seconds, ..fed }
    }

    pub fn position_at(&self, second: u64) -> Position {
        let mut board = self.start.board.clone();
        for meal in self.meals_by(second) {
            board[meal.cell()] = Content::Water;
        }
        Position { board, shark: self.shark_at(second) }
    }

    pub fn end(&self) -> Position {
        self.position_at(self.seconds())
    }

    /// Forgets everything after `second`.
    pub fn truncate(&mut self, second: u64) {
        self.meals.truncate(self.meals_by(second).len());
        self.steps.truncate(second as usize);
    }

    /// Adds steps, up to the first one that is blocked.
    pub fn extend(&mut self, steps: &[Direction]) -> Result<(), Blocked> {
        let mut position = self.end();
        for &step in steps {
            if let Some(meal) = position.step(step)? {
                self.meals.push(meal);
            }
            self.steps.push(step);
        }
        Ok(())
    }

    /// Lets the greedy shark finish the run, and shows `each` what it goes for.
    pub fn finish_greedily(&mut self, mut each: impl FnMut(&Prey)) {
        for (prey, meal) in GreedyHunts::new(self.end()) {
            each(&prey);
            self.steps.extend(prey.path);
            self.meals.push(meal);
        }
    }
}

/// Why a run is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    NoFishLeft,
    /// This many fish remain, none of them smaller than the shark.
    NothingSmaller(usize),
    /// These smaller fish cannot be reached.
    WalledOff(Vec<Cell>),
}

impl Ending {
    /// For a position in which a hunt has found no prey.
    pub fn of(sea: &impl Sea, shark: &Shark) -> Self {
        let smaller = sea.fish().filter(|&(_, fish)| shark.standing(fish) == Standing::Food);
        let smaller: Vec<Cell> = smaller.map(|(cell, _)| cell).collect();
        match sea.fish().count() {
            0 => Self::NoFishLeft,
            left if smaller.is_empty() => Self::NothingSmaller(left),
            _ => Self::WalledOff(smaller),
        }
    }
}
