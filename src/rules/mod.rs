//! The rules, as plain functions over plain values. Sizes are compared here and nowhere else.

mod board;
mod cause;
mod cell;
mod chase;
mod content;
mod ending;
mod fast;
mod flood;
mod grid;
pub mod letters;
mod method;
mod moves;
mod position;
mod run;
mod score;
mod search;
mod shark;
mod shepherd;
mod stepper;

#[cfg(test)]
pub mod oracle;
#[cfg(test)]
mod piece_tests;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

pub use board::{Board, Terrain};
pub use cause::Cause;
pub use cell::{Cell, Direction, Extent};
pub use content::{ArchSize, Content, FishSize, Piece};
pub use ending::Ending;
pub use fast::{greedy_end, greedy_run};
pub use flood::Flood;
pub use grid::Grid;
pub use method::{
    Count, DirectionOrder, Method, Operation, QueueEntry, Refusal, SearchCost, SearchState, Trace,
    Tracer,
};
pub use moves::{IllegalMove, Moves};
pub use position::{Blocked, Meal, Position};
pub use run::Run;
pub use score::Score;
pub use search::{Hunt, Prey, Reason, Searcher};
pub use shark::{Shark, Standing};
pub use stepper::GreedyHunts;
