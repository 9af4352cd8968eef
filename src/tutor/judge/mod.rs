//! A whole check: try the boards, then name the mistake, shrink the failure and follow it.

mod batches;
mod case;
mod cost;
mod naming;
mod repair;
mod shrinking;
mod testing;
mod tracing;

#[cfg(test)]
mod tests;

use std::{cell::Cell, time::Duration};

use futures_util::future::join;
use serde::{Deserialize, Serialize};

use super::{
    CheckProgress, CheckStage, Complaint, Counterexample, Examples, Finding, Limits, Naming,
    Pitfall, Ran, Reading, Report, Response, Solution, Source, Submission, Toolchain, Unrunnable,
    Warning, boards,
};
use crate::{
    level::board_text,
    rules::{Position, greedy_end},
};
use case::Case;

/// What the person asks for. A limit that they leave out is the language's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Whether other output around the answer makes it wrong.
    pub is_strict: bool,
}

pub async fn check(
    toolchain: &dyn Toolchain,
    submission: &Submission,
    terms: Terms,
    progress: &dyn Fn(CheckProgress),
) -> Result<Report, Unrunnable> {
    let language = submission.language();
    let usual = Limits::of(language);
    let slowdown = language.map_or(1, |language| toolchain.slowdown(language));
    let limits = Limits {
        time: terms.time.unwrap_or(usual.time * slowdown),
        megabytes: terms.megabytes.unwrap_or(usual.megabytes),
    };
    progress(CheckProgress::at(CheckStage::Compiling, 0, 1));
    let source = submission.source();
    // The boards are worked out while the compiler runs.
    let (prepared, suite) =
        join(toolchain.prepare(submission, limits.megabytes), async { boards::suite() }).await;
    match prepared {
        Ok(solution) => {
            let is_strict = terms.is_strict;
            Judge {
                toolchain,
                source,
                solution: &*solution,
                limits,
                is_strict,
                reading: Cell::default(),
                progress,
            }
            .judge(&suite)
            .await
        }
        Err(Unrunnable::DoesNotCompile(errors)) => Ok(Report {
            finding: Finding::DoesNotCompile,
            limits,
            cpu: Duration::ZERO,
            examples: Examples::default(),
            warnings: Vec::new(),
            complaint: Complaint::of_compiler(&errors, source),
        }),
        Err(other) => Err(other),
    }
}

/// One run on one board.
#[derive(Clone, Debug)]
struct Trial {
    board: Position,
    expected: u64,
    allowance: Duration,
    ran: Ran,
    response: Response,
}

impl Trial {
    fn reread(&mut self, reading: Reading) {
        self.response = Response::read(&self.ran, reading);
    }

    fn is_right(&self) -> bool {
        self.response.number() == Some(self.expected.into())
    }

    fn is_noisy(&self) -> bool {
        matches!(self.response, Response::Answer { is_noisy: true, .. })
    }

    fn was_stopped(&self) -> bool {
        matches!(self.response, Response::OutOfTime | Response::OutOfMemory | Response::Flood)
    }

    /// A program that sleeps through its time has taken all of it too.
    fn time_taken(&self) -> Duration {
        if self.response == Response::OutOfTime { self.allowance } else { self.ran.cpu }
    }

    /// The end of its output, as much as a person would read.
    fn printed(&self) -> String {
        let mut lines: Vec<&str> = self.ran.output.trim_end().lines().rev().take(12).collect();
        lines.reverse();
        let shown = lines.into_iter().map(|line| line.chars().take(120).collect::<String>());
        shown.collect::<Vec<_>>().join("\n")
    }
}

struct Judge<'a> {
    toolchain: &'a dyn Toolchain,
    source: Option<&'a Source>,
    solution: &'a dyn Solution,
    limits: Limits,
    is_strict: bool,
    reading: Cell<Reading>,
    progress: &'a dyn Fn(CheckProgress),
}

impl Judge<'_> {
    /// `solution` may be a changed copy of the one that is judged.
    async fn trial(
        &self,
        solution: &dyn Solution,
        board: &Position,
        allowance: Duration,
    ) -> Result<Trial, Unrunnable> {
        let ran = solution.run(board_text(board), allowance).await?;
        let response = Response::read(&ran, self.reading.get());
        Ok(Trial {
            board: board.clone(),
            expected: greedy_end(board).seconds,
            allowance,
            ran,
            response,
        })
    }

    fn passes(&self, trial: &Trial) -> bool {
        trial.is_right() && !(self.is_strict && trial.is_noisy())
    }

    fn examples(&self, trials: &[Trial]) -> Examples {
        std::array::from_fn(|place| trials.get(place).map(|trial| self.passes(trial)))
    }

    async fn judge(&self, suite: &[Position]) -> Result<Report, Unrunnable> {
        let trials = self.try_the_suite(suite).await?;
        let warnings = [
            (Warning::ExtraOutput, trials.iter().any(Trial::is_noisy)),
            (Warning::ReadsAFile, self.source.is_some_and(Source::reads_a_file)),
        ];
        let mut report = Report {
            finding: Finding::Accepted { boards: trials.len() },
            limits: self.limits,
            cpu: trials.iter().map(|trial| trial.ran.cpu).max().unwrap_or_default(),
            examples: self.examples(&trials),
            warnings: warnings
                .into_iter()
                .filter_map(|(warning, applies)| applies.then_some(warning))
                .collect(),
            complaint: Complaint::default(),
        };
        let wrong = trials.iter().find(|trial| !trial.is_right());
        let Some(failure) = wrong.or(trials.iter().find(|trial| !self.passes(trial))).cloned()
        else {
            return Ok(report);
        };
        let mut case = Case::open(self, trials, failure);
        let mut naming = Naming::NoMatch;
        if !case.failure.is_right() {
            naming = case.name().await?;
            case.shrink(&naming).await?;
        }
        let lateness = case.lateness(&naming).await?;
        let shark = case.their_shark(&naming, lateness).await?;
        let Trial { board, expected, response, .. } = case.failure.clone();
        let printed = case.failure.printed();
        report.complaint = Complaint::of_run(&case.failure.ran, self.source);
        // What looks like a loop over test cases is none, if the program has ever read a board rightly.
        let reads_boards = case.trials.iter().any(|trial| trial.is_right() && trial.expected > 0);
        report.complaint.pitfall.take_if(|pitfall| *pitfall == Pitfall::TestCases && reads_boards);
        report.finding = Finding::Failed(Box::new(Counterexample {
            board,
            expected,
            response,
            printed,
            lateness,
            naming,
            shark,
        }));
        Ok(report)
    }
}
