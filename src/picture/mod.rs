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
mod marks;
mod overlay;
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
pub use marks::{Form, Mark, SMALLEST_LABELLED, Shape};
pub use overlay::{Colouring, Overlay, SearchShown, repeated_pushes, rivals_plan};
pub use phrase::{Phrase, Wording};
pub use scene::thumbnail;
pub use waters::Look;
