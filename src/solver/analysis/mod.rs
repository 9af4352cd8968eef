//! What a designer wants to know of a level besides its best route. Nothing here rests on a search
//! that was not finished: what the work does not settle is left unknown.

mod budget;
mod idle_pieces;
mod placings;
mod thinking;
mod uniqueness;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use budget::Budget;
pub use idle_pieces::{makes_a_difference, removable_pieces, without_piece};
pub use thinking::Thinking;

use crate::rules::{Cell, Position, Score};

/// In each field, `None` means that it is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelAnalysis {
    pub thinking: Option<Thinking>,
    /// Whether only one order of meals reaches the best score. On a shepherd level, whether only one
    /// placing does, not counting those that would do as well with fewer of their rocks.
    pub is_unique: Option<bool>,
    /// In reading order: each rock, arch, current, rival and uneaten fish whose removal alone
    /// changes neither the best score nor the greedy shark's.
    pub idle: Option<Vec<Cell>>,
}

/// A level's best score and difficulty, at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub best: Score,
    pub is_proven: bool,
    /// `None` if it is not known.
    pub thinking: Option<Thinking>,
}

/// Does about `work` at most.
pub fn rate(start: &Position, work: u64, wanted: impl Fn() -> bool) -> Rating {
    let best = Budget::new(work / 2, &wanted).search(start, |_| false);
    let mut thinking = None;
    if best.is_proven() {
        let budget = &mut Budget::new(work / 2, &wanted);
        thinking = Thinking::needed(start, &best, Thinking::Deep, budget).continue_value();
    }
    Rating { best: best.score, is_proven: best.is_proven(), thinking }
}

/// Does about `work` at most, and tells `news` all that is known after each of the three questions.
pub fn examine(
    start: &Position,
    work: u64,
    wanted: impl Fn() -> bool,
    mut news: impl FnMut(&LevelAnalysis),
) {
    let start = &start.as_start().without_placed_rocks();
    // Each has its own share, so that one hard question leaves the others their answers.
    let share = |percent: u64| Budget::new(work / 100 * percent, &wanted);
    let mut tell = |analysis: &LevelAnalysis| {
        if wanted() {
            news(analysis);
        }
    };
    let best = share(35).search(start, |_| false);
    let mut analysis = LevelAnalysis::default();
    if best.is_proven() {
        let thinking = Thinking::needed(start, &best, Thinking::Deep, &mut share(20));
        analysis.thinking = thinking.continue_value();
        tell(&analysis);
        analysis.is_unique = uniqueness::is_unique(start, &best, &mut share(20)).continue_value();
        tell(&analysis);
    }
    analysis.idle = idle_pieces::idle_pieces(start, &best, &mut share(25)).continue_value();
    tell(&analysis);
}
