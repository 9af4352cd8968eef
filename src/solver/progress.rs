//! What every search shares: the best so far, and the count of work that decides when to stop.

use std::ops::ControlFlow;

use super::{
    Best,
    problem::{MealOrder, Problem},
};
use crate::rules::Score;

/// Asked every millisecond or so whether to go on. It is told the best so far and the work done,
/// in units of roughly a nanosecond that are the same on every machine.
pub trait ShouldContinue: FnMut(&Best, u64) -> bool {}
impl<F: FnMut(&Best, u64) -> bool> ShouldContinue for F {}

/// The search was told to stop, or has nothing left to prove.
pub type KeepGoing = ControlFlow<()>;

/// The best route so far, and a count of the work done, by which the caller is asked whether to go
/// on.
pub struct SearchProgress<'a> {
    pub best: Best,
    pub work: u64,
    next_question: u64,
    should_continue: &'a mut dyn ShouldContinue,
}

impl<'a> SearchProgress<'a> {
    pub fn new(best: Best, should_continue: &'a mut dyn ShouldContinue) -> Self {
        Self { best, work: 0, next_question: 0, should_continue }
    }

    pub fn spend(&mut self, work: usize) -> KeepGoing {
        self.work += work as u64;
        let mut going = !self.best.is_proven();
        if going && self.work >= self.next_question {
            self.next_question = self.work + 500_000;
            going = (self.should_continue)(&self.best, self.work);
        }
        if going { KeepGoing::Continue(()) } else { KeepGoing::Break(()) }
    }

    pub fn offer(&mut self, problem: &Problem, order: &MealOrder) {
        self.best.offer(&problem.run_for(order));
    }

    pub fn raise_bound(&mut self, seconds: i64) {
        let seconds = (seconds.max(0) as u64).min(self.best.seconds());
        self.best.lower_bound = self.best.lower_bound.max(seconds);
    }

    /// Notes that a search has seen every route but some that score `unseen` at best.
    pub fn conclude(&mut self, unseen: Score) -> KeepGoing {
        let bound = unseen.max(self.best.score);
        self.best.most_eaten = self.best.most_eaten.min(bound.eaten);
        if bound.eaten == self.best.eaten() {
            self.raise_bound(bound.seconds as i64);
        }
        self.spend(0)
    }
}
