//! The fastest route. At every moment the search holds a legal route no slower than the greedy
//! one and a true lower bound, and it calls a route the best only when the two meet.
//!
//! A route is searched for as an order of meals. That loses nothing: a fish eaten on the way to
//! another only makes the shark larger sooner. `docs/solver.md` has the method.

mod anneal;
mod beam;
mod growth;
mod medal;
mod problem;
mod review;
mod tree;

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use medal::Medal;
pub use review::first_loss;

use crate::rules::{Direction, Position, Run, letters};
use problem::{Order, Problem};

/// The fastest route found, and how much is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    pub(crate) steps: Vec<Direction>,
    /// What the greedy shark takes.
    pub greedy: u64,
    /// No route is faster than this.
    pub lower_bound: u64,
}

impl Best {
    /// What the route takes.
    pub fn seconds(&self) -> u64 {
        self.steps.len() as u64
    }

    /// Whether no route can be faster.
    pub fn is_proven(&self) -> bool {
        self.seconds() == self.lower_bound
    }

    /// Takes the better route and the better bound of two results for one board.
    pub(crate) fn merge(&mut self, other: Self) {
        self.lower_bound = self.lower_bound.max(other.lower_bound);
        if other.seconds() < self.seconds() {
            self.steps = other.steps;
        }
    }

    /// The route, as the letters `U`, `D`, `L` and `R`.
    pub fn route(&self) -> String {
        letters::spell(&self.steps)
    }
}

/// Asked every millisecond or so whether to go on. It is told the best so far and the work done,
/// in units of roughly a nanosecond that are the same on every machine.
pub trait Patience: FnMut(&Best, u64) -> bool {}
impl<F: FnMut(&Best, u64) -> bool> Patience for F {}

/// The search was told to stop, or has nothing left to prove.
type Stop = ControlFlow<()>;

struct Effort<'a> {
    best: Best,
    work: u64,
    next_question: u64,
    patience: &'a mut dyn Patience,
}

impl Effort<'_> {
    fn spend(&mut self, work: usize) -> Stop {
        self.work += work as u64;
        let mut going = !self.best.is_proven();
        if going && self.work >= self.next_question {
            self.next_question = self.work + 500_000;
            going = (self.patience)(&self.best, self.work);
        }
        if going { Stop::Continue(()) } else { Stop::Break(()) }
    }

    fn offer(&mut self, problem: &Problem, order: &Order) {
        let steps = problem.steps_for(order);
        if steps.len() < self.best.steps.len() {
            self.best.steps = steps;
        }
    }

    fn raise_bound(&mut self, seconds: i64) {
        let seconds = (seconds.max(0) as u64).min(self.best.seconds());
        self.best.lower_bound = self.best.lower_bound.max(seconds);
    }
}

/// Searches from `start`, which may be any moment of a run; seconds count from there.
/// `known` is a way to begin, such as a player's: the result is no slower than it either.
pub fn fastest(start: &Position, known: &[Direction], mut patience: impl Patience) -> Best {
    let mut start = start.clone();
    start.shark.seconds = 0;
    let finished = |steps| {
        let mut run = Run::replay(start.clone(), steps).unwrap_or_else(|_| Run::new(start.clone()));
        run.truncate(run.meals().last().map_or(0, |meal| meal.second()));
        run.finish_greedily(|_| ());
        run
    };
    let greedy = finished(&[]);
    let seeded = (!known.is_empty()).then(|| finished(known));
    let first = seeded.as_ref().filter(|run| run.seconds() < greedy.seconds()).unwrap_or(&greedy);

    // The first meal is no nearer than the greedy shark's, and each later one takes a step.
    let meals = greedy.meals();
    let lower_bound = meals.first().map_or(0, |meal| meal.second() + meals.len() as u64 - 1);
    let best = Best { steps: first.steps().to_vec(), greedy: greedy.seconds(), lower_bound };
    let mut effort = Effort { best, work: 0, next_question: 0, patience: &mut patience };
    if meals.len() <= Problem::MOST_FISH && start.board.extent().area() <= Problem::MOST_CELLS {
        let _stopped = improve(first, &mut effort);
    }
    effort.best
}

/// [`fastest`], for someone who looks on. `news` gets each improvement and whether the search is
/// still going, and last of all the result.
pub fn fastest_with_news(
    start: &Position,
    known: &[Direction],
    work: u64,
    wanted: impl Fn() -> bool,
    mut news: impl FnMut(&Best, bool),
) {
    const QUIET: u64 = 100_000_000;
    let mut told = None;
    let mut quiet_until = 0;
    let best = fastest(start, known, |best: &Best, done| {
        let figures = Some((best.seconds(), best.lower_bound));
        if figures != told && done >= quiet_until {
            told = figures;
            quiet_until = done + QUIET;
            news(best, true);
        }
        done < work && wanted()
    });
    news(&best, false);
}

/// Alternates a heuristic and an exact search, each with more room every round.
fn improve(first: &Run, effort: &mut Effort) -> Stop {
    effort.spend(0)?;
    let problem = Problem::measure(first, effort)?;
    let mut annealer = anneal::Annealer::new(&problem);
    annealer.run(100 * problem.fish(), effort)?;
    let bounds = growth::Bounds::find(&problem, effort)?;
    let beam = beam::Beam::new(&problem, &bounds);
    let mut width = 16;
    let mut moves = 400 * problem.fish();
    loop {
        let before = effort.work;
        if let Some(beam) = beam.as_ref().filter(|beam| width / 4 < beam.widest()) {
            beam.search(width.min(beam.widest()), effort)?;
            width *= 4;
        }
        // Up to a third of the time goes to annealing while a proof is in reach, and then all.
        moves = match effort.work - before {
            0 => (2 * moves).min(1 << 26),
            spent => moves.max((spent / 2 / anneal::WORK_PER_MOVE as u64) as usize),
        };
        annealer.run(moves, effort)?;
    }
}
