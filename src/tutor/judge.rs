//! A whole check: try the boards, then name the mistake and shrink the failure.

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
    time::Duration,
};

use super::{
    CheckProgress, CheckStage, Counterexample, Report, Response, Solution, Unrunnable,
    boards::{self, POOL},
    diagnose::Suspects,
    shrink::{bulk, shrink},
};
use crate::rules::{Position, greedy_end};

const NAMING_TIME: Duration = Duration::from_secs(6);
const SHRINKING_TIME: Duration = Duration::from_secs(10);
const MOST_PROBES: usize = 30;

/// Whoever waits for a check.
#[derive(Clone, Copy)]
pub struct Onlooker<'a> {
    pub wanted: &'a (dyn Fn() -> bool + Sync),
    pub progress: &'a (dyn Fn(CheckProgress) + Sync),
    /// The time since any fixed moment.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
}

pub fn check(
    prepare: impl FnOnce() -> Result<Box<dyn Solution>, Unrunnable>,
    onlooker: Onlooker,
) -> Result<Report, Unrunnable> {
    (onlooker.progress)(CheckProgress { stage: CheckStage::Compiling, done: 0, total: 1 });
    match prepare() {
        Ok(solution) => Judge { solution: &*solution, onlooker }.judge(),
        Err(Unrunnable::DoesNotCompile(errors)) => Ok(Report::DoesNotCompile(errors)),
        Err(other) => Err(other),
    }
}

fn is_right(start: &Position, response: &Response) -> bool {
    let expected = i128::from(greedy_end(start).seconds);
    matches!(response, Response::Answer { number, .. } if *number == expected)
}

struct Judge<'a> {
    solution: &'a dyn Solution,
    onlooker: Onlooker<'a>,
}

