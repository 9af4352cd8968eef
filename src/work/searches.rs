//! The request to count what a whole run's searches cost.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::rules::{Method, Position, Run, Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountPushes {
    pub start: Position,
    pub method: Method,
}

impl Task for CountPushes {
    type Reply = Tally;

    fn run(self, _: &dyn Host, emit: &(dyn Fn(Tally) + Sync)) {
        emit(Run::new(self.start).finish_by(self.method, |_, _| ()));
    }
}
