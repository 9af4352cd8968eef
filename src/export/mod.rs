//! A run as an animated GIF, or one moment of it as a PNG, drawn with no window.

mod animation;
mod code;
mod formats;
mod frames;
mod layout;
mod lettering;
mod painter;
mod pops;
mod queue_strip;
mod runs;

#[cfg(test)]
mod tests;

pub use animation::{Animation, Beside, ExportError, ExportOptions, ImageFormat, Still};
