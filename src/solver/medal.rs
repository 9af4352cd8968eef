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

/// What to reach for a medal: that many fish, and perhaps within that many seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub medal: Medal,
    pub fish: u32,
    pub seconds: Option<u64>,
}

impl Target {
    /// From the lowest medal up. A medal is left out where its target would earn a higher one.
    pub fn all(best: &Best) -> Vec<Self> {
        let greedy = best.greedy_score();
        let sooner = greedy.seconds.checked_sub(1);
        let [bronze, silver] = if best.is_plain {
            [(greedy.eaten, None), (greedy.eaten, Some(greedy.seconds))]
        } else if best.eaten() > greedy.eaten {
            [(greedy.eaten + 1, None), (best.eaten(), None)]
        } else {
            [(greedy.eaten, sooner); 2]
        };
        let gold = (best.eaten(), Some(best.seconds()));
        let targets = Medal::ALL.into_iter().zip([bronze, silver, gold]);
        let mut targets: Vec<_> =
            targets.map(|(medal, (fish, seconds))| Self { medal, fish, seconds }).collect();
        targets.retain(|target| Medal::earned(target.least_score(), best) == Some(target.medal));
        targets
    }

    fn least_score(self) -> Score {
        Score { eaten: self.fish, seconds: self.seconds.unwrap_or(u64::MAX) }
    }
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

#[cfg(test)]
mod tests {
    use super::{Medal::*, *};
    use crate::{Level, solver::fastest};

    #[test]
    fn each_target_is_a_score_that_earns_its_medal() {
        for (rows, expected) in [
            (r#""S.1""#, &[(Bronze, 1, None), (Gold, 1, Some(2))][..]),
            (
                r#""1..S.1..1", "........1""#,
                &[(Bronze, 4, None), (Silver, 4, Some(15)), (Gold, 4, Some(12))],
            ),
            (r#""1..S>1""#, &[(Silver, 2, None), (Gold, 2, Some(8))]),
            (r#""1.1...S>1""#, &[(Bronze, 2, None), (Silver, 3, None), (Gold, 3, Some(14))]),
            (r#""1..S.1..1", "f.......1""#, &[(Silver, 4, Some(14)), (Gold, 4, Some(12))]),
            (r#""S>1""#, &[(Gold, 1, Some(2))]),
        ] {
            let level: Level = format!("(rows: [{rows}])").parse().unwrap();
            let targets = Target::all(&fastest(level.start(), &[], |_: &Best, _| true));
            let targets = targets.iter().map(|target| (target.medal, target.fish, target.seconds));
            assert_eq!(targets.collect::<Vec<_>>(), expected, "{rows}");
        }
    }
}
