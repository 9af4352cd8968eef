//! A whole check: try the boards, then name the mistake and shrink the failure.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
    time::{Duration, Instant},
};

use super::{
    Limits, Response, Submission, Unrunnable, Variant,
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
pub enum CheckStage {
    Compiling,
    Testing,
    Naming,
    Shrinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckProgress {
    pub stage: CheckStage,
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Debug)]
pub enum Report {
    Accepted { boards: usize, is_noisy: bool },
    DoesNotCompile(String),
    Failed(Counterexample),
}

impl Report {
    /// Whether the program printed more than its answer.
    pub fn is_noisy(&self) -> bool {
        matches!(
            self,
            Self::Accepted { is_noisy: true, .. }
                | Self::Failed(Counterexample {
                    response: Response::Answer { is_noisy: true, .. },
                    ..
                })
        )
    }

    /// What the compiler or the program had to say.
    pub fn own_text(&self) -> Option<&str> {
        match self {
            Self::DoesNotCompile(text)
            | Self::Failed(Counterexample {
                response: Response::Crash(text) | Response::NoAnswer(text),
                ..
            }) => Some(text.as_str()).filter(|text| !text.is_empty()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub board: Position,
    pub expected: u64,
    pub response: Response,
    /// The likeliest first. Each matches the program on every board that it was given.
    pub mistakes: Vec<Variant>,
}

fn is_right(start: &Position, response: &Response) -> bool {
    matches!(response, Response::Answer { number, .. } if *number == i128::from(greedy_end(start).seconds))
}

struct Judge<'a> {
    program: Program,
    limits: Limits,
    wanted: &'a (dyn Fn() -> bool + Sync),
    progress: &'a (dyn Fn(CheckProgress) + Sync),
}

pub fn check(
    submission: &Submission,
    limits: Limits,
    wanted: &(dyn Fn() -> bool + Sync),
    progress: &(dyn Fn(CheckProgress) + Sync),
) -> Result<Report, Unrunnable> {
    let _underway = program::begin_check();
    progress(CheckProgress { stage: CheckStage::Compiling, done: 0, total: 1 });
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
    fn ask(&self, start: &Position, wanted: impl Fn() -> bool) -> io::Result<Response> {
        self.program.ask(&board_text(start), self.limits, &|| wanted() && (self.wanted)())
    }

    /// `None` if the deadline came first.
    fn ask_by(&self, start: &Position, deadline: Instant) -> io::Result<Option<Response>> {
        match self.ask(start, || Instant::now() < deadline) {
            Err(_) if Instant::now() >= deadline => Ok(None),
            response => response.map(Some),
        }
    }

    fn judge(&self) -> io::Result<Report> {
        let suite = boards::suite();
        // The first start of a program is slow, and is not held against it.
        self.ask(&suite[0], || true)?;
        let mut responses = self.try_in_parallel(&suite)?;
        let Some(failed) =
            responses.iter().position(|(start, response)| !is_right(start, response))
        else {
            let is_noisy = responses
                .iter()
                .any(|(_, response)| matches!(response, Response::Answer { is_noisy: true, .. }));
            return Ok(Report::Accepted { boards: suite.len(), is_noisy });
        };
        let (start, response) = responses.remove(failed);
        let mut case = Case {
            suspects: Suspects::all(),
            tried: Vec::new(),
            smallest: (start.clone(), response.clone()),
        };
        // The failure first, since it clears the most suspects.
        for (start, response) in [(start, response)].into_iter().chain(responses) {
            case.note(start, response);
        }
        self.name(&mut case)?;
        self.shrink(&mut case)?;
        let (board, response) = case.smallest;
        Ok(Report::Failed(Counterexample {
            expected: greedy_end(&board).seconds,
            board,
            response,
            mistakes: case.suspects.named(),
        }))
    }

    /// In the suite's order, up to the first failure.
    fn try_in_parallel<'a>(
        &self,
        suite: &'a [Position],
    ) -> io::Result<Vec<(&'a Position, Response)>> {
        let (next, done, first_failure) =
            (AtomicUsize::new(0), AtomicUsize::new(0), AtomicUsize::new(suite.len()));
        let work = || {
            let mut responses = Vec::new();
            let places = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
            for place in places.take_while(|&place| place < first_failure.load(SeqCst)) {
                let ask = || self.ask(&suite[place], || place < first_failure.load(SeqCst));
                // A busy machine can make any one run slow.
                let response = ask().and_then(|response| {
                    if response == Response::OutOfTime { ask() } else { Ok(response) }
                });
                if !response.as_ref().is_ok_and(|response| is_right(&suite[place], response)) {
                    first_failure.fetch_min(place, SeqCst);
                }
                responses.push((place, response));
                (self.progress)(CheckProgress {
                    stage: CheckStage::Testing,
                    done: done.fetch_add(1, SeqCst) + 1,
                    total: suite.len(),
                });
            }
            responses
        };
        // Each may take all of its memory limit, so there are not too many.
        let workers = thread::available_parallelism().map_or(1, usize::from).min(4);
        let mut responses: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        responses.sort_by_key(|&(place, _)| place);
        responses.truncate(first_failure.into_inner() + 1);
        responses.into_iter().map(|(place, response)| Ok((&suite[place], response?))).collect()
    }

    fn name(&self, case: &mut Case) -> io::Result<()> {
        let deadline = Instant::now() + NAMING_TIME.max(2 * self.limits.time);
        for done in 0..MOST_PROBES {
            (self.progress)(CheckProgress { stage: CheckStage::Naming, done, total: MOST_PROBES });
            let Some(start) = case.suspects.telling_board(&case.tried) else { break };
            let Some(response) = self.ask_by(start, deadline)? else { break };
            case.note(start, response);
        }
        Ok(())
    }

    fn shrink(&self, case: &mut Case) -> io::Result<()> {
        let (started, mut trouble) = (Instant::now(), Ok(()));
        let mut fails = |case: &mut Case, start: &Position| {
            let (done, total) =
                (started.elapsed().as_millis() as usize, SHRINKING_TIME.as_millis() as usize);
            (self.progress)(CheckProgress { stage: CheckStage::Shrinking, done, total });
            if case.tried.contains(start) {
                return Some(case.smallest.0 == *start);
            }
            let response =
                self.ask_by(start, started + SHRINKING_TIME).map_err(|error| trouble = Err(error));
            Some(case.note(start, response.ok()??))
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
    smallest: (Position, Response),
}

impl Case {
    /// Tells whether the program failed.
    fn note(&mut self, start: &Position, response: Response) -> bool {
        self.suspects.observe(start, &response);
        self.tried.push(start.clone());
        let failed = !is_right(start, &response);
        if failed && bulk(start) <= bulk(&self.smallest.0) {
            self.smallest = (start.clone(), response);
        }
        failed
    }
}
