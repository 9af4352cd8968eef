//! Everything that touches the disk.

mod input;
pub mod level_file;
pub mod progress;
pub mod recovery;
pub mod settings;
pub mod shelf;
mod store;
mod whole;

#[cfg(test)]
mod tests;

pub use input::Input;
#[cfg(any(test, fuzzing))]
pub use store::Unfit;
pub use store::{Home, Stored, Trouble};
pub use whole::write_whole;
