//! What the greedy shark makes of a level.

use super::Level;
use crate::rules::greedy_end;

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
    /// Runs the greedy shark to the end.
    pub fn solve(&self) -> Outcome {
        let shark = greedy_end(self.start());
        Outcome { seconds: shark.seconds, eaten: shark.eaten, size: shark.size }
    }
}
