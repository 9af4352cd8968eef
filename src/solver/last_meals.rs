//! For a plain board with too many fish to search as a whole. The greedy shark leaves strays that
//! it has to fetch at the end, so its last meals are where most is to be won.

use super::{Best, KeepGoing, SearchProgress, fastest};
use crate::rules::{Position, Run};

pub const ENDING_MEALS: usize = 200;

/// Searches for a better way to eat the last fish of `first`, for as long as it is let.
pub fn improve(first: &Run, progress: &mut SearchProgress) -> KeepGoing {
    let second = start_of_ending(first);
    let mut before = first.clone();
    before.truncate(second);
    let take_in = |ending: &Best, progress: &mut SearchProgress| {
        if second + ending.seconds() < progress.best.seconds() {
            let mut run = before.clone();
            if run.extend(&ending.steps).is_ok() {
                progress.best.offer(&run);
            }
        }
    };
    let mut counted = 0;
    let ending =
        fastest(&before.end(), &first.steps()[second as usize..], |ending: &Best, work| {
            take_in(ending, progress);
            let done = work - std::mem::replace(&mut counted, work);
            progress.spend(done as usize).is_continue()
        });
    take_in(&ending, progress);
    progress.spend(0)
}

/// Where the greedy shark is when its last few meals begin.
pub fn greedy_ending(start: &Position) -> Position {
    let run = Run::greedy(start.clone());
    run.position_at(start_of_ending(&run))
}

fn start_of_ending(run: &Run) -> u64 {
    run.meals().iter().nth_back(ENDING_MEALS).map_or(0, |meal| meal.second())
}
