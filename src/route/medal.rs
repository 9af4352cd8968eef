//! What a finished run earns.

use super::Best;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    Finished,
    /// No slower than the greedy shark.
    Greedy,
    /// No slower than the best route known.
    Best,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Finished, Self::Greedy, Self::Best];

    pub fn earned(seconds: u64, best: &Best) -> Self {
        if seconds <= best.seconds() {
            Self::Best
        } else if seconds <= best.greedy {
            Self::Greedy
        } else {
            Self::Finished
        }
    }

    /// The id of its picture and of its name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Finished => "medal-finished",
            Self::Greedy => "medal-greedy",
            Self::Best => "medal-best",
        }
    }
}
