//! A whole check: try the boards, then name the mistake and shrink the failure.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
    time::{Duration, Instant},
};

use super::{
    Limits, Reply, Submission, Unrunnable, Variant,
    boards::{self, POOL},
    diagnose::Suspects,
    program::{self, Program},
    shrink::{bulk, shrink},
};
use crate::{
    level::board_text,
    rules::{Position, greedy_end},
};

const NAMING_TIME: Duration = Duration::from_secs(6);
const SHRINKING_TIME: Duration = Duration::from_secs(10);
const MOST_PROBES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Compiling,
    Testing,
    Naming,
    Shrinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Debug)]
pub enum Report {
    Accepted { boards: usize, is_noisy: bool },
    DoesNotCompile(String),
    Failed(Failure),
}

impl Report {
    /// Whether the program printed more than its answer.
    pub fn is_noisy(&self) -> bool {
        matches!(
            self,
            Self::Accepted { is_noisy: true, .. }
                | Self::Failed(Failure { reply: Reply::Answer { is_noisy: true, .. }, .. })
        )
    }

    /// What the compiler or the program had to say.
    pub fn own_text(&self) -> Option<&str> {
        match self {
            Self::DoesNotCompile(text)
            | Self::Failed(Failure { reply: Reply::Crash(text) | Reply::NoAnswer(text), .. }) => {
                Some(text.as_str()).filter(|text| !text.is_empty())
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub board: Position,
    pub expected: u64,
    pub reply: Reply,
    /// The likeliest first. Each matches the program on every board that it was given.
    pub mistakes: Vec<Variant>,
}

fn is_right(start: &Position, reply: &Reply) -> bool {
    matches!(reply, Reply::Answer { number, .. } if *number == i128::from(greedy_end(start).seconds))
}

struct Judge<'a> {
    program: Program,
    limits: Limits,
    wanted: &'a (dyn Fn() -> bool + Sync),
    progress: &'a (dyn Fn(Progress) + Sync),
}

pub fn check(
    submission: &Submission,
    limits: Limits,
    wanted: &(dyn Fn() -> bool + Sync),
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Unrunnable> {
    let _underway = program::begin_check();
    progress(Progress { stage: Stage::Compiling, done: 0, total: 1 });
    let folder = tempfile::Builder::new().prefix("baby-shark-").tempdir()?;
    let program = match submission.prepare(folder.path(), limits, wanted) {
        Err(Unrunnable::DoesNotCompile(errors)) => return Ok(Report::DoesNotCompile(errors)),
        prepared => prepared?,
    };
    let name = program.command.first().map(|name| name.to_string_lossy().into_owned());
    Judge { program, limits, wanted, progress }.judge().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Unrunnable::Missing(name.into_iter().collect()),
        _ => error.into(),
    })
}

impl Judge<'_> {
    fn ask(&self, start: &Position, wanted: impl Fn() -> bool) -> io::Result<Reply> {
        self.program.ask(&board_text(start), self.limits, &|| wanted() && (self.wanted)())
    }

    /// `None` if the deadline came first.
    fn ask_by(&self, start: &Position, deadline: Instant) -> io::Result<Option<Reply>> {
        match self.ask(start, || Instant::now() < deadline) {
            Err(_) if Instant::now() >= deadline => Ok(None),
            reply => reply.map(Some),
        }
    }

    fn judge(&self) -> io::Result<Report> {
        let suite = boards::suite();
        // The first start of a program is slow, and is not held against it.
        self.ask(&suite[0], || true)?;
        let mut replies = self.try_in_parallel(&suite)?;
        let Some(failed) = replies.iter().position(|(start, reply)| !is_right(start, reply)) else {
            let is_noisy = replies
                .iter()
                .any(|(_, reply)| matches!(reply, Reply::Answer { is_noisy: true, .. }));
            return Ok(Report::Accepted { boards: suite.len(), is_noisy });
        };
        let (start, reply) = replies.remove(failed);
        let mut case = Case {
            suspects: Suspects::all(),
            tried: Vec::new(),
            smallest: (start.clone(), reply.clone()),
        };
        // The failure first, since it clears the most suspects.
        for (start, reply) in [(start, reply)].into_iter().chain(replies) {
            case.note(start, reply);
        }
        self.name(&mut case)?;
        self.shrink(&mut case)?;
        let (board, reply) = case.smallest;
        Ok(Report::Failed(Failure {
            expected: greedy_end(&board).seconds,
            board,
            reply,
            mistakes: case.suspects.named(),
        }))
    }

