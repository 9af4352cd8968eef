//! Making levels: a draft that can be edited and undone, and a generator.

mod draft;
mod generate;
mod history;
mod layout;
mod patch;
pub mod shapes;
mod trickier;

#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use generate::{Difficulty, Recipe, Unmakeable};
pub use history::History;
pub use layout::Layout;
pub use patch::{Brush, Patch};
pub use trickier::trickier;
