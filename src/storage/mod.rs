//! Everything that touches the disk.

mod input;
pub mod settings;

pub use input::Input;
