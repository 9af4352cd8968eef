//! The look of each chapter's sea.

use super::palette::{Rgb, rgb};
use crate::level::catalogue::SeaTheme;

/// The water, stone, plants and light of one [`SeaTheme`].
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// Its group in `scenery.svg`.
    pub scenery: &'static str,
    /// At the top and at the bottom.
    pub open_sea: [Rgb; 2],
    /// The same for the water of a board.
    pub water: [Rgb; 2],
    pub stone: Rgb,
    /// What covers the top of the stone: sand, moss or snow.
    pub rim: Rgb,
    /// Its square in `stone.svg`.
    pub grain: &'static str,
    /// In `plants.svg`. The first also grows among the pieces, so it must not look like one.
    pub plants: [&'static str; 3],
    /// What clings to the face of the stone.
    pub ornament: &'static str,
    /// From 0 to 1.
    pub sunlight: f32,
}

impl Look {
    /// For the light theme, where dark ink is written on it.
    pub fn paled(self) -> Self {
        Self {
            open_sea: [rgb(0xeaf7fd), rgb(0xcbe7f6)],
            water: [rgb(0xf2faff), rgb(0xe2f2fc)],
            stone: rgb(0xb3c3d6),
            rim: rgb(0x7f97b3),
            sunlight: 0.0,
            ..self
        }
    }

    pub fn of(theme: SeaTheme) -> Self {
        match theme {
            SeaTheme::Open => Self {
                scenery: "open",
                open_sea: [rgb(0x1a6f9e), rgb(0x0b3457)],
                water: [rgb(0x2379b0), rgb(0x17568b)],
                stone: rgb(0x3a4a66),
                rim: rgb(0x7fb4cc),
                grain: "pebbles",
                plants: ["weed", "weed", "tubes"],
                ornament: "shell",
                sunlight: 0.6,
            },
            SeaTheme::Lagoon => Self {
                scenery: "lagoon",
                open_sea: [rgb(0x3fc0dc), rgb(0x1684b4)],
                water: [rgb(0x38bfd4), rgb(0x1f96c4)],
                stone: rgb(0xb9825a),
                rim: rgb(0xffe9b0),
                grain: "pebbles",
                plants: ["coral", "fan", "grass"],
                ornament: "starfish",
                sunlight: 1.0,
            },
            SeaTheme::Ruins => Self {
                scenery: "ruins",
                open_sea: [rgb(0x5ea5a8), rgb(0x27586e)],
                water: [rgb(0x4aa5ae), rgb(0x2c7896)],
                stone: rgb(0x46525e),
                rim: rgb(0xa8c8a0),
                grain: "bricks",
                plants: ["weed", "column", "urn"],
                ornament: "shell",
                sunlight: 0.9,
            },
            SeaTheme::Rapids => Self {
                scenery: "rapids",
                open_sea: [rgb(0x3f9ce8), rgb(0x1450a0)],
                water: [rgb(0x3aa0e8), rgb(0x2370c8)],
                stone: rgb(0x27395e),
                rim: rgb(0x9fdcff),
                grain: "strata",
                plants: ["weed", "grass", "fan"],
                ornament: "shell",
                sunlight: 0.9,
            },
            SeaTheme::Kelp => Self {
                scenery: "kelp",
                open_sea: [rgb(0x4aab7e), rgb(0x145a50)],
                water: [rgb(0x36a58e), rgb(0x1f7a7c)],
                stone: rgb(0x23392f),
                rim: rgb(0x86c85a),
                grain: "pebbles",
                plants: ["kelp", "kelp", "grass"],
                ornament: "starfish",
                sunlight: 1.0,
            },
            SeaTheme::Dusk => Self {
                scenery: "dusk",
                open_sea: [rgb(0xd97f7c), rgb(0x4a3080)],
                water: [rgb(0x7c6cc4), rgb(0x4c489c)],
                stone: rgb(0x2c2044),
                rim: rgb(0xff9fa8),
                grain: "strata",
                plants: ["tubes", "fan", "coral"],
                ornament: "starfish",
                sunlight: 0.7,
            },
            SeaTheme::Meadow => Self {
                scenery: "meadow",
                open_sea: [rgb(0x5cc8b0), rgb(0x24909a)],
                water: [rgb(0x44b8b0), rgb(0x2896a8)],
                stone: rgb(0x6b5c3c),
                rim: rgb(0xa8e060),
                grain: "pebbles",
                plants: ["grass", "flowers", "grass"],
                ornament: "shell",
                sunlight: 1.0,
            },
            SeaTheme::Wreck => Self {
                scenery: "wreck",
                open_sea: [rgb(0x48879a), rgb(0x1a3850)],
                water: [rgb(0x3a8aa4), rgb(0x245f84)],
                stone: rgb(0x44302a),
                rim: rgb(0xb08858),
                grain: "planks",
                plants: ["weed", "barrel", "anchor"],
                ornament: "starfish",
                sunlight: 0.6,
            },
            SeaTheme::Ice => Self {
                scenery: "ice",
                open_sea: [rgb(0x6cb6e4), rgb(0x28609f)],
                water: [rgb(0x3f8fd0), rgb(0x285fa8)],
                stone: rgb(0xa9d3ec),
                rim: rgb(0xffffff),
                grain: "facets",
                plants: ["crystal", "crystal", "crystal"],
                ornament: "glint",
                sunlight: 0.9,
            },
            SeaTheme::Vents => Self {
                scenery: "vents",
                open_sea: [rgb(0x2f3060), rgb(0x7a3040)],
                water: [rgb(0x3f5590), rgb(0x6a4670)],
                stone: rgb(0x241a22),
                rim: rgb(0xff8a48),
                grain: "cracks",
                plants: ["worms", "chimney", "worms"],
                ornament: "shell",
                sunlight: 0.2,
            },
            SeaTheme::Abyss => Self {
                scenery: "abyss",
                open_sea: [rgb(0x142458), rgb(0x080d2c)],
                water: [rgb(0x24488f), rgb(0x1c3072)],
                stone: rgb(0x0d1128),
                rim: rgb(0x58f0e0),
                grain: "specks",
                plants: ["lanterns", "lanterns", "tubes"],
                ornament: "glint",
                sunlight: 0.0,
            },
        }
    }
}
