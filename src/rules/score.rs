//! Which of two runs is the better.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// The greater score is the better one: more fish, and then fewer seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    /// By the shark. A rival's meals do not count.
    pub eaten: u32,
    /// The second of the last meal, or 0.
    pub seconds: u64,
}

impl Score {
    /// With `rest` after it, whose seconds count from `second`.
    pub fn followed_by(self, rest: Self, second: u64) -> Self {
        match rest.eaten {
            0 => self,
            more => Self { eaten: self.eaten + more, seconds: second + rest.seconds },
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.eaten.cmp(&other.eaten).then(other.seconds.cmp(&self.seconds))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
