//! What other programs may ask of a [`Level`]. Everything here is promised to later releases.

use std::time::{Duration, Instant};

use crate::{Best, Level, route, rules::greedy_end};

/// How the greedy shark's run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The second of the last meal, or 0: the exercise's answer.
    pub seconds: u64,
    /// How many fish it ate.
    pub eaten: u32,
    /// The size that it reached.
    pub size: u32,
}

impl Level {
    /// Searches for the fastest route until it is proven or `time_limit` has passed.
    pub fn best(&self, time_limit: Duration) -> Best {
        let started = Instant::now();
        route::fastest(self.start(), &[], |_: &Best, _| started.elapsed() < time_limit)
    }

    /// Runs the greedy shark to the end.
    pub fn solve(&self) -> Outcome {
        let shark = greedy_end(self.start());
        Outcome { seconds: shark.seconds, eaten: shark.eaten, size: shark.size }
    }
}
