//! What the level editor works on: a draft that can be painted and undone, and its tools.

mod draft;
mod history;
mod patch;
pub mod shapes;
mod trickier;

#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use history::History;
pub use patch::{Brush, Patch};
pub use trickier::{Trickier, trickier};
