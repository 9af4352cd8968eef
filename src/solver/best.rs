//! The best result found, and how much is known about it.

use crate::rules::{Cell, Direction, Moves, Position, Run, Score, Terrain, letters};

/// The best route found, and how much is known about it. Better means more fish eaten, and then
/// fewer seconds to the last meal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// A whole run. On a shepherd level it is the greedy shark's, among `rocks`.
    pub(crate) steps: Vec<Direction>,
    pub(crate) rocks: Vec<Cell>,
    pub(crate) score: Score,
    /// What the greedy shark takes, with no rocks placed.
    pub greedy: u64,
    /// How many fish the greedy shark eats.
    pub greedy_eaten: u32,
    /// No route that eats as many fish is faster than this.
    pub lower_bound: u64,
    /// No route eats more fish than this.
    pub most_eaten: u32,
    /// Whether the board is, which decides what the medals mean.
    pub(crate) is_plain: bool,
}

impl Best {
    /// The second of the route's last meal.
    pub fn seconds(&self) -> u64 {
        self.score.seconds
    }

    /// How many fish the route eats.
    pub fn eaten(&self) -> u32 {
        self.score.eaten
    }

    /// Whether no route can be better.
    pub fn is_proven(&self) -> bool {
        self.score == self.bound()
    }

    /// The route, as the letters `U`, `D`, `L` and `R`. It lasts until the run is over, which with
    /// a rival may be some steps after the last meal.
    pub fn route(&self) -> String {
        letters::spell(&self.steps)
    }

    /// On a shepherd level, the `(row, col)` of each rock that makes the greedy shark take the route.
    pub fn rocks(&self) -> Vec<(u16, u16)> {
        self.rocks.iter().map(|cell| (cell.row, cell.col)).collect()
    }

    /// Before any search.
    pub(super) fn of_greedy(run: &Run) -> Self {
        let score = run.score();
        let is_plain = run.start().is_plain();
        // Each meal takes a step. On a plain board the first is no nearer than the greedy shark's.
        let first = run.meals().first().filter(|_| is_plain).map_or(1, |meal| meal.second());
        Self {
            steps: run.steps().to_vec(),
            rocks: Vec::new(),
            score,
            greedy: score.seconds,
            greedy_eaten: score.eaten,
            lower_bound: first + u64::from(score.eaten) - 1,
            most_eaten: if is_plain {
                score.eaten
            } else {
                run.start().board.fish().count() as u32
            },
            is_plain,
        }
    }

    pub(crate) fn greedy_score(&self) -> Score {
        Score { eaten: self.greedy_eaten, seconds: self.greedy }
    }

    /// No route scores better than this.
    pub(crate) fn bound(&self) -> Score {
        Score { eaten: self.most_eaten, seconds: self.lower_bound }
    }

    /// How much sooner than the greedy shark it is done. A route that eats more may save nothing.
    pub(crate) fn seconds_saved(&self) -> u64 {
        self.greedy.saturating_sub(self.seconds())
    }

    /// The route as a run, or `None` if it was found for another start.
    pub(crate) fn run(&self, start: &Position) -> Option<Run> {
        let moves = if start.is_steered() {
            Moves::Steps(self.steps.clone())
        } else {
            Moves::Rocks(self.rocks.clone())
        };
        moves.run(start).ok()
    }

    /// Takes a finished run if it is better, and tells whether it was.
    pub(crate) fn offer(&mut self, run: &Run) -> bool {
        let is_better = run.score() > self.score;
        if is_better {
            self.steps = run.steps().to_vec();
            self.rocks = run.start().placed_rocks();
            self.score = run.score();
        }
        is_better
    }

    /// Takes the better route and the better bounds of two results for one board.
    pub(crate) fn merge(&mut self, other: Self) {
        // A bound on the time for fewer meals holds for more meals too.
        self.lower_bound = self.lower_bound.max(other.lower_bound);
        self.most_eaten = self.most_eaten.min(other.most_eaten);
        if other.score > self.score {
            self.steps = other.steps;
            self.rocks = other.rocks;
            self.score = other.score;
        }
    }
}
