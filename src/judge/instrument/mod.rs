//! Learns which fish a person's program eats, and in what order, though it prints only a number.
//!
//! The method is *source instrumentation*. Nearly every solution clears the cell of each fish that
//! it eats, or starts its next search there. So a copy of the source is made to log such writes.
//!
//! | term | is | in |
//! |---|---|---|
//! | site | a statement that sets a cell of some grid to a fixed value | [`sites`] |
//! | logging copy | the program, with the indices of each site passed through a logging function | [`copy`] |
//! | watched variable | one whose value the copy logs too | [`watched`] |
//! | reading | how indices map to cells: counted from 0 or 1, and row or column first | [`log`] |
//! | trail | the sites whose writes are the meals, with their reading | [`trail`] |
//! | telling board | a board on which only the right reading lands on fish | [`calibration_board`] |
//!
//! # An example
//!
//! ```text
//! seen[r][c] = True   becomes   seen[log(0, r)][log(1, c)] = True
//! sea[y][x] = 0       becomes   sea[log(2, y)][log(3, x)] = 0
//! ```
//!
//! On the telling board, the first site writes again and again, mostly to water. The second
//! writes to (2, 3), (0, 4) and so on: each a fish, and none twice. So the second is the trail. The
//! copy is then run on the board that the program fails, and that site's writes are its meals.

mod copy;
mod log;
mod sites;
mod trail;
mod watched;

#[cfg(test)]
mod tests;

pub use copy::LoggingCopy;
pub use log::PREFIX;
pub use sites::Site;
pub use trail::{Snapshot, Trail, calibration_board};
pub use watched::Watched;
