//! The rules, as plain functions over plain values. Sizes are compared here and nowhere else.

mod board;
mod cell;
mod fast;
mod grid;
pub mod letters;
mod position;
mod run;
mod search;
mod shark;

#[cfg(test)]
pub mod oracle;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

pub use board::{Board, Content, FishSize, Sea};
pub use cell::{Cell, Direction, Extent};
pub use fast::{greedy_end, greedy_run};
pub use grid::Grid;
pub use position::{Blocked, Meal, Position};
pub use run::{Ending, GreedyHunts, Run};
pub use search::{Hunt, Prey, Reason, Searcher};
pub use shark::{Shark, Standing};
