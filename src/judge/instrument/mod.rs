//! Learns a program's order of meals from a copy of its code that logs where it writes.
//!
//! Nearly every solution clears the cell of each fish that it eats, or starts its next search there.

mod copy;
mod log;
mod sites;
mod trail;

#[cfg(test)]
mod tests;

pub use copy::LoggingCopy;
pub use trail::{Trail, telling_board};
