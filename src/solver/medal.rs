//! What a finished run earns.

use super::Best;
use crate::rules::Score;

/// What a run has earned. The first two mean more on a board that is not plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    /// Any finish. On other boards: better than the greedy shark.
    Bronze,
    /// No slower than the greedy shark. On other boards: better than it, with the most fish.
    Silver,
    /// As good as the best route known.
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn earned(score: Score, best: &Best) -> Option<Self> {
        let greedy = best.greedy_score();
        if score >= best.score {
            Some(Self::Gold)
        } else if best.is_plain {
            Some(if score >= greedy { Self::Silver } else { Self::Bronze })
        } else if score > greedy {
            Some(if score.eaten == best.eaten() { Self::Silver } else { Self::Bronze })
        } else {
            None
        }
    }

    /// The id of its picture and of its name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bronze => "medal-finished",
            Self::Silver => "medal-greedy",
            Self::Gold => "medal-best",
        }
    }
}
