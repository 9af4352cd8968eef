//! The look of a board, for the window and for exported pictures alike: the SVGs as pixels, the
//! colours, and what is drawn over a board, as data.

pub mod canvas;
mod fonts;
mod marks;
mod overlay;
pub mod palette;
mod phrase;
pub mod scene;
mod seas;
pub mod seascape;
mod sheets;
mod sprites;
mod theme;

pub use fonts::{Font, Fonts, Script};
pub use marks::{Mark, Primitive, SMALLEST_LABELLED, Shape};
pub use overlay::{Colouring, Front, Overlay, SearchShown, repeated_pushes, rivals_plan};
pub use phrase::{Phrase, Wording};
pub use scene::thumbnail;
pub use seas::Look;
pub use sheets::Spot;
pub use sprites::{Art, Character, Icon, Pose};
pub use theme::{Colours, Theme};
