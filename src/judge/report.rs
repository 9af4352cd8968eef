//! What a check tells, while it runs and when it is done.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ErrorMessage, Limits, ProgramRun, Response, SourceLanguage};
use crate::{
    mistakes::{ComparedShark, EXAMPLES, Variant},
    rules::Position,
};

/// What a check is doing now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckStage {
    /// A browser fetches a language on its first use.
    Downloading,
    Compiling,
    Testing,
    Naming,
    Shrinking,
    Tracing,
    Mending,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckProgress {
    pub stage: CheckStage,
    pub done: usize,
    pub total: usize,
    pub examples: Examples,
}

impl CheckProgress {
    pub fn at(stage: CheckStage, done: usize, total: usize) -> Self {
        Self { stage, done, total, examples: Examples::default() }
    }
}

/// Whether each example was passed, once it has been tried.
pub type Examples = [Option<bool>; EXAMPLES];

/// Everything that a check found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub finding: Finding,
    pub limits: Limits,
    /// Of the slowest board that was tried.
    pub cpu: Duration,
    pub examples: Examples,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
    pub error_message: ErrorMessage,
}

/// The verdict on a program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Finding {
    Accepted {
        boards: usize,
    },
    DoesNotCompile,
    /// Its answers are right, but it opens a file, and the terms are strict.
    ReadsAFile,
    Failed(Box<Counterexample>),
}

/// Something that an online judge would refuse, though the answers are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    ExtraOutput,
    ReadsAFile,
}

/// Which program was judged, or what was done to let it run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// It was guessed.
    Language(SourceLanguage),
    /// The first and the last, counted from 1.
    Lines(usize, usize),
    /// The same, with the line outside them at which it failed.
    WithoutProse(usize, usize, String),
    Cells(usize, usize),
    /// A likelier program in the same file did worse.
    NotTheLikeliest,
    MainClass(String),
    /// Of C++, by its year.
    Standard(u8),
    Module,
    PlainSpacing,
    VoidMain,
    OnLinux,
    StandardInput,
    InputFile,
    OtherPath,
}

impl Warning {
    pub fn id(self) -> &'static str {
        match self {
            Self::ExtraOutput => "extra-output",
            Self::ReadsAFile => "reads-a-file",
        }
    }
}

impl Report {
    pub fn is_accepted(&self) -> bool {
        matches!(self.finding, Finding::Accepted { .. })
    }

    pub fn failure(&self) -> Option<&Counterexample> {
        if let Finding::Failed(failure) = &self.finding { Some(failure) } else { None }
    }

    pub fn mistakes(&self) -> &[Variant] {
        self.failure().map_or(&[], |failure| failure.diagnosis.mistakes())
    }

    /// As `--json` has it.
    pub fn verdict(&self) -> &'static str {
        match &self.finding {
            Finding::Accepted { .. } => "accepted",
            Finding::DoesNotCompile => "compile-error",
            Finding::ReadsAFile => "wrong-answer",
            Finding::Failed(failure) => match failure.response {
                Response::Answer { .. } | Response::NoAnswer | Response::Flood => "wrong-answer",
                Response::Crash => "crash",
                Response::OutOfTime => "time-limit",
                Response::OutOfMemory => "memory-limit",
            },
        }
    }
}

/// A board on which a program is wrong, and what is known of the cause.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Counterexample {
    pub board: Position,
    pub expected: u64,
    pub response: Response,
    /// The last lines of its output there.
    pub printed: String,
    /// Where it ran out of time.
    pub slowness: Option<Slowness>,
    pub diagnosis: Diagnosis,
    /// What the program ate there.
    pub shark: Option<ProgramRun>,
}

impl Counterexample {
    /// Whether the answer is right, and only what is printed with it is wrong.
    pub fn is_right(&self) -> bool {
        self.response.number() == Some(self.expected.into())
    }

    /// The first line of what it printed besides the right answer.
    pub fn extra_output(&self) -> String {
        let answer = self.expected.to_string();
        let (before, after) = self.printed.rsplit_once(&answer).unwrap_or((&self.printed, ""));
        let mut lines = before.lines().chain(after.lines()).map(str::trim);
        lines.find(|line| !line.is_empty()).unwrap_or(&self.printed).into()
    }

    /// The program's own, if there is a meal at which it parts from the right one.
    pub fn parting_shark(&self) -> Option<ComparedShark> {
        let own = self.shark.as_ref().filter(|own| own.divergence(&self.board).is_some())?;
        Some(ComparedShark::Eating(own.meals.clone()))
    }

    /// Whether it printed anything besides the number that the verdict names.
    pub fn has_more_to_show(&self) -> bool {
        !self.printed.is_empty()
            && !matches!(self.response, Response::Answer { is_noisy: false, .. })
    }
}

/// Whether a program that ran out of time never ends, or is only slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slowness {
    /// It was still running after that long, on a board that takes a right program no time.
    Endless(Duration),
    /// With how long it needs, if it was seen to finish.
    Slow(Option<Duration>),
}

/// The known mistakes that fit a program's wrong answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    /// The likeliest first. Each matches the program on every board that it was given.
    Named(Vec<Variant>),
    NoMatch,
    /// It printed 0 on every board, and was not shown to start at size 1.
    AlwaysZero,
    /// The time for it ran out while some mistake still fitted.
    Unfinished,
}

impl Diagnosis {
    pub fn mistakes(&self) -> &[Variant] {
        if let Self::Named(variants) = self { variants } else { &[] }
    }
}
