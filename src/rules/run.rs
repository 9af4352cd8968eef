//! Whole runs: the greedy shark's, or any other list of steps.

use serde::{Deserialize, Serialize};

use super::{
    Blocked, Cell, Content, Direction, Meal, Method, Position, Prey, Score, SearchCost, Shark,
    Tracer, position::Second, stepper::Stepper,
};

/// A start and legal steps from it, with the meals that they make and what the rival does meanwhile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    start: Position,
    steps: Vec<Direction>,
    meals: Vec<Meal>,
    rival_steps: Vec<Option<Direction>>,
    rival_meals: Vec<Meal>,
}

impl Run {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            steps: Vec::new(),
            meals: Vec::new(),
            rival_steps: Vec::new(),
            rival_meals: Vec::new(),
        }
    }

    /// The greedy shark's, to the end.
    pub fn greedy(start: Position) -> Self {
        let mut run = Self::new(start);
        run.finish_greedily(|_| ());
        run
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

    /// One for each second, `None` where it waited. Empty if there is no rival.
    pub fn rival_steps(&self) -> &[Option<Direction>] {
        &self.rival_steps
    }

    pub fn rival_meals(&self) -> &[Meal] {
        &self.rival_meals
    }

    /// How long it lasts, which may be past its last meal. Runs are judged by [`Self::score`].
    pub fn seconds(&self) -> u64 {
        self.steps.len() as u64
    }

    pub fn score(&self) -> Score {
        self.score_at(self.seconds())
    }

    /// Were the run to end with `second`.
    pub fn score_at(&self, second: u64) -> Score {
        let meals = self.meals_by(second);
        Score { eaten: meals.len() as u32, seconds: meals.last().map_or(0, Meal::second) }
    }

    /// The meals eaten by the end of `second`.
    pub fn meals_by(&self, second: u64) -> &[Meal] {
        eaten_by(&self.meals, second)
    }

    pub fn rival_meals_by(&self, second: u64) -> &[Meal] {
        eaten_by(&self.rival_meals, second)
    }

    /// The shark at `second`, or at the end if the run is shorter.
    pub fn shark_at(&self, second: u64) -> Shark {
        let seconds = second.min(self.seconds());
        let fed = self.meals_by(seconds).last().map_or(self.start.shark, |meal| meal.shark);
        let since = self.steps[fed.seconds as usize..seconds as usize].iter();
        Shark { cell: since.copied().fold(fed.cell, Cell::towards), seconds, ..fed }
    }

    /// The rival at `second`, or at the end if the run is shorter.
    pub fn rival_at(&self, second: u64) -> Option<Shark> {
        let seconds = second.min(self.seconds());
        let fed = self.rival_meals_by(seconds).last().map_or(self.start.rival?, |meal| meal.shark);
        let since = self.rival_steps[fed.seconds as usize..seconds as usize].iter().flatten();
        Some(Shark { cell: since.copied().fold(fed.cell, Cell::towards), seconds, ..fed })
    }

    pub fn position_at(&self, second: u64) -> Position {
        let mut board = self.start.board.clone();
        for meal in self.meals_by(second).iter().chain(self.rival_meals_by(second)) {
            board[meal.cell()] = Content::Water;
        }
        let shark = self.shark_at(second);
        Position { board, shark, rival: self.rival_at(second), shepherd: self.start.shepherd }
    }

    pub fn end(&self) -> Position {
        self.position_at(self.seconds())
    }

    /// Forgets everything after `second`.
    pub fn truncate(&mut self, second: u64) {
        let second = second.min(self.seconds());
        self.meals.truncate(self.meals_by(second).len());
        self.rival_meals.truncate(self.rival_meals_by(second).len());
        self.steps.truncate(second as usize);
        self.rival_steps.truncate(second as usize);
    }

    /// Forgets any steps that were taken with no food in reach.
    pub fn drop_steps_after_the_end(&mut self) {
        // A run that is over stays over, so its end can be found by halving.
        let mut earliest = self.score().seconds;
        let mut latest = self.seconds();
        while earliest < latest {
            let middle = earliest.midpoint(latest);
            if self.position_at(middle).is_over() {
                latest = middle;
            } else {
                earliest = middle + 1;
            }
        }
        self.truncate(latest);
    }

    /// Adds steps, up to the first one that is blocked.
    ///
    /// Steps after the end are harmless to a lone shark. A rival could open a way to more food
    /// meanwhile, so there they are [`Blocked::Over`].
    pub fn extend(&mut self, steps: &[Direction]) -> Result<(), Blocked> {
        let mut stepper = Stepper::new(self.end());
        for &step in steps {
            if self.start.rival.is_some() && stepper.greedy_step().is_none() {
                return Err(Blocked::Over);
            }
            self.record(stepper.step(step)?);
        }
        Ok(())
    }

    /// Lets the greedy shark finish the run, and shows `each` the search behind each of its meals.
    pub fn finish_greedily(&mut self, mut each: impl FnMut(&Prey)) {
        let mut stepper = Stepper::new(self.end());
        while let Some((prey, _)) = stepper.hunt(|second| self.record(second)) {
            each(&prey);
        }
    }

    /// The same for a shark that searches by `method`: once a meal, or with a rival once a second.
    /// `each` also gets the cost of the meal's searches. The total includes the last, fruitless one.
    pub fn finish_by(
        &mut self,
        method: Method,
        mut each: impl FnMut(&Prey, SearchCost),
    ) -> SearchCost {
        let mut stepper = Stepper::new(self.end());
        let mut tracer = Tracer::default();
        let mut total = SearchCost::default();
        let mut since_meal = SearchCost::default();
        loop {
            let Position { board, shark, rival, .. } = stepper.position();
            let (hunt, trace) = tracer.search(method, board, shark, 0);
            total.include(trace.cost);
            since_meal.include(trace.cost);
            let Some(prey) = hunt.prey else { return total };
            let searches_each_second = rival.is_some() && method.searches_each_second();
            for &step in &prey.path {
                let second = stepper.step(step).expect("a search finds only legal steps");
                self.record(second);
                if second.meal.is_some() {
                    each(&prey, std::mem::take(&mut since_meal));
                }
                if searches_each_second || second.rival_meal.is_some() {
                    break;
                }
            }
        }
    }

    fn record(&mut self, second: Second) {
        self.steps.push(second.step);
        self.meals.extend(second.meal);
        if self.start.rival.is_some() {
            self.rival_steps.push(second.rival_step);
            self.rival_meals.extend(second.rival_meal);
        }
    }
}

fn eaten_by(meals: &[Meal], second: u64) -> &[Meal] {
    &meals[..meals.partition_point(|meal| meal.second() <= second)]
}
