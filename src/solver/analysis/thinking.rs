//! How much thought a level needs, whatever its length.

use std::ops::ControlFlow::{self, Continue};

use serde::{Deserialize, Serialize};

use super::{Budget, placings};
use crate::{
    rules::Position,
    solver::{Best, look_ahead::look_ahead_while},
};

/// What it takes to reach the best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Thinking {
    /// The greedy shark does.
    None,
    /// Looking one meal ahead, or placing one rock.
    Little,
    /// Looking two meals ahead, or adding the best single rock again and again.
    Some,
    /// Looking three meals ahead, or finding rocks that pay only together.
    Much,
    /// More than that. For a shepherd: three such rocks, in the only placing that works.
    Deep,
}

impl Thinking {
    /// `best` is proven. Anything above `ceiling` is given as `ceiling`, which saves work.
    pub fn needed(
        start: &Position,
        best: &Best,
        ceiling: Self,
        budget: &mut Budget,
    ) -> ControlFlow<(), Self> {
        for thinking in [Self::None, Self::Little, Self::Some, Self::Much] {
            if thinking == ceiling || thinking.is_enough(start, best, budget)? {
                return Continue(thinking);
            }
        }
        Continue(Self::Deep)
    }

    /// Given that less is not.
    fn is_enough(
        self,
        start: &Position,
        best: &Best,
        budget: &mut Budget,
    ) -> ControlFlow<(), bool> {
        Continue(match self {
            Self::None => best.greedy_score() == best.score,
            Self::Deep => true,
            _ if start.is_steered() => {
                let meals = self as usize;
                look_ahead_while(start, meals, |work| budget.spend(work))?.score() == best.score
            }
            // The solver keeps a placing with the fewest rocks.
            Self::Little => best.rocks.len() == 1,
            Self::Some => placings::rock_by_rock(start, budget)? == best.score,
            Self::Much => best.rocks.len() < 3 || !placings::is_unique(start, best.score, budget)?,
        })
    }
}
