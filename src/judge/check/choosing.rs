//! Settles which program is judged. The six examples decide, among the candidates that a file holds
//! and between a program as it is written and an adapted one.

use std::{cell::Cell, cmp::Reverse};

use super::{CheckOptions, Judge, Trial};
use crate::{
    judge::{
        CheckProgress, CheckStage, ErrorMessage, Limits, Note, OutputReading, Response, Runnable,
        Solution, Toolchain, Unrunnable,
        source::{Adaptation, Evidence, SignOfSuccess},
    },
    mistakes::EXAMPLES,
};

/// No program needs more, and each round compiles it again.
const MOST_ADAPTATIONS: usize = 5;

/// Finds which way of running a submission passes the most examples.
pub struct Chooser<'a> {
    pub toolchain: &'a dyn Toolchain,
    pub options: CheckOptions,
    pub progress: &'a dyn Fn(CheckProgress),
}

/// A program that has met the examples.
pub struct CandidateRun {
    pub program: Runnable,
    pub limits: Limits,
    pub outcome: CandidateOutcome,
}

/// How one way of running a submission did on the examples.
pub enum CandidateOutcome {
    DoesNotCompile(String),
    Ran { solution: Box<dyn Solution>, reading: OutputReading, examples: Vec<Trial> },
}

impl Chooser<'_> {
    /// The first that passes all the examples, or else the first of those that pass the most.
    pub async fn best_of(&self, candidates: Vec<Runnable>) -> Result<CandidateRun, Unrunnable> {
        let mut best: Option<Result<CandidateRun, Unrunnable>> = None;
        for mut candidate in candidates {
            if let (Runnable::Source(source), Some(_)) = (&mut candidate, &best) {
                source.notes.push(Note::NotTheLikeliest);
            }
            best = match (self.attempt_and_adapt(candidate).await, best) {
                (Ok(attempt), _) if attempt.passed() == EXAMPLES => return Ok(attempt),
                (Ok(attempt), Some(Ok(best))) if attempt.score() > best.score() => {
                    Some(Ok(attempt))
                }
                // If the likeliest cannot be run, the failure of another says nothing of it.
                (first, None) => Some(first),
                (_, best) => best,
            };
        }
        best.expect("a submission has a candidate")
    }

    async fn attempt_and_adapt(&self, program: Runnable) -> Result<CandidateRun, Unrunnable> {
        let mut attempt = self.attempt(program).await?;
        for _ in 0..MOST_ADAPTATIONS {
            match self.adapt(&attempt).await? {
                Some(better) => attempt = better,
                None => break,
            }
        }
        Ok(attempt)
    }

    /// The first adaptation that helps.
    async fn adapt(&self, failed: &CandidateRun) -> Result<Option<CandidateRun>, Unrunnable> {
        // Printing 0 passes one example. A program that passes two has read its board.
        let Some(source) = failed.program.source().filter(|_| failed.passed() < 2) else {
            return Ok(None);
        };
        let errors = failed.errors();
        let compiles = failed.compiles();
        let evidence = Evidence { compiles, errors, line: failed.error_message().line };
        for adaptation in Adaptation::ALL {
            let Some(adapted) = adaptation.apply(source, evidence) else { continue };
            let attempt = match self.attempt(Runnable::Source(adapted)).await {
                // An old compiler lacks a new standard.
                Err(Unrunnable::Missing(_)) => continue,
                attempt => attempt?,
            };
            let is_proven = match adaptation.sign_of_success(source, evidence) {
                SignOfSuccess::AnotherFailure => {
                    attempt.compiles() >= compiles && attempt.differs_from(failed)
                }
                SignOfSuccess::FewerErrors => attempt.score() > failed.score(),
                SignOfSuccess::NothingLess => false,
            };
            if attempt.passed() > failed.passed()
                || (is_proven && attempt.passed() == failed.passed())
            {
                return Ok(Some(attempt));
            }
        }
        Ok(None)
    }

    async fn attempt(&self, program: Runnable) -> Result<CandidateRun, Unrunnable> {
        let Self { toolchain, progress, .. } = *self;
        let limits = self.limits(&program);
        progress(CheckProgress::at(CheckStage::Compiling, 0, 1));
        let outcome = match toolchain.prepare(&program, limits.megabytes).await {
            Err(Unrunnable::DoesNotCompile(errors)) => CandidateOutcome::DoesNotCompile(errors),
            prepared => {
                let solution = prepared?;
                let (source, reading) = (program.source(), Cell::default());
                let judge =
                    Judge { toolchain, source, solution: &*solution, limits, reading, progress };
                let examples = judge.try_the_examples().await?;
                CandidateOutcome::Ran { reading: judge.reading.get(), solution, examples }
            }
        };
        Ok(CandidateRun { program, limits, outcome })
    }

    fn limits(&self, program: &Runnable) -> Limits {
        let language = program.language();
        let usual = Limits::of(language);
        let slowdown = language.map_or(1, |language| self.toolchain.slowdown(language));
        Limits {
            time: self.options.time.unwrap_or(usual.time * slowdown),
            megabytes: self.options.megabytes.unwrap_or(usual.megabytes),
        }
    }
}

impl CandidateRun {
    fn examples(&self) -> &[Trial] {
        if let CandidateOutcome::Ran { examples, .. } = &self.outcome { examples } else { &[] }
    }

    fn compiles(&self) -> bool {
        matches!(self.outcome, CandidateOutcome::Ran { .. })
    }

    fn passed(&self) -> usize {
        self.examples().iter().filter(|trial| trial.is_right()).count()
    }

    /// The examples passed, whether it compiles, and how few faults the compiler finds.
    fn score(&self) -> (usize, bool, Reverse<usize>) {
        match &self.outcome {
            CandidateOutcome::DoesNotCompile(errors) => {
                (0, false, Reverse(errors.matches("error").count()))
            }
            CandidateOutcome::Ran { .. } => (self.passed(), true, Reverse(0)),
        }
    }

    fn first_failure(&self) -> Option<&Trial> {
        self.examples().iter().find(|trial| !trial.is_right())
    }

    fn errors(&self) -> &str {
        match &self.outcome {
            CandidateOutcome::DoesNotCompile(errors) => errors,
            CandidateOutcome::Ran { .. } => {
                self.first_failure().map_or("", |trial| &trial.ran.errors)
            }
        }
    }

    fn error_message(&self) -> ErrorMessage {
        let source = self.program.source();
        match self.first_failure() {
            Some(trial) => ErrorMessage::of_run(&trial.ran, source, ""),
            None => ErrorMessage::of_compiler(self.errors(), source),
        }
    }

    fn differs_from(&self, other: &Self) -> bool {
        let responses = |attempt: &Self| -> Vec<Response> {
            attempt.examples().iter().map(|trial| trial.response).collect()
        };
        responses(self) != responses(other)
            || self.error_message().text != other.error_message().text
    }
}
