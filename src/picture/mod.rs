//! The art as pixels, for the window and for exported pictures alike.

mod art;
mod canvas;
mod cast;
mod film;
mod fonts;
mod formats;
mod frame;
mod layout;
mod lettering;
pub mod palette;
mod phrase;
mod pops;
mod scene;
mod strip;
mod takes;
mod waters;

#[cfg(test)]
mod tests;

pub use art::{Art, Icon};
pub use film::{Beside, Film, Medium, Options, Undrawable};
pub use fonts::{Font, Fonts, Script};
pub use phrase::{Phrase, Wording};
pub use scene::thumbnail;
pub use waters::Look;
