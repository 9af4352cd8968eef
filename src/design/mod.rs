//! Making levels: a draft that can be edited and undone, and a generator.

mod draft;
mod generate;
mod history;
mod layout;
pub mod shapes;
mod trickier;

#[cfg(test)]
mod tests;

pub use draft::{Brush, Draft, Patch};
pub use generate::{Difficulty, Recipe, Unmakeable};
pub use history::History;
pub use layout::Layout;
pub use trickier::trickier;
