//! The seam between the judge and whatever runs a person's program.
//!
//! It is asynchronous because a browser's worker cannot wait for another in any other way.
//! Dropping a future ends whatever it has started.

use std::{ffi::OsString, io, path::Path, time::Duration};

use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use super::{BrowserGap, Source, SourceFile, SourceLanguage};
use crate::{level::ReadError, mistakes::Prediction};

/// The result of compiling or running, once it is there.
pub type LocalFuture<'a, T> = LocalBoxFuture<'a, Result<T, Unrunnable>>;

/// What a person asks to have checked.
#[derive(Clone, Debug)]
pub enum Submission {
    File(SourceFile),
    /// A program and its arguments, run without a shell.
    Command(Vec<OsString>),
}

/// One thing that a submission could mean.
#[derive(Clone, Debug)]
pub enum Runnable {
    Source(Source),
    Command(Vec<OsString>),
}

impl Runnable {
    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(words) => SourceLanguage::run_by(Path::new(words.first()?)),
        }
    }
}

/// Compiles a program into a [`Solution`] that can be run.
pub trait Toolchain {
    /// Compiles it. Each of its runs may take that much memory.
    fn prepare<'a>(
        &'a self,
        program: &'a Runnable,
        megabytes: u64,
    ) -> LocalFuture<'a, Box<dyn Solution>>;

    /// How many times the usual time that language is allowed here.
    fn slowdown(&self, _language: SourceLanguage) -> u32 {
        1
    }

    fn is_a_browser(&self) -> bool {
        false
    }
}

/// A program that is ready to run. No run of it affects another.
pub trait Solution {
    /// `allowance` is time on the processor.
    fn run(&self, input: String, allowance: Duration) -> LocalFuture<'_, RunOutput>;

    /// Runs on one input after another for one start of its runtime, where that can be done without
    /// one affecting the next. It stops before the first run that does not end well in `allowance`.
    fn run_batch(
        &self,
        _inputs: Vec<String>,
        _allowance: Duration,
    ) -> LocalFuture<'_, Vec<Batched>> {
        Box::pin(async { Ok(Vec::new()) })
    }

    /// What its compiler said.
    fn warnings(&self) -> &str {
        ""
    }

    /// How many runs may go on together.
    fn at_once(&self) -> usize {
        1
    }
}

/// A run that shared its start with others, and ended well.
#[derive(Clone, Debug)]
pub struct Batched {
    pub output: String,
    /// By the clock, so it only tells which runs were the slower.
    pub took: Duration,
}

/// What came of one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunOutput {
    pub exit: Exit,
    /// The first and the last [`Self::KEPT_BYTES`] of standard output.
    pub output: String,
    /// The same of standard error. It is there even if the run was cut short.
    pub errors: String,
    pub cpu: Duration,
}

impl RunOutput {
    pub const KEPT_BYTES: usize = 256 << 10;
    /// More than this, printed and written to files together, is a flood.
    pub const MOST_BYTES: usize = 16 << 20;
}

/// How one run of a program ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Success,
    /// With its exit status or signal, in the system's words.
    Failure(String),
    OutOfTime,
    OutOfMemory,
    Flood,
}

/// What a run amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    /// The number that it printed, and whether it printed anything else.
    Answer {
        number: i128,
        is_noisy: bool,
    },
    NoAnswer,
    Crash,
    OutOfTime,
    OutOfMemory,
    Flood,
}

/// Where a program that prints more than its answer has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OutputReading {
    #[default]
    LastNumber,
    /// The last line that is a number and nothing else.
    LastAlone,
    FirstAlone,
}

impl OutputReading {
    pub const ALL: [Self; 3] = [Self::LastNumber, Self::LastAlone, Self::FirstAlone];

    fn number_in(self, output: &str) -> Option<i128> {
        let whole_number =
            |word: &str| word.trim().trim_matches('.').trim_end_matches(".0").parse().ok();
        match self {
            Self::LastNumber => output
                .rsplit(|c: char| !c.is_ascii_digit() && c != '-' && c != '.')
                .find_map(whole_number),
            Self::LastAlone => output.lines().rev().find_map(whole_number),
            Self::FirstAlone => output.lines().find_map(whole_number),
        }
    }
}

impl Response {
    pub fn is(self, predicted: Prediction) -> bool {
        match predicted {
            Prediction::Prints(seconds) => self.number() == Some(seconds.into()),
            // An endless loop may also overflow the stack, or print for ever.
            Prediction::NeverEnds => !matches!(self, Self::Answer { .. } | Self::NoAnswer),
        }
    }

    pub fn of(ran: &RunOutput) -> Self {
        Self::read(ran, OutputReading::default())
    }

    pub fn read(ran: &RunOutput, reading: OutputReading) -> Self {
        let signs = ["MemoryError", "bad_alloc", "out of memory"];
        match ran.exit {
            Exit::Success => reading.number_in(&ran.output).map_or(Self::NoAnswer, |number| {
                Self::Answer { number, is_noisy: ran.output.trim() != number.to_string() }
            }),
            Exit::Failure(_) if signs.iter().any(|sign| ran.errors.contains(sign)) => {
                Self::OutOfMemory
            }
            Exit::Failure(_) => Self::Crash,
            Exit::OutOfTime => Self::OutOfTime,
            Exit::OutOfMemory => Self::OutOfMemory,
            Exit::Flood => Self::Flood,
        }
    }

    pub fn number(self) -> Option<i128> {
        if let Self::Answer { number, .. } = self { Some(number) } else { None }
    }
}

/// Why a submission could not be judged at all.
#[derive(Debug)]
pub enum Unrunnable {
    Unreadable(ReadError),
    /// With the file's name.
    UnknownLanguage(String),
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "this is a browser"))]
    Archive,
    /// None of these is on PATH, or none works.
    Missing(Vec<String>),
    /// It is there, and the system says why it will not start it.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "this is a browser"))]
    DoesNotStart(String),
    /// With all of the compiler's own text.
    DoesNotCompile(String),
    /// A browser has no compiler for it.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "this is the desktop"))]
    NeedsTheDesktop(SourceLanguage),
    /// A browser could not fetch the tools for it.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "this is the desktop"))]
    NotDownloaded(SourceLanguage),
    /// It failed in a browser, and may be right for all that.
    BeyondABrowser(BrowserGap),
    /// It was no longer wanted.
    Interrupted,
    /// In the system's own words.
    System(String),
}

impl From<io::Error> for Unrunnable {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}
