//! What other programs may ask of a [`Level`]. Everything here is promised to later releases.

use std::time::Duration;

use crate::{Best, Level, platform::Stopwatch, solver};

impl Level {
    /// Searches for the fastest route until it is proven or `time_limit` has passed.
    pub fn best(&self, time_limit: Duration) -> Best {
        let started = Stopwatch::start();
        solver::fastest(self.start(), &[], |_: &Best, _| started.elapsed() < time_limit)
    }
}
