//! The colours of the board that no SVG holds.

use crate::rules::{Cell, Content, Extent, FishSize, Hunt, Piece, SearchState};

/// Red, green and blue, in sRGB.
pub type Rgb = [u8; 3];

pub const INK: Rgb = [0x0b, 0x22, 0x39];
/// Behind the tiles.
pub const SEABED: Rgb = [0x08, 0x22, 0x3c];
pub const ROCK: Rgb = [0x7b, 0x8c, 0xa3];
pub const PLACED_ROCK: Rgb = [0xe8, 0xc8, 0x8c];
pub const ARCH: Rgb = [0xf0, 0xe4, 0xd8];
pub const CURRENT: Rgb = [0x2f, 0xb4, 0xd6];
pub const WAVE: Rgb = [0x3f, 0xd8, 0xe8];
/// The chosen fish and the way to it.
pub const GOLD: Rgb = [0xff, 0xd9, 0x4a];
/// The mistaken shark's choice.
pub const CORAL: Rgb = [0xff, 0x85, 0x7d];
pub const TEXT: Rgb = [0xf0, 0xf8, 0xff];
pub const MUTED: Rgb = [0xa3, 0xc0, 0xd9];
/// Behind a figure, or an entry of the queue.
pub const CARD: Rgb = [0x14, 0x36, 0x58];

pub const SHALLOW: Rgb = [0x1b, 0x5f, 0x8c];
const DEEP: Rgb = [0x11, 0x41, 0x6c];

pub fn mix(from: Rgb, to: Rgb, amount: f32) -> Rgb {
    [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - amount) + f32::from(to[i]) * amount) as u8)
}

/// Darker with depth, and faintly chequered so that steps can be counted.
pub fn water(cell: Cell, extent: Extent) -> Rgb {
    let depth = f32::from(cell.row) / f32::from(extent.rows);
    let chequer = if (cell.row + cell.col).is_multiple_of(2) { 0.0 } else { 0.1 };
    mix(mix(SHALLOW, DEEP, depth), INK, chequer)
}

/// The water that a search has reached by ring `radius`, brightest at its front.
pub fn wave(hunt: &Hunt, radius: usize, extent: Extent) -> impl Iterator<Item = (Cell, Rgb)> {
    // A search that has run dry has no front.
    let front = if hunt.prey.is_none() && radius >= hunt.radius() { usize::MAX } else { radius };
    hunt.within(radius).map(move |(cell, distance)| {
        let glow = [0.55, 0.34, 0.25].get(front - distance).copied().unwrap_or(0.18);
        (cell, mix(water(cell, extent), WAVE, glow))
    })
}

/// The water of a search that is shown by operations: brightest where cells wait in the queue.
pub fn queue(moment: &SearchState, extent: Extent) -> impl Iterator<Item = (Cell, Rgb)> {
    moment.cells.iter().map(move |(&cell, reached)| {
        let glow = if reached.queued > 0 { 0.55 } else { 0.18 };
        (cell, mix(water(cell, extent), WAVE, glow))
    })
}

/// The same by how often each cell has been pushed: cool for once, and hotter from twice on.
pub fn heat(moment: &SearchState, extent: Extent) -> impl Iterator<Item = (Cell, Rgb)> {
    const WARM: Rgb = [0x8a, 0x4f, 0x9e];
    const HOT: Rgb = [0xf2, 0x4e, 0x2a];
    let magnitudes = moment.cells.values().map(|reached| reached.pushes.magnitude());
    let hottest = magnitudes.fold(1.0, f64::max);
    moment.cells.iter().map(move |(&cell, reached)| match reached.pushes.magnitude() {
        0.0 => (cell, mix(water(cell, extent), WAVE, 0.25)),
        magnitude => (cell, mix(WARM, HOT, (magnitude / hottest) as f32)),
    })
}

/// The main colour of that fish's drawing.
pub fn fish(size: FishSize) -> Rgb {
    const FISH: [u32; 8] =
        [0xffd94a, 0xff9440, 0xff93c6, 0x9be05f, 0xb195ff, 0xff6f6b, 0x63e6cd, 0xc79b78];
    let [_, red, green, blue] = FISH[size.index()].to_be_bytes();
    [red, green, blue]
}

/// A cell as one dot, for thumbnails and boards seen from far away.
pub fn dot(content: Content, water: Rgb) -> Rgb {
    match content.piece() {
        Piece::Water => water,
        Piece::Rock => ROCK,
        Piece::PlacedRock => PLACED_ROCK,
        Piece::Fish(size) => fish(size),
        Piece::Arch(_) => ARCH,
        Piece::Current(_) => CURRENT,
    }
}
