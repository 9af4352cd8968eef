//! Helps someone whose solution is wrong: judges it, names its mistake, and shows where it parts
//! from the rules.

mod boards;
mod compile;
mod diagnose;
mod family;
mod fork;
mod judge;
mod lessons;
mod mistake;
mod mistaken;
mod program;
mod shrink;

#[cfg(test)]
mod tests;

pub use boards::{suite, witness};
pub use compile::{Submission, Unrunnable, is_source_file};
pub use diagnose::{explaining, exposed_by};
pub use fork::Fork;
pub use judge::{CheckProgress, CheckStage, Counterexample, Report, check};
pub use lessons::LESSONS;
pub use mistake::{Mistake, Variant};
pub use mistaken::{Choice, Prediction};
pub use program::{Limits, Response, end_all_programs};
