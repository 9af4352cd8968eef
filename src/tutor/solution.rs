//! The seam between the judge and whatever runs a person's program.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::{level::ReadError, rules::Position};

/// A program that is ready to run: a board goes in, and a response comes out.
pub trait Solution: Sync {
    /// Ends the run with [`Unrunnable::Interrupted`] as soon as `wanted` says no.
    fn respond(&self, board: &Position, wanted: &dyn Fn() -> bool) -> Result<Response, Unrunnable>;

    fn limits(&self) -> Limits {
        Limits::default()
    }

    /// Calls `work` once for each run that may go on at the same time, and waits for them all.
    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// What one run may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), megabytes: 512 }
    }
}

/// What a program made of one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    /// The last number that it printed, and whether it printed anything else.
    Answer {
        number: i128,
        is_noisy: bool,
    },
    /// With what it printed instead.
    NoAnswer(String),
    /// With its own error text.
    Crash(String),
    OutOfTime,
    OutOfMemory,
    Flood,
}

impl Response {
    /// Of a program that ended well.
    pub fn printed(output: &str) -> Self {
        let words = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
        let whole_number =
            |word: &str| word.trim_matches('.').trim_end_matches(".0").parse::<i128>().ok();
        match words.rev().find_map(whole_number) {
            Some(number) => Self::Answer { number, is_noisy: output.trim() != number.to_string() },
            None => Self::NoAnswer(output.trim().into()),
        }
    }
}

#[derive(Debug)]
pub enum Unrunnable {
    Unreadable(ReadError),
    UnknownLanguage(PathBuf),
    /// None of these is on PATH.
    Missing(Vec<String>),
    /// With the compiler's own text.
    DoesNotCompile(String),
    /// A browser runs no programs.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "this is the desktop"))]
    NeedsTheDesktop,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl SourceLanguage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::JavaScript => "js",
            Self::Rust => "rs",
        }
    }

    /// By the ending of the file's name.
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_lowercase() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" => Some(Self::JavaScript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}
