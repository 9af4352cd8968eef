//! Settles which program is judged. The six examples decide, among the candidates that a file holds
//! and between a program as it is written and an adapted one.

use std::{cell::Cell, cmp::Reverse};

use super::{Judge, Terms, Trial};
use crate::tutor::{
    CheckProgress, CheckStage, Complaint, EXAMPLES, Limits, Note, Reading, Response, Runnable,
    Solution, Toolchain, Unrunnable,
    source::{Adaptation, Evidence, Proof},
};

/// No program needs more, and each round compiles it again.
const MOST_ADAPTATIONS: usize = 5;

pub struct Chooser<'a> {
    pub toolchain: &'a dyn Toolchain,
    pub terms: Terms,
    pub progress: &'a dyn Fn(CheckProgress),
}

/// A program that has met the examples.
pub struct Attempt {
    pub program: Runnable,
    pub limits: Limits,
    pub outcome: Outcome,
}

pub enum Outcome {
    DoesNotCompile(String),
    Ran { solution: Box<dyn Solution>, reading: Reading, examples: Vec<Trial> },
}

impl Chooser<'_> {
    /// The first that passes all the examples, or else the first of those that pass the most.
    pub async fn best_of(&self, candidates: Vec<Runnable>) -> Result<Attempt, Unrunnable> {
        let mut best: Option<Result<Attempt, Unrunnable>> = None;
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

    async fn attempt_and_adapt(&self, program: Runnable) -> Result<Attempt, Unrunnable> {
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
    async fn adapt(&self, failed: &Attempt) -> Result<Option<Attempt>, Unrunnable> {
        // Printing 0 passes one example. A program that passes two has read its board.
        let Some(source) = failed.program.source().filter(|_| failed.passed() < 2) else {
            return Ok(None);
        };
        let errors = failed.errors();
        let compiles = failed.compiles();
        let evidence = Evidence { compiles, errors, line: failed.complaint().line };
        for adaptation in Adaptation::ALL {
            let Some(adapted) = adaptation.apply(source, evidence) else { continue };
            let attempt = match self.attempt(Runnable::Source(adapted)).await {
                // An old compiler lacks a new standard.
                Err(Unrunnable::Missing(_)) => continue,
                attempt => attempt?,
            };
            let is_proven = match adaptation.proof(source, evidence) {
                Proof::AnotherFailure => {
                    attempt.compiles() >= compiles && attempt.differs_from(failed)
                }
                Proof::FewerErrors => attempt.score() > failed.score(),
                Proof::NothingLess => false,
            };
            if attempt.passed() > failed.passed()
                || (is_proven && attempt.passed() == failed.passed())
            {
                return Ok(Some(attempt));
            }
        }
        Ok(None)
    }

    async fn attempt(&self, program: Runnable) -> Result<Attempt, Unrunnable> {
        let Self { toolchain, progress, .. } = *self;
        let limits = self.limits(&program);
        progress(CheckProgress::at(CheckStage::Compiling, 0, 1));
        let outcome = match toolchain.prepare(&program, limits.megabytes).await {
            Err(Unrunnable::DoesNotCompile(errors)) => Outcome::DoesNotCompile(errors),
            prepared => {
                let solution = prepared?;
                let (source, reading) = (program.source(), Cell::default());
                let judge =
                    Judge { toolchain, source, solution: &*solution, limits, reading, progress };
                let examples = judge.try_the_examples().await?;
                Outcome::Ran { reading: judge.reading.get(), solution, examples }
            }
        };
        Ok(Attempt { program, limits, outcome })
    }

    fn limits(&self, program: &Runnable) -> Limits {
        let language = program.language();
        let usual = Limits::of(language);
        let slowdown = language.map_or(1, |language| self.toolchain.slowdown(language));
        Limits {
            time: self.terms.time.unwrap_or(usual.time * slowdown),
            megabytes: self.terms.megabytes.unwrap_or(usual.megabytes),
        }
    }
}

impl Attempt {
    fn examples(&self) -> &[Trial] {
        if let Outcome::Ran { examples, .. } = &self.outcome { examples } else { &[] }
    }

    fn compiles(&self) -> bool {
        matches!(self.outcome, Outcome::Ran { .. })
    }

    fn passed(&self) -> usize {
        self.examples().iter().filter(|trial| trial.is_right()).count()
    }

    /// The examples passed, whether it compiles, and how few faults the compiler finds.
    fn score(&self) -> (usize, bool, Reverse<usize>) {
        match &self.outcome {
            Outcome::DoesNotCompile(errors) => (0, false, Reverse(errors.matches("error").count())),
            Outcome::Ran { .. } => (self.passed(), true, Reverse(0)),
        }
    }

    fn first_failure(&self) -> Option<&Trial> {
        self.examples().iter().find(|trial| !trial.is_right())
    }

    fn errors(&self) -> &str {
        match &self.outcome {
            Outcome::DoesNotCompile(errors) => errors,
            Outcome::Ran { .. } => self.first_failure().map_or("", |trial| &trial.ran.errors),
        }
    }

    fn complaint(&self) -> Complaint {
        let source = self.program.source();
        match self.first_failure() {
            Some(trial) => Complaint::of_run(&trial.ran, source, ""),
            None => Complaint::of_compiler(self.errors(), source),
        }
    }

    fn differs_from(&self, other: &Self) -> bool {
        let responses = |attempt: &Self| -> Vec<Response> {
            attempt.examples().iter().map(|trial| trial.response).collect()
        };
        responses(self) != responses(other) || self.complaint().text != other.complaint().text
    }
}
