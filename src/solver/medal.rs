//! What a finished run earns.

use super::Best;
use crate::rules::Score;

/// Bronze, silver and gold. They are named for what they mean on a plain board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    /// Any finish. On other boards: better than the greedy shark.
    Finished,
    /// No slower than the greedy shark. On other boards: better than it, with the most fish.
    Greedy,
    /// As good as the best route known.
    Best,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Finished, Self::Greedy, Self::Best];

    pub fn earned(score: Score, best: &Best) -> Option<Self> {
        let greedy = best.greedy_score();
        if score >= best.score {
            Some(Self::Best)
        } else if best.is_plain {
            Some(if score >= greedy { Self::Greedy } else { Self::Finished })
        } else if score > greedy {
            Some(if score.eaten == best.eaten() { Self::Greedy } else { Self::Finished })
        } else {
            None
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
