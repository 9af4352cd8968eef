//! The request to count what a whole run's searches cost.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::rules::{Method, Position, Run, SearchCost};

/// Counts what a search method pushes on its queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountPushes {
    pub start: Position,
    pub method: Method,
}

impl Task for CountPushes {
    type Reply = SearchCost;

    fn run(self, _: &dyn Host, emit: &(dyn Fn(SearchCost) + Sync)) {
        emit(Run::new(self.start).finish_by(self.method, |_, _| ()));
    }
}
