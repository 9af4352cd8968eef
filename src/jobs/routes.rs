//! Requests to the route solver, and to the greedy shark.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    rules::{Cell, Direction, Position, Run, Score},
    solver::{self, Best, FirstLoss},
};

/// About ten seconds. It is counted in work, so that a level's top medal is the same each time.
const SEARCH_WORK: u64 = 10_000_000_000;
// Someone is waiting for these, so they get less than a level's own search.
pub(super) const HINT_WORK: u64 = SEARCH_WORK / 8;
const REVIEW_WORK: u64 = SEARCH_WORK / 30;
const RECORD_WORK: u64 = SEARCH_WORK / 50;

/// How a [`Best`] travels. `Best` itself is public, so serialising it would be a promise.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Best")]
struct BestFields {
    steps: Vec<Direction>,
    rocks: Vec<Cell>,
    score: Score,
    greedy: u64,
    greedy_eaten: u32,
    lower_bound: u64,
    most_eaten: u32,
    is_plain: bool,
}

/// The best route that the solver has found, and whether it has finished.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BestSoFar {
    #[serde(with = "BestFields")]
    pub best: Best,
    /// Whether it is proven, or has had all the work that a level gets.
    pub is_final: bool,
}

/// Runs the greedy shark to its end.
#[derive(Debug, Serialize, Deserialize)]
pub struct RunGreedily(pub Position);

impl Task for RunGreedily {
    type Reply = Run;

    fn run(self, _: &dyn Host, emit: &(dyn Fn(Run) + Sync)) {
        emit(Run::greedy(self.0));
    }
}

/// Replies with each improvement, and last of all with the result.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindBest {
    pub start: Position,
    /// A route to start from, such as the player's own.
    pub known: Vec<Direction>,
}

impl Task for FindBest {
    type Reply = BestSoFar;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(BestSoFar) + Sync)) {
        let tell = |best: &Best, is_searching: bool| {
            emit(BestSoFar { best: best.clone(), is_final: !is_searching });
        };
        solver::fastest_with_news(&self.start, &self.known, SEARCH_WORK, || host.is_wanted(), tell);
    }
}

/// A short search on each of many boards.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProveRecords(pub Vec<FindBest>);

impl Task for ProveRecords {
    type Reply = (Position, BestSoFar);

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync)) {
        for FindBest { start, known } in self.0 {
            if !host.is_wanted() {
                return;
            }
            let should_continue = |_: &Best, done| done < RECORD_WORK && host.is_wanted();
            let best = solver::fastest(&start, &known, should_continue);
            emit((start, BestSoFar { is_final: best.is_proven(), best }));
        }
    }
}

/// Replies with where the run went wrong, if it did.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewRun {
    pub run: Run,
    #[serde(with = "BestFields")]
    pub best: Best,
}

impl Task for ReviewRun {
    type Reply = Option<FirstLoss>;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Option<FirstLoss>) + Sync)) {
        emit(solver::first_loss(&self.run, &self.best, REVIEW_WORK, || host.is_wanted()));
    }
}
