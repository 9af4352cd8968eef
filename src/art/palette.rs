//! The colours of the board that no SVG holds.

use crate::rules::{Cell, Content, FishSize, Hunt, Piece, SearchState};

/// Red, green and blue, in sRGB.
pub type Rgb = [u8; 3];

pub const INK: Rgb = [0x0b, 0x22, 0x39];
pub const ROCK: Rgb = [0x14, 0x26, 0x3e];
pub const PLACED_ROCK: Rgb = [0xe8, 0xc8, 0x8c];
pub const ARCH: Rgb = [0xf0, 0xe4, 0xd8];
pub const CURRENT: Rgb = [0x2f, 0xb4, 0xd6];
pub const WAVE: Rgb = [0x3f, 0xd8, 0xe8];
/// The chosen fish and the way to it.
pub const GOLD: Rgb = [0xff, 0xd9, 0x4a];
/// The mistaken shark's choice.
pub const CORAL: Rgb = [0xff, 0x85, 0x7d];
/// The greedy shark's.
pub const LILAC: Rgb = [0xcb, 0xbc, 0xff];
pub const FOAM: Rgb = [0xc4, 0xec, 0xfa];
pub const TEXT: Rgb = [0xf0, 0xf8, 0xff];
pub const MUTED: Rgb = [0xa3, 0xc0, 0xd9];

pub const SHALLOW: Rgb = [0x1b, 0x5f, 0x8c];

/// A colour that lies over a cell's water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    pub colour: Rgb,
    pub opacity: f32,
}

/// From its usual spelling, as in `0x3fd8e8`.
pub const fn rgb(colour: u32) -> Rgb {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

pub fn mix(from: Rgb, to: Rgb, amount: f32) -> Rgb {
    [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - amount) + f32::from(to[i]) * amount) as u8)
}

fn glow(opacity: f32) -> Tint {
    Tint { colour: WAVE, opacity }
}

/// The water that a search has reached by ring `radius`, brightest at its front.
pub fn wave(hunt: &Hunt, radius: usize) -> impl Iterator<Item = (Cell, Tint)> {
    // A search that has run dry has no front.
    let front = if hunt.prey.is_none() && radius >= hunt.radius() { usize::MAX } else { radius };
    hunt.within(radius).map(move |(cell, distance)| {
        (cell, glow([0.5, 0.3, 0.22].get(front - distance).copied().unwrap_or(0.16)))
    })
}

/// The water of a search that is shown by operations: brightest where cells wait in the queue.
pub fn queue(state: &SearchState) -> impl Iterator<Item = (Cell, Tint)> {
    let cells = state.cells.iter();
    cells.map(|(&cell, reached)| (cell, glow(if reached.queued > 0 { 0.5 } else { 0.16 })))
}

/// The same by how often each cell has been pushed: cool for once, and hotter from twice on.
pub fn heat(state: &SearchState) -> impl Iterator<Item = (Cell, Tint)> {
    const WARM: Rgb = [0x8a, 0x4f, 0x9e];
    const HOT: Rgb = [0xf2, 0x4e, 0x2a];
    let magnitudes = state.cells.values().map(|reached| reached.pushes.magnitude());
    let hottest = magnitudes.fold(1.0, f64::max);
    state.cells.iter().map(move |(&cell, reached)| match reached.pushes.magnitude() {
        0.0 => (cell, glow(0.22)),
        magnitude => {
            (cell, Tint { colour: mix(WARM, HOT, (magnitude / hottest) as f32), opacity: 0.9 })
        }
    })
}

/// The main colour of that fish's drawing.
pub fn fish(size: FishSize) -> Rgb {
    const FISH: [u32; 8] =
        [0xffd94a, 0xff9440, 0xff93c6, 0x9be05f, 0xb195ff, 0xff6f6b, 0x63e6cd, 0xc79b78];
    rgb(FISH[size.index()])
}

/// A piece as one dot, on a board that is seen from far away.
pub fn dot(content: Content) -> Option<Tint> {
    let colour = match content.piece() {
        Piece::Water => return None,
        Piece::Rock => ROCK,
        Piece::PlacedRock => PLACED_ROCK,
        Piece::Fish(size) => fish(size),
        Piece::Arch(_) => ARCH,
        Piece::Current(_) => CURRENT,
    };
    Some(Tint { colour, opacity: 1.0 })
}
