//! The shapes of letters.

use resvg::tiny_skia::{Path, PathBuilder};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

/// A kind of writing that the built-in fonts lack, and that needs a font of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Script {
    Hangul,
    /// Hanja, and the kana that its fonts have too.
    Han,
    Emoji,
}

impl Script {
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            '\u{1100}'..='\u{11ff}' | '\u{3130}'..='\u{318f}' | '가'..='힣' => Some(Self::Hangul),
            '\u{3000}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' => {
                Some(Self::Han)
            }
            '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => Some(Self::Emoji),
            _ => None,
        }
    }
}

/// A font's file.
#[derive(Clone)]
pub struct Font {
    pub bytes: Vec<u8>,
    /// Which face of the file it is.
    pub index: u32,
}

/// The fonts to look for a letter in. The built-in ones come first, so that English is drawn the
/// same on every machine.
pub struct Fonts<'a> {
    faces: Vec<FontRef<'a>>,
}

impl<'a> Fonts<'a> {
    pub fn new(others: &'a [Font]) -> Self {
        use epaint_default_fonts::{NOTO_EMOJI_REGULAR, UBUNTU_LIGHT};
        let built_in = [UBUNTU_LIGHT, NOTO_EMOJI_REGULAR].map(|bytes| (bytes, 0));
        let files =
            built_in.into_iter().chain(others.iter().map(|font| (&font.bytes[..], font.index)));
        let faces = files.filter_map(|(bytes, index)| FontRef::from_index(bytes, index).ok());
        Self { faces: faces.collect() }
    }

    /// For code.
    pub fn monospace() -> Self {
        Self { faces: FontRef::new(epaint_default_fonts::HACK_REGULAR).into_iter().collect() }
    }

    /// A text still reads without an emoji that is newer than the fonts.
    pub fn can_write(&self, text: &str) -> bool {
        let is_emoji = |letter| matches!(letter, '\u{1f000}'..='\u{1faff}');
        let mut needed = text.chars().filter(|&letter| !is_unseen(letter) && !is_emoji(letter));
        needed.all(|letter| self.find(letter).is_some())
    }

    /// The width of a letter of size 1. One that no font has takes no room.
    pub fn advance(&self, letter: char) -> f32 {
        let Some((face, glyph)) = self.find(letter) else { return 0.0 };
        let metrics = face.glyph_metrics(Size::new(1000.0), LocationRef::default());
        metrics.advance_width(glyph).unwrap_or(0.0) / 1000.0
    }

    /// From the left end of its baseline, with y downwards. `None` for a space.
    pub fn outline(&self, letter: char, size: f32) -> Option<Path> {
        let (face, glyph) = self.find(letter)?;
        let mut pen = OutlineBuilder(PathBuilder::new());
        let unhinted = (Size::new(size), LocationRef::default());
        face.outline_glyphs().get(glyph)?.draw(unhinted, &mut pen).ok()?;
        pen.0.finish()
    }

    /// Whether it comes from the Latin font, whose strokes are thinner than the others'.
    pub fn is_light(&self, letter: char) -> bool {
        self.faces[0].charmap().map(letter).is_some()
    }

    fn find(&self, letter: char) -> Option<(&FontRef<'a>, GlyphId)> {
        if is_unseen(letter) {
            return None;
        }
        self.faces.iter().find_map(|face| Some((face, face.charmap().map(letter)?)))
    }
}

/// Joiners, marks of direction and variation selectors have no shape of their own.
fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}

struct OutlineBuilder(PathBuilder);

impl OutlinePen for OutlineBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
