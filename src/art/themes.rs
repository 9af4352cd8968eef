//! The look of each chapter's sea.

use super::palette::Rgb;
use crate::level::catalogue::SeaTheme;

/// The backdrop and the colours of the water in one [`SeaTheme`].
pub struct ThemeColours {
    /// Its group in `scenery.svg`.
    pub scenery: &'static str,
    pub surface: Rgb,
    pub floor: Rgb,
}

impl ThemeColours {
    pub fn of(sea_theme: SeaTheme) -> Self {
        let (scenery, surface, floor) = match sea_theme {
            SeaTheme::Open => ("open", 0x125a85, 0x07203b),
            SeaTheme::Lagoon => ("lagoon", 0x1690ad, 0x0b4468),
            SeaTheme::Kelp => ("kelp", 0x177260, 0x072b2e),
            SeaTheme::Ruins => ("ruins", 0x4d7d84, 0x1a3140),
            SeaTheme::Rapids => ("rapids", 0x1478c8, 0x0a2f66),
            SeaTheme::Dusk => ("dusk", 0x7a4482, 0x1c1843),
            SeaTheme::Meadow => ("meadow", 0x2c8c78, 0x10423f),
            SeaTheme::Wreck => ("wreck", 0x3b6273, 0x141f2e),
            SeaTheme::Ice => ("ice", 0x4f8fba, 0x173661),
            SeaTheme::Vents => ("vents", 0x293a5e, 0x451d26),
            SeaTheme::Abyss => ("abyss", 0x141f4d, 0x04071a),
        };
        let rgb = |colour: u32| {
            let [_, red, green, blue] = colour.to_be_bytes();
            [red, green, blue]
        };
        Self { scenery, surface: rgb(surface), floor: rgb(floor) }
    }
}
