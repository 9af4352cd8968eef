//! What a player did on a level, whichever kind it is.

use serde::{Deserialize, Serialize};

use super::{Blocked, Cell, Direction, Position, Run, letters};

/// What a player did: steps, or the rocks of a shepherd level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    /// On a steered level.
    Steps(Vec<Direction>),
    /// On a shepherd level.
    Rocks(Vec<Cell>),
}

/// Why moves cannot have been made on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// Counted from 1.
    Blocked {
        step: u64,
    },
    NotEmptyWater(Cell),
    TooManyRocks {
        allowed: u8,
    },
    /// Steps where nobody steers, or rocks where somebody does.
    WrongKind,
}

impl Moves {
    /// Those that led to `run`.
    pub fn of(run: &Run) -> Self {
        if run.start().is_steered() {
            Self::Steps(run.steps().to_vec())
        } else {
            Self::Rocks(run.start().placed_rocks())
        }
    }

    /// The steps swum as far as the run lasts, or the greedy shark's whole run among the rocks.
    pub fn run(&self, start: &Position) -> Result<Run, IllegalMove> {
        match self {
            Self::Steps(steps) if start.is_steered() => {
                let mut run = Run::new(start.clone());
                match run.extend(steps) {
                    Ok(()) | Err(Blocked::Over) => run.drop_steps_after_the_end(),
                    Err(_) => return Err(IllegalMove::Blocked { step: run.seconds() + 1 }),
                }
                Ok(run)
            }
            Self::Rocks(rocks) if !start.is_steered() => Ok(Run::greedy(start.with_rocks(rocks)?)),
            Self::Steps(_) | Self::Rocks(_) => Err(IllegalMove::WrongKind),
        }
    }

    /// As in `RRD`, or `0,4 2,1`.
    pub fn spell(&self) -> String {
        match self {
            Self::Steps(steps) => letters::spell(steps),
            Self::Rocks(rocks) => letters::spell_cells(rocks),
        }
    }
}
