//! The languages in which a solution can be checked, and what each is allowed.

use std::{path::Path, time::Duration};

use serde::{Deserialize, Serialize};

/// What one run may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Of the processor, not of the clock.
    pub time: Duration,
    pub megabytes: u64,
}

impl Limits {
    /// As the exercise's own judge allowed.
    pub fn of(language: Option<SourceLanguage>) -> Self {
        use SourceLanguage::*;
        let (seconds, megabytes) = match language {
            Some(Python | JavaScript) => (8, 1024),
            Some(Java | Kotlin) => (5, 1024),
            Some(C | Cpp | Go | Rust) | None => (2, 512),
        };
        Self { time: Duration::from_secs(seconds), megabytes }
    }
}

/// A programming language that the judge can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SourceLanguage {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Kotlin,
    Go,
    Rust,
}

impl SourceLanguage {
    pub const ALL: [Self; 8] = {
        use SourceLanguage::*;
        [Python, C, Cpp, Java, JavaScript, Kotlin, Go, Rust]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Kotlin => "Kotlin",
            Self::Go => "Go",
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
            Self::Kotlin => "kt",
            Self::Go => "go",
            Self::Rust => "rs",
        }
    }

    /// By the ending of the file's name.
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_lowercase() {
            "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "cjs" | "mjs" => Some(Self::JavaScript),
            ending => Self::ALL.into_iter().find(|language| language.extension() == ending),
        }
    }

    /// Whether the ending of the file's name is that of a language which cannot be checked.
    pub fn is_unsupported(path: &Path) -> bool {
        const ENDINGS: &str = "swift cs rb ts php scala dart lua pl hs ml fs r jl d nim zig pas vb \
            groovy clj ex erl lisp scm f90 m mm";
        let ending = path.extension().unwrap_or_default();
        ENDINGS.split(' ').any(|other| ending.eq_ignore_ascii_case(other))
    }

    /// By what a Markdown fence or a notebook calls it.
    pub fn called(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "golang" => Some(Self::Go),
            name => (Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name)))
                .or_else(|| Self::of(Path::new(&format!("any.{name}"))))
                .or_else(|| Self::run_by(Path::new(name))),
        }
    }

    /// By the name of the program that runs it.
    pub fn run_by(program: &Path) -> Option<Self> {
        let name = program.file_stem()?.to_str()?.to_lowercase();
        match name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.') {
            "python" | "py" | "pypy" => Some(Self::Python),
            "java" => Some(Self::Java),
            "kotlin" => Some(Self::Kotlin),
            "node" | "nodejs" => Some(Self::JavaScript),
            _ => None,
        }
    }
}
