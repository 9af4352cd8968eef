//! Slow work as data: a [`Request`] goes in, and replies come out. Both are serialisable, so the
//! work can be done on a thread, in a browser's worker, or in line.

mod analysis;
mod checks;
mod export;
mod hints;
mod levels;
mod routes;
mod searches;

use serde::{Deserialize, Serialize};

pub use analysis::{Examine, RateLevels};
pub use checks::{CheckEvent, CheckSolution, ExplainAnswer, Explained, ListMistakes};
pub use export::{DrawAnimation, Drawing, Drawn};
pub use hints::{FindHint, Hint, Tip};
pub use levels::{GenerateDaily, GenerateEndless, MakeLevel, MakeTrickier};
pub use routes::{BestSoFar, FindBest, ProveRecords, ReviewRun, RunGreedily};
pub use searches::CountPushes;

use crate::art::Font;

/// Where a request is carried out.
pub trait Host: Sync {
    /// Long work asks now and then, and gives up when told no.
    fn is_wanted(&self) -> bool;

    fn emit(&self, reply: Reply);

    /// Only the platform can wait for a program.
    fn check(&self, task: CheckSolution, emit: &dyn Fn(CheckEvent));

    /// For what the built-in fonts lack. They may take a moment to find.
    fn fonts(&self) -> Vec<Font>;
}

/// One kind of request, with the kind of reply that it gets.
pub trait Task: Send + Sync + 'static {
    type Reply: Send + Sync + 'static;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync));
}

/// A task's place among the requests and the replies.
pub trait JobKind: Task {
    fn into_request(self) -> Request;

    /// `None` for a reply to another kind of task.
    fn own_reply(reply: Reply) -> Option<Self::Reply>;
}

macro_rules! list_tasks {
    ($($task:ident),* $(,)?) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum Request {
            $($task($task)),*
        }

        #[derive(Debug, Serialize, Deserialize)]
        pub enum Reply {
            $($task(<$task as Task>::Reply)),*
        }

        impl Request {
            pub fn run(self, host: &dyn Host) {
                match self {
                    $(Self::$task(task) => task.run(host, &|reply| host.emit(Reply::$task(reply)))),*
                }
            }
        }

        $(impl JobKind for $task {
            fn into_request(self) -> Request {
                Request::$task(self)
            }

            fn own_reply(reply: Reply) -> Option<Self::Reply> {
                match reply {
                    Reply::$task(own) => Some(own),
                    _ => None,
                }
            }
        })*
    };
}

list_tasks![
    CheckSolution,
    CountPushes,
    GenerateDaily,
    GenerateEndless,
    DrawAnimation,
    Examine,
    ExplainAnswer,
    FindBest,
    FindHint,
    ListMistakes,
    MakeLevel,
    MakeTrickier,
    ProveRecords,
    RateLevels,
    ReviewRun,
    RunGreedily,
];
