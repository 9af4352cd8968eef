//! Where a run went wrong.

use super::{Best, fastest};
use crate::rules::Run;

/// The second from which the run's next step was the first to make `best` unattainable, or `None`
/// if the run is as fast. Each look ahead gets `work` at most, and stops when `wanted` says no.
pub fn first_loss(run: &Run, best: &Best, work: u64, wanted: impl Fn() -> bool) -> Option<u64> {
    if run.seconds() <= best.seconds() {
        return None;
    }
    let still_attainable = |second: u64| {
        let spare = best.seconds() - second;
        let undecided = |rest: &Best| (rest.lower_bound..rest.seconds()).contains(&spare);
        let patience = |rest: &Best, done| undecided(rest) && done < work && wanted();
        fastest(&run.position_at(second), &run.steps()[second as usize..], patience).seconds()
            <= spare
    };
    // Time that is lost stays lost, so the first loss can be found by halving.
    let shared = run.steps().iter().zip(&best.steps).take_while(|(a, b)| a == b).count();
    let (mut good, mut bad) = (shared as u64, best.seconds());
    while good + 1 < bad {
        let middle = good.midpoint(bad);
        if still_attainable(middle) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    Some(good)
}
