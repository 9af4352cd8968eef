//! Requests to the route solver, and to the greedy shark.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    route::{self, Best},
    rules::{Cell, Direction, Position, Run},
};

/// About ten seconds. It is counted in work, so that a level's top medal is the same each time.
const SEARCH_WORK: u64 = 10_000_000_000;
// Someone is waiting for these, so they get less than a level's own search.
const HINT_WORK: u64 = SEARCH_WORK / 8;
const REVIEW_WORK: u64 = SEARCH_WORK / 30;
const RECORD_WORK: u64 = SEARCH_WORK / 50;

/// How a [`Best`] travels. `Best` itself is public, so serialising it would be a promise.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Best")]
struct BestFields {
    steps: Vec<Direction>,
    greedy: u64,
    lower_bound: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BestSoFar {
    #[serde(with = "BestFields")]
    pub best: Best,
    /// Whether it is proven, or has had all the work that a level gets.
    pub is_final: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RunGreedily(pub Position);

impl Task for RunGreedily {
    type Reply = Run;

    fn run(self, _: &dyn Host, emit: &(dyn Fn(Run) + Sync)) {
        let mut run = Run::new(self.0);
        run.finish_greedily(|_| ());
        emit(run);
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
        route::fastest_with_news(&self.start, &self.known, SEARCH_WORK, || host.is_wanted(), tell);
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
            let patience = |_: &Best, done| done < RECORD_WORK && host.is_wanted();
            let best = route::fastest(&start, &known, patience);
            emit((start, BestSoFar { is_final: best.is_proven(), best }));
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FindHint {
    pub position: Position,
    /// The rest of the level's best route, if the player is still on it.
    pub on_course: Vec<Direction>,
    /// No finish takes fewer seconds from here.
    pub enough: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub from: Cell,
    /// To the next meal only.
    pub path: Vec<Direction>,
    pub fish: Cell,
    pub finish: u64,
    pub is_proven: bool,
}

impl Task for FindHint {
    type Reply = Hint;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Hint) + Sync)) {
        let Self { position, on_course, enough } = self;
        let patience =
            |rest: &Best, done| rest.seconds() > enough && done < HINT_WORK && host.is_wanted();
        let rest = route::fastest(&position, &on_course, patience);
        let mut after = position.clone();
        let mut path = Vec::new();
        for &step in &rest.steps {
            path.push(step);
            if after.step(step) != Ok(None) {
                break;
            }
        }
        emit(Hint {
            from: position.shark.cell,
            path,
            fish: after.shark.cell,
            finish: position.shark.seconds + rest.seconds(),
            is_proven: rest.is_proven() || rest.seconds() == enough,
        });
    }
}

/// Replies with the second from which the first step that lost time was taken, if any did.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewRun {
    pub run: Run,
    #[serde(with = "BestFields")]
    pub best: Best,
}

impl Task for ReviewRun {
    type Reply = Option<u64>;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Option<u64>) + Sync)) {
        emit(route::first_loss(&self.run, &self.best, REVIEW_WORK, || host.is_wanted()));
    }
}