    /// In the suite's order, up to the first failure.
    fn try_in_parallel<'a>(&self, suite: &'a [Position]) -> io::Result<Vec<(&'a Position, Reply)>> {
        let (next, done, first_failure) =
            (AtomicUsize::new(0), AtomicUsize::new(0), AtomicUsize::new(suite.len()));
        let work = || {
            let mut replies = Vec::new();
            let places = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
            for place in places.take_while(|&place| place < first_failure.load(SeqCst)) {
                let ask = || self.ask(&suite[place], || place < first_failure.load(SeqCst));
                // A busy machine can make any one run slow.
                let reply = ask()
                    .and_then(|reply| if reply == Reply::OutOfTime { ask() } else { Ok(reply) });
                if !reply.as_ref().is_ok_and(|reply| is_right(&suite[place], reply)) {
                    first_failure.fetch_min(place, SeqCst);
                }
                replies.push((place, reply));
                (self.progress)(Progress {
                    stage: Stage::Testing,
                    done: done.fetch_add(1, SeqCst) + 1,
                    total: suite.len(),
                });
            }
            replies
        };
        // Each may take all of its memory limit, so there are not too many.
        let workers = thread::available_parallelism().map_or(1, usize::from).min(4);
        let mut replies: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        replies.sort_by_key(|&(place, _)| place);
        replies.truncate(first_failure.into_inner() + 1);
        replies.into_iter().map(|(place, reply)| Ok((&suite[place], reply?))).collect()
    }

    fn name(&self, case: &mut Case) -> io::Result<()> {
        let deadline = Instant::now() + NAMING_TIME.max(2 * self.limits.time);
        for done in 0..MOST_PROBES {
            (self.progress)(Progress { stage: Stage::Naming, done, total: MOST_PROBES });
            let Some(start) = case.suspects.telling_board(&case.tried) else { break };
            let Some(reply) = self.ask_by(start, deadline)? else { break };
            case.note(start, reply);
        }
        Ok(())
    }

    fn shrink(&self, case: &mut Case) -> io::Result<()> {
        let (started, mut trouble) = (Instant::now(), Ok(()));
        let mut fails = |case: &mut Case, start: &Position| {
            let (done, total) =
                (started.elapsed().as_millis() as usize, SHRINKING_TIME.as_millis() as usize);
            (self.progress)(Progress { stage: Stage::Shrinking, done, total });
            if case.tried.contains(start) {
                return Some(case.smallest.0 == *start);
            }
            let reply =
                self.ask_by(start, started + SHRINKING_TIME).map_err(|error| trouble = Err(error));
            Some(case.note(start, reply.ok()??))
        };
        // A named mistake can be shrunk without running the program, which then only has to agree.
        let modelled = case.suspects.likeliest().and_then(boards::witness);
        if modelled.is_none_or(|start| fails(case, &start) == Some(false)) {
            // A fresh start on a small board often gets further than paring down a large one.
            let side = bulk(&case.smallest.0).0.min(6);
            let small = POOL.iter().filter(|start| bulk(start).0 < side).step_by(8);
            small.map(|start| fails(case, start)).find(|failed| *failed != Some(false));
            shrink(case.smallest.0.clone(), |start| fails(case, start));
        }
        trouble
    }
}

/// What is known about a failing program.
struct Case {
    suspects: Suspects,
    tried: Vec<Position>,
    smallest: (Position, Reply),
}

impl Case {
    /// Tells whether the program failed.
    fn note(&mut self, start: &Position, reply: Reply) -> bool {
        self.suspects.observe(start, &reply);
        self.tried.push(start.clone());
        let failed = !is_right(start, &reply);
        if failed && bulk(start) <= bulk(&self.smallest.0) {
            self.smallest = (start.clone(), reply);
        }
        failed
    }
}
