//! The dark and the light colours of panels and words, for the window and for exported pictures.

use serde::{Deserialize, Serialize};

use super::palette::{self, Rgb, rgb};

/// The light one is for projectors and for paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

/// Any of its inks can be read on any of its grounds.
#[derive(Clone, Copy, Debug)]
pub struct Colours<C = Rgb> {
    pub panel: C,
    pub card: C,
    /// A button.
    pub raised: C,
    /// Behind code, and whatever is typed.
    pub well: C,
    /// Behind words and buttons that lie over the sea.
    pub plate: C,
    pub selection: C,
    pub line: C,
    pub text: C,
    pub muted: C,
    pub aqua: C,
    pub gold: C,
    pub coral: C,
    pub lilac: C,
    /// For words on a ground of one of the inks.
    pub inverse: C,
}

const DARK: Colours = Colours {
    panel: rgb(0x0a1d33),
    card: rgb(0x122e4c),
    raised: rgb(0x1a3e63),
    well: rgb(0x061425),
    plate: rgb(0x0d2a49),
    selection: rgb(0x1c6c8f),
    line: rgb(0x27537e),
    text: palette::TEXT,
    muted: palette::MUTED,
    aqua: palette::WAVE,
    gold: palette::GOLD,
    coral: palette::CORAL,
    lilac: palette::LILAC,
    inverse: palette::INK,
};

const LIGHT: Colours = Colours {
    panel: rgb(0xf8fbfe),
    card: rgb(0xe7f0f8),
    raised: rgb(0xd8e6f3),
    well: rgb(0xffffff),
    plate: rgb(0xf8fbfe),
    selection: rgb(0xa9dcee),
    line: rgb(0xb4cadf),
    text: palette::INK,
    muted: rgb(0x435d77),
    aqua: rgb(0x00647c),
    gold: rgb(0x8a4f00),
    coral: rgb(0xb3261e),
    lilac: rgb(0x5b3fc0),
    inverse: rgb(0xffffff),
};

impl Theme {
    pub fn light_if(is_light: bool) -> Self {
        if is_light { Self::Light } else { Self::Dark }
    }

    pub const fn colours(self) -> &'static Colours {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
        }
    }

    /// Marks and captions are made in the dark theme's inks. This gives the same ink in this theme.
    pub fn recolour(self, colour: Rgb) -> Rgb {
        let inks =
            |of: &Colours| [of.text, of.muted, of.aqua, of.gold, of.coral, of.lilac, of.inverse];
        let place = inks(&DARK).iter().position(|&ink| ink == colour);
        place.map_or(colour, |place| inks(self.colours())[place])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG defines it.
    fn contrast(first: Rgb, second: Rgb) -> f32 {
        let linear = |part: u8| match f32::from(part) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        };
        let [first, second] = [first, second].map(|colour| {
            let [red, green, blue] = colour.map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        first.max(second) / first.min(second)
    }

    #[test]
    fn every_ink_meets_wcag_aa_on_every_ground() {
        assert!((contrast(rgb(0x767676), rgb(0xffffff)) - 4.54).abs() < 0.01);
        for own in [DARK, LIGHT] {
            let mut pairs = vec![(own.text, own.selection), (own.text, own.line)];
            for ink in [own.text, own.muted, own.aqua, own.gold, own.coral, own.lilac] {
                let grounds = [own.panel, own.card, own.raised, own.well, own.plate, own.inverse];
                pairs.extend(grounds.map(|ground| (ink, ground)));
                // A line of code that is lit.
                pairs.extend(
                    [own.gold, own.coral].map(|lit| (ink, palette::mix(own.well, lit, 0.16))),
                );
            }
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{ink:x?} on {ground:x?}");
            }
        }
    }
}
