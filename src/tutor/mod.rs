//! Helps someone whose solution is wrong: judges it, names its mistake, and shows where it parts
//! from the rules.

mod boards;
mod browser;
mod complaint;
mod diagnose;
mod dinner;
mod fork;
mod guess;
mod habits;
mod judge;
mod language;
mod lessons;
mod lexer;
mod listing;
mod mistake;
mod mistaken;
mod pattern;
mod report;
mod shrink;
mod solution;
mod source;
mod spy;
mod their_shark;
mod wrong_shark;

#[cfg(test)]
mod tests;

pub use boards::{EXAMPLES, Mutant, Purpose, Slip, suite_with_purposes};
pub use browser::BrowserGap;
pub use complaint::{Complaint, Pitfall};
pub use diagnose::{caught_by, explaining, exposed_by, witness};
pub use fork::Fork;
pub use judge::{Terms, check};
pub use language::{Limits, SourceLanguage};
pub use lessons::{Answer, LESSONS, Lesson, Part, Question, Quiz};
pub use listing::{Line, Listing};
pub use mistake::{Flaw, Mistake, Variant};
pub use mistaken::{Choice, Prediction};
pub use report::{
    CheckProgress, CheckStage, Counterexample, Examples, Finding, Lateness, Naming, Note, Report,
    Warning,
};
pub use solution::{
    Batched, Exit, Later, Ran, Reading, Response, Runnable, Solution, Submission, Toolchain,
    Unrunnable,
};
pub use source::{Companion, HandedIn, Source, SourceFile, companions_of_the_first, submissions};
pub use their_shark::{Breach, TheirShark};
pub use wrong_shark::WrongShark;
