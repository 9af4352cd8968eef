//! Requests for what there is to know about a level.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    rules::Position,
    solver::{self, LevelAnalysis, Rating},
};

/// A few seconds.
const WORK: u64 = 4_000_000_000;
/// Past this many cells, a search can take several times as long as its work says.
const LARGE_AREA: usize = 64 * 64;

/// Replies with all that is known so far, as each part is settled or given up.
#[derive(Debug, Serialize, Deserialize)]
pub struct Examine(pub Position);

impl Task for Examine {
    type Reply = LevelAnalysis;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(LevelAnalysis) + Sync)) {
        let work = work_for(&self.0);
        solver::examine(&self.0, work, || host.is_wanted(), |analysis| emit(analysis.clone()));
    }
}

/// Replies once for each board.
#[derive(Debug, Serialize, Deserialize)]
pub struct RateLevels(pub Vec<Position>);

impl Task for RateLevels {
    type Reply = (Position, Rating);

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync)) {
        for start in self.0 {
            let rating = solver::rate(&start, work_for(&start) / 2, || host.is_wanted());
            emit((start, rating));
        }
    }
}

fn work_for(start: &Position) -> u64 {
    if start.board.extent().area() > LARGE_AREA { WORK / 4 } else { WORK }
}
