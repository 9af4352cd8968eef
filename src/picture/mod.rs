//! The art as pixels, for the window and for exported pictures alike.

mod art;
mod export;
pub mod palette;
mod scene;
mod waters;

pub use art::{Art, Icon};
pub use export::{Film, Medium, TooLong};
pub use scene::thumbnail;
pub use waters::Look;
