//! Judges a person's solution: tries it on the suite of boards, shrinks a failure, follows what its
//! shark did, and names its mistake. Then it can record that run, and look for a mend. It starts no
//! process itself: a [`Toolchain`] does.

mod browser_gaps;
mod check;
mod error_message;
mod guess_meals;
mod instrument;
mod language;
pub mod lexer;
mod mend;
mod pattern;
mod program_run;
mod recording;
mod report;
mod solution;
mod source;
mod syntax;

pub use browser_gaps::BrowserGap;
pub use check::{CheckOptions, Checked, WrongProgram, check};
pub use error_message::{ErrorMessage, Pitfall};
pub use language::{Limits, SourceLanguage};
pub use mend::{Mend, find_mend};
pub use program_run::{BrokenRule, OwnSizes, ProgramRun, WrongSize};
pub use recording::{Moment, Parting, Recording, SearchView, Variable, record};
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
