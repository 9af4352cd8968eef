//! A request for what there is to know about a level.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    route::{self, Insight},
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
        let is_large = self.0.board.extent().area() > LARGE_AREA;
        let work = if is_large { WORK / 4 } else { WORK };
        route::examine(&self.0, work, || host.is_wanted(), |insight| emit(insight.clone()));
    }
}
