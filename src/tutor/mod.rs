//! Helps someone whose solution is wrong: judges it, names its mistake, and shows where it parts
//! from the rules.

mod boards;
mod diagnose;
mod fork;
mod judge;
mod lessons;
mod listing;
mod mistake;
mod mistaken;
mod report;
mod shrink;
mod solution;

#[cfg(test)]
mod tests;

pub use boards::{suite, witness};
pub use diagnose::{explaining, exposed_by};
pub use fork::Fork;
pub use judge::{Onlooker, check};
pub use lessons::{Answer, LESSONS, Lesson, Part, Question, Quiz};
pub use listing::Listing;
pub use mistake::{Detail, Mistake, Variant};
pub use mistaken::{Choice, Prediction};
pub use report::{CheckProgress, CheckStage, Counterexample, Report};
pub use solution::{Limits, Response, Solution, SourceLanguage, Unrunnable};
