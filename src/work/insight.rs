//! Requests for what there is to know about a level.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    route::{self, Insight, Rating},
    rules::Position,
};

/// A few seconds.
const WORK: u64 = 4_000_000_000;
/// Past this many cells, a search can take several times as long as its work says.
const LARGE_AREA: usize = 64 * 64;

/// Replies with all that is known so far, as each part is settled or given up.
#[derive(Debug, Serialize, Deserialize)]
pub struct Examine(pub Position);

impl Task for Examine {
    type Reply = Insight;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Insight) + Sync)) {
        let work = work_for(&self.0);
        route::examine(&self.0, work, || host.is_wanted(), |insight| emit(insight.clone()));
    }
}

/// Replies once for each board.
#[derive(Debug, Serialize, Deserialize)]
pub struct RateLevels(pub Vec<Position>);

impl Task for RateLevels {
    type Reply = (Position, Rating);

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync)) {
        for start in self.0 {
            let rating = route::rate(&start, work_for(&start) / 2, || host.is_wanted());
            emit((start, rating));
        }
    }
}

fn work_for(start: &Position) -> u64 {
    if start.board.extent().area() > LARGE_AREA { WORK / 4 } else { WORK }
}
