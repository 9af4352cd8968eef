//! Levels from a seed: by a recipe, for Endless, and for each day.

mod daily;
mod endless;
mod passages;
mod recipe;
mod walls;

#[cfg(test)]
mod tests;

pub use daily::{Day, streak};
pub use endless::Difficulty;
pub use recipe::{Recipe, RecipeError};
pub use walls::{WallLayout, below};