impl Judge<'_> {
    fn now(&self) -> Duration {
        (self.onlooker.clock)()
    }

    fn tell(&self, stage: CheckStage, done: usize, total: usize) {
        (self.onlooker.progress)(CheckProgress { stage, done, total });
    }

    fn ask(&self, start: &Position, wanted: impl Fn() -> bool) -> Result<Response, Unrunnable> {
        self.solution.respond(start, &|| wanted() && (self.onlooker.wanted)())
    }

    /// `None` if the deadline came first.
    fn ask_by(&self, start: &Position, deadline: Duration) -> Result<Option<Response>, Unrunnable> {
        match self.ask(start, || self.now() < deadline) {
            Err(_) if self.now() >= deadline => Ok(None),
            response => response.map(Some),
        }
    }

    fn judge(&self) -> Result<Report, Unrunnable> {
        let suite = boards::suite();
        // The first start of a program is slow, and is not held against it.
        self.ask(&suite[0], || true)?;
        let mut responses = self.try_boards(&suite)?;
        let Some((start, response)) = responses.pop_if(|(start, last)| !is_right(start, last))
        else {
            let is_noisy = responses
                .iter()
                .any(|(_, response)| matches!(response, Response::Answer { is_noisy: true, .. }));
            return Ok(Report::Accepted { boards: suite.len(), is_noisy });
        };
        let mut case = Case {
            suspects: Suspects::all(),
            tried: Vec::new(),
            smallest: (start.clone(), response.clone()),
        };
        // The failure first, since it clears the most suspects.
        case.note(start, response);
        for (start, response) in responses {
            case.note(start, response);
        }
        self.name(&mut case)?;
        self.shrink(&mut case)?;
        let (board, response) = case.smallest;
        let expected = greedy_end(&board).seconds;
        Ok(Report::Failed(Counterexample {
            board,
            expected,
            response,
            mistakes: case.suspects.named(),
        }))
    }

    /// In the suite's order, up to and with the first failure.
    fn try_boards<'a>(
        &self,
        suite: &'a [Position],
    ) -> Result<Vec<(&'a Position, Response)>, Unrunnable> {
        let next = AtomicUsize::new(0);
        let done = AtomicUsize::new(0);
        let first_failure = AtomicUsize::new(suite.len());
        let (results, collected) = mpsc::channel();
        self.solution.side_by_side(&|| {
            loop {
                let place = next.fetch_add(1, SeqCst);
                let still_counts = || place < first_failure.load(SeqCst);
                if !still_counts() {
                    break;
                }
                let mut response = self.ask(&suite[place], still_counts);
                // A busy machine can make any one run slow.
                if matches!(response, Ok(Response::OutOfTime)) {
                    response = self.ask(&suite[place], still_counts);
                }
                if !response.as_ref().is_ok_and(|response| is_right(&suite[place], response)) {
                    first_failure.fetch_min(place, SeqCst);
                }
                results.send((place, response)).expect("the receiver outlives the runs");
                self.tell(CheckStage::Testing, done.fetch_add(1, SeqCst) + 1, suite.len());
            }
        });
        let mut responses: Vec<_> = collected.try_iter().collect();
        responses.sort_by_key(|&(place, _)| place);
        responses.truncate(first_failure.into_inner() + 1);
        responses.into_iter().map(|(place, response)| Ok((&suite[place], response?))).collect()
    }

    fn name(&self, case: &mut Case) -> Result<(), Unrunnable> {
        let deadline = self.now() + NAMING_TIME.max(2 * self.solution.limits().time);
        for done in 0..MOST_PROBES {
            self.tell(CheckStage::Naming, done, MOST_PROBES);
            let Some(start) = case.suspects.telling_board(&case.tried) else { break };
            let Some(response) = self.ask_by(start, deadline)? else { break };
            case.note(start, response);
        }
        Ok(())
    }

    fn shrink(&self, case: &mut Case) -> Result<(), Unrunnable> {
        let started = self.now();
        // A named mistake can be shrunk without running the program, which then only has to agree.
        if let Some(modelled) = case.suspects.likeliest().and_then(boards::witness)
            && self.fails_on(&modelled, case, started)? != Some(false)
        {
            return Ok(());
        }
        // A fresh start on a small board often gets further than paring down a large one.
        let side = bulk(&case.smallest.0).0.min(6);
        for small in POOL.iter().filter(|start| bulk(start).0 < side).step_by(8) {
            if self.fails_on(small, case, started)? != Some(false) {
                break;
            }
        }
        let mut outcome = Ok(());
        shrink(case.smallest.0.clone(), |start| match self.fails_on(start, case, started) {
            Ok(fails) => fails,
            Err(why) => {
                outcome = Err(why);
                None
            }
        });
        outcome
    }

    /// `None` once the time for shrinking is up.
    fn fails_on(
        &self,
        start: &Position,
        case: &mut Case,
        shrinking_since: Duration,
    ) -> Result<Option<bool>, Unrunnable> {
        let spent = self.now() - shrinking_since;
        self.tell(
            CheckStage::Shrinking,
            spent.as_millis() as usize,
            SHRINKING_TIME.as_millis() as usize,
        );
        if case.tried.contains(start) {
            return Ok(Some(case.smallest.0 == *start));
        }
        let Some(response) = self.ask_by(start, shrinking_since + SHRINKING_TIME)? else {
            return Ok(None);
        };
        Ok(Some(case.note(start, response)))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tutor::{Mistake, Prediction};

    struct Closure(fn(&Position) -> Response);

    impl Solution for Closure {
        fn respond(&self, board: &Position, _: &dyn Fn() -> bool) -> Result<Response, Unrunnable> {
            Ok(self.0(board))
        }
    }

    fn judged(solution: fn(&Position) -> Response) -> Counterexample {
        let onlooker = Onlooker { wanted: &|| true, progress: &|_| (), clock: &Duration::default };
        match check(|| Ok(Box::new(Closure(solution))), onlooker) {
            Ok(Report::Failed(counterexample)) => counterexample,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_known_mistake_is_named_with_no_process() {
        let failed = judged(|board| match Mistake::GrowsLate.usual().predict(board) {
            Prediction::Prints(seconds) => Response::printed(&seconds.to_string()),
            _ => Response::OutOfTime,
        });
        assert_eq!(failed.mistakes, [Mistake::GrowsLate.usual()]);
    }

    #[test]
    fn an_unknown_fault_is_shrunk_and_not_named() {
        let failed = judged(|board| match greedy_end(board) {
            end if end.eaten > 1 => Response::Crash("a second meal".into()),
            end => Response::printed(&end.seconds.to_string()),
        });
        assert_eq!((bulk(&failed.board), failed.mistakes), ((2, 2), Vec::new()));
    }
}
