//! Using every core.

use std::{panic, thread};

/// Calls `work` on each core, but on `most` at most, and gives all the results.
pub fn side_by_side<T: Send>(most: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(most);
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores).map(|_| scope.spawn(&work)).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    })
}
