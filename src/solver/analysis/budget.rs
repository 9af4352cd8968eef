//! One allowance of work for many small searches.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::{
    rules::{Position, Score, greedy_end},
    solver::{Best, KeepGoing, fastest_with_work, look_ahead::search_work},
};

/// Its methods break off when the work is used up or no longer wanted.
pub struct Budget<'a> {
    left: u64,
    wanted: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(work: u64, wanted: &'a dyn Fn() -> bool) -> Self {
        Self { left: work, wanted }
    }

    pub(super) fn spend(&mut self, work: usize) -> KeepGoing {
        self.left = self.left.saturating_sub(work as u64);
        if self.left > 0 && (self.wanted)() { Continue(()) } else { Break(()) }
    }

    /// For one search of the whole board.
    pub(super) fn spend_on_search(&mut self, position: &Position) -> KeepGoing {
        self.spend(search_work(position))
    }

    /// The best that turns up before it is proven, `is_enough` says so, or the work runs out.
    pub(super) fn search(&mut self, start: &Position, is_enough: impl Fn(&Best) -> bool) -> Best {
        let should_continue =
            |best: &Best, done| !is_enough(best) && done < self.left && (self.wanted)();
        let (best, work) = fastest_with_work(start, &[], should_continue);
        // The solver does not count the runs that it makes by the rules.
        let uncounted = 3 * run_work(start, best.greedy_score());
        self.left = self.left.saturating_sub(work + uncounted);
        best
    }

    /// Searches until the result is proven or `is_enough`.
    pub(super) fn settle(
        &mut self,
        start: &Position,
        is_enough: impl Fn(&Best) -> bool,
    ) -> ControlFlow<(), Best> {
        self.spend(0)?;
        let best = self.search(start, &is_enough);
        if best.is_proven() || is_enough(&best) { Continue(best) } else { Break(()) }
    }

    pub fn prove(&mut self, start: &Position) -> ControlFlow<(), Best> {
        self.settle(start, |_| false)
    }

    pub(super) fn greedy_score(&mut self, start: &Position) -> ControlFlow<(), Score> {
        self.spend(0)?;
        let end = greedy_end(start);
        let score = end.score();
        self.left = self.left.saturating_sub(run_work(start, score));
        Continue(score)
    }
}

/// Roughly what a greedy run with that score costs.
fn run_work(start: &Position, score: Score) -> u64 {
    let sharks = 1 + u64::from(start.rival.is_some());
    sharks * (3 * search_work(start) as u64 + 200 * score.seconds)
}
