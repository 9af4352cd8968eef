//! The art as pixels, for the window and for exported pictures alike.

mod art;
pub mod palette;
mod scene;

pub use art::{Art, Icon};
pub use scene::thumbnail;
