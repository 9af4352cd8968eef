//! One try at a level, as it is stored.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Moves, Position, Run, Score, letters};

/// A finished play of a level, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// Empty on a shepherd level.
    pub route: String,
    /// A shepherd's, each as its row and column.
    #[serde(default)]
    rocks: Vec<(u16, u16)>,
    pub hinted: bool,
}

impl Attempt {
    pub fn new(moves: &Moves, hinted: bool) -> Self {
        match moves {
            Moves::Steps(steps) => Self { route: letters::spell(steps), rocks: Vec::new(), hinted },
            Moves::Rocks(cells) => {
                let rocks = cells.iter().map(|cell| (cell.row, cell.col)).collect();
                Self { route: String::new(), rocks, hinted }
            }
        }
    }

    /// Whether no step was taken and no rock placed.
    pub fn is_empty(&self) -> bool {
        self.route.is_empty() && self.rocks.is_empty()
    }

    /// `None` if they are not of the kind that the level takes.
    pub fn moves(&self, start: &Position) -> Option<Moves> {
        if start.is_steered() {
            self.rocks.is_empty().then_some(Moves::Steps(letters::read(&self.route)?))
        } else {
            let rocks = self.rocks.iter().map(|&(row, col)| Cell::new(row, col));
            self.route.is_empty().then(|| Moves::Rocks(rocks.collect()))
        }
    }

    pub fn replay(&self, start: &Position) -> Option<Run> {
        self.moves(start)?.run(start).ok()
    }

    /// `None` unless it finishes the level.
    pub fn score(&self, start: &Position) -> Option<Score> {
        self.replay(start).filter(|run| run.end().is_over()).map(|run| run.score())
    }
}
