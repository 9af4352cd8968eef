//! Making levels: a draft that can be edited and undone, and a generator.

mod daily;
mod draft;
mod generate;
mod history;
mod layout;
mod passages;
mod patch;
mod puzzle;
pub mod shapes;
mod trickier;

#[cfg(test)]
mod dealing_tests;
#[cfg(test)]
mod tests;

pub use daily::{Day, streak};
pub use draft::Draft;
pub use generate::{Recipe, Unmakeable};
pub use history::History;
pub use layout::Layout;
pub use patch::{Brush, Patch};
pub use puzzle::Difficulty;
pub use trickier::{Trickier, trickier};
