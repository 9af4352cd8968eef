//! The mistakes that people make in the exercise, and the boards that tell them apart.
//!
//! Each known mistake is the right algorithm with one policy changed, such as which fish is chosen.
//! So a shark with any mistake can be simulated, and set beside the right one.

pub mod boards;
mod catalogue;
mod compared_shark;
pub mod diagnose;
mod divergence;
pub mod meal_replay;
mod mistaken_shark;
pub mod policies;
pub mod shrink;

#[cfg(test)]
mod tests;

pub use boards::{BoardPurpose, EXAMPLES, Mutant, Mutation, suite_with_purposes};
pub use catalogue::{Mistake, SingleMistake, Variant};
pub use compared_shark::ComparedShark;
pub use diagnose::{caught_by, explaining, exposed_by, witness};
pub use divergence::Divergence;
pub use mistaken_shark::{Decision, Prediction};
