//! Judges a person's solution: tries it on the suite of boards, shrinks a failure, follows what its
//! shark did, and names its mistake. It starts no process itself: a [`Toolchain`] does.

mod browser_gaps;
mod check;
mod error_message;
mod guess_meals;
mod instrument;
mod language;
mod lexer;
mod pattern;
mod program_run;
mod report;
mod solution;
mod source;

pub use browser_gaps::BrowserGap;
pub use check::{CheckOptions, check};
pub use error_message::{ErrorMessage, Pitfall};
pub use language::{Limits, SourceLanguage};
pub use program_run::{BrokenRule, ProgramRun};
pub use report::{
    CheckProgress, CheckStage, Counterexample, Diagnosis, Examples, Finding, Note, Report,
    Slowness, Warning,
};
pub use solution::{
    Batched, Exit, LocalFuture, OutputReading, Response, RunOutput, Runnable, Solution, Submission,
    Toolchain, Unrunnable,
};
pub use source::{
    Companion, Source, SourceFile, SubmittedFile, companions_of_the_first, submissions,
};
