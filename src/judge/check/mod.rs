//! A whole check: choose the program, try the boards, then name the mistake, shrink the failure and follow it.

mod batches;
mod case;
mod choosing;
mod cost;
mod naming;
mod proof;
mod shrinking;
mod starts_at_one;
mod suite_run;
mod tracing;

#[cfg(test)]
mod tests;

use std::{cell::Cell, time::Duration};

use futures_util::future::join;
use serde::{Deserialize, Serialize};

use super::{
    BrowserGap, CheckProgress, Counterexample, Diagnosis, ErrorMessage, Examples, Finding, Limits,
    Note, OutputReading, Pitfall, Report, Response, RunOutput, Runnable, Solution, Source,
    Submission, Toolchain, Unrunnable, Warning,
    instrument::{Site, Trail},
};
use crate::{
    level::board_text,
    mistakes::boards,
    rules::{Position, greedy_end},
};
use case::Case;
use choosing::{CandidateOutcome, CandidateRun, Chooser};
pub use proof::{Proof, prove};
use tracing::Followed;

/// What the person asks for. A limit that they leave out is the language's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckOptions {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Whether opening an input file makes it wrong.
    pub is_strict: bool,
}

/// A verdict, and the program if there is more to find out about it.
pub struct Checked {
    pub report: Report,
    pub wrong: Option<WrongProgram>,
}

/// A source that fails on a board, with what is needed to record it or to mend it.
pub struct WrongProgram {
    pub source: Source,
    pub(super) limits: Limits,
    pub(super) reading: OutputReading,
    pub(super) failure: Counterexample,
    /// The counterexample's first.
    pub(super) failed_boards: Vec<Position>,
    pub(super) trail: Option<Trail>,
    pub(super) meal_sites: Vec<Site>,
}

/// Besides the counterexample.
const MOST_FAILED_BOARDS: usize = 2;

pub async fn check(
    toolchain: &dyn Toolchain,
    submission: &Submission,
    options: CheckOptions,
    progress: &dyn Fn(CheckProgress),
) -> Result<Checked, Unrunnable> {
    let candidates = match submission {
        Submission::File(file) => file.candidates()?.into_iter().map(Runnable::Source).collect(),
        Submission::Command(command) => vec![Runnable::Command(command.clone())],
    };
    let chooser = Chooser { toolchain, options, progress };
    // The boards are worked out while the compiler runs.
    let (chosen, suite) = join(chooser.best_of(candidates), async { boards::suite() }).await;
    let CandidateRun { program, limits, outcome } = chosen?;
    let source = program.source();
    let Checked { mut report, wrong } = match outcome {
        CandidateOutcome::DoesNotCompile(errors) => Checked {
            wrong: None,
            report: Report {
                finding: Finding::DoesNotCompile,
                limits,
                cpu: Duration::ZERO,
                examples: Examples::default(),
                warnings: Vec::new(),
                notes: Vec::new(),
                error_message: ErrorMessage::of_compiler(&errors, source),
            },
        },
        CandidateOutcome::Ran { solution, reading, examples } => {
            let (solution, reading) = (&*solution, Cell::new(reading));
            let judge = Judge { toolchain, source, solution, limits, reading, progress };
            judge.judge(examples, &suite).await?
        }
    };
    let Some(source) = source else { return Ok(Checked { report, wrong }) };
    report.notes.clone_from(&source.notes);
    if matches!(report.finding, Finding::DoesNotCompile) {
        // No standard took it, whichever found the least fault.
        report.notes.retain(|note| !matches!(note, Note::Standard(_)));
    }
    if [Note::InputFile, Note::OtherPath].iter().any(|note| source.notes.contains(note)) {
        report.warnings.push(Warning::ReadsAFile);
        if options.is_strict && report.is_accepted() {
            report.finding = Finding::ReadsAFile;
        }
    }
    if toolchain.is_a_browser()
        && let Some(gap) = BrowserGap::behind(&report, source)
    {
        return Err(Unrunnable::BeyondABrowser(gap));
    }
    Ok(Checked { report, wrong })
}

/// One run on one board.
#[derive(Clone, Debug)]
struct Trial {
    board: Position,
    expected: u64,
    allowance: Duration,
    ran: RunOutput,
    response: Response,
}

impl Trial {
    fn reread(&mut self, reading: OutputReading) {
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

fn passed_examples(trials: &[Trial]) -> Examples {
    std::array::from_fn(|place| trials.get(place).map(Trial::is_right))
}

struct Judge<'a> {
    toolchain: &'a dyn Toolchain,
    source: Option<&'a Source>,
    solution: &'a dyn Solution,
    limits: Limits,
    reading: Cell<OutputReading>,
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

    /// Goes on from the `examples` that have been tried.
    async fn judge(&self, examples: Vec<Trial>, suite: &[Position]) -> Result<Checked, Unrunnable> {
        let trials = self.try_the_rest(examples, suite).await?;
        let noisy = trials.iter().find(|trial| trial.is_noisy());
        let mut report = Report {
            finding: Finding::Accepted { boards: trials.len() },
            limits: self.limits,
            cpu: trials.iter().map(|trial| trial.ran.cpu).max().unwrap_or_default(),
            examples: passed_examples(&trials),
            warnings: noisy.map(|_| Warning::ExtraOutput).into_iter().collect(),
            notes: Vec::new(),
            error_message: ErrorMessage::default(),
        };
        let wrong = trials.iter().find(|trial| !trial.is_right());
        let Some(failure) = wrong.or(noisy).cloned() else {
            return Ok(Checked { report, wrong: None });
        };
        let mut case = Case::open(self, trials, failure);
        let mut diagnosis = Diagnosis::NoMatch;
        if !case.failure.is_right() {
            diagnosis = case.name().await?;
            case.shrink(&diagnosis).await?;
        }
        let slowness = case.slowness(&diagnosis).await?;
        let Followed { shark, trail, meal_sites } = case.follow(&diagnosis, slowness).await?;
        let Trial { board, expected, response, .. } = case.failure.clone();
        let printed = case.failure.printed();
        report.error_message =
            ErrorMessage::of_run(&case.failure.ran, self.source, self.solution.warnings());
        // What looks like a loop over test cases is none, if the program has ever read a board rightly.
        let reads_boards = case.trials.iter().any(|trial| trial.is_right() && trial.expected > 0);
        report
            .error_message
            .pitfall
            .take_if(|pitfall| *pitfall == Pitfall::TestCases && reads_boards);
        let others = case.trials.iter().filter(|trial| !trial.is_right() && trial.board != board);
        let mut failed_boards = vec![board.clone()];
        failed_boards.extend(others.take(MOST_FAILED_BOARDS).map(|trial| trial.board.clone()));
        let failure =
            Counterexample { board, expected, response, printed, slowness, diagnosis, shark };
        report.finding = Finding::Failed(Box::new(failure.clone()));
        let Self { limits, .. } = *self;
        let reading = self.reading.get();
        let wrong = self.source.cloned().map(|source| WrongProgram {
            source,
            limits,
            reading,
            failure,
            failed_boards,
            trail,
            meal_sites,
        });
        Ok(Checked { report, wrong })
    }
}
