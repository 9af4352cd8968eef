//! Where a run went wrong.

use serde::{Deserialize, Serialize};

use super::{Best, fastest};
use crate::rules::{Run, Score};

/// Each figure is the second from which a step was taken, so the very first step is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstLoss {
    /// The first step after which the best score was out of reach.
    pub second: u64,
    /// The first step after which the most fish were, if there was one. It is `second` where that
    /// step lost fish, and later where it lost only time.
    pub fish_lost_at: Option<u64>,
}

/// `None` if the run is as good as `best` or may still be, or if nobody steered it. Each look ahead
/// gets `work` at most, and stops when `wanted` says no.
pub fn first_loss(
    run: &Run,
    best: &Best,
    work: u64,
    wanted: impl Fn() -> bool,
) -> Option<FirstLoss> {
    if run.score() >= best.score || !run.start().is_steered() {
        return None;
    }
    let review = Review { run, work, wanted };
    let shared = run.steps().iter().zip(&best.steps).take_while(|(a, b)| a == b).count();
    let second = review.last_within_reach(best.score, shared as u64)?;
    let most_fish = Score { seconds: u64::MAX, ..best.score };
    Some(FirstLoss { second, fish_lost_at: review.last_within_reach(most_fish, second) })
}

struct Review<'a, Wanted> {
    run: &'a Run,
    work: u64,
    wanted: Wanted,
}

impl<Wanted: Fn() -> bool> Review<'_, Wanted> {
    /// The last second from which `goal` could be reached, unless it still can. It could at `good`.
    fn last_within_reach(&self, goal: Score, mut good: u64) -> Option<u64> {
        let mut bad = self.run.seconds().min(goal.seconds);
        if self.is_within_reach(goal, bad) {
            return None;
        }
        // What is lost stays lost, so the first loss can be found by halving.
        while good + 1 < bad {
            let middle = good.midpoint(bad);
            if self.is_within_reach(goal, middle) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        Some(good)
    }

    fn is_within_reach(&self, goal: Score, second: u64) -> bool {
        let so_far = self.run.score_at(second);
        let is_enough = |rest: Score| so_far.followed_by(rest, second) >= goal;
        let should_continue = |rest: &Best, done| {
            let is_undecided = !is_enough(rest.score) && is_enough(rest.bound());
            is_undecided && done < self.work && (self.wanted)()
        };
        let taken = &self.run.steps()[second as usize..];
        is_enough(fastest(&self.run.position_at(second), taken, should_continue).score)
    }
}
