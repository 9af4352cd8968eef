//! Text: measured, fitted to its room, and drawn.

use std::collections::HashMap;

use resvg::tiny_skia::{FillRule, LineJoin, Pixmap, Stroke, Transform};

use crate::art::{
    Fonts,
    canvas::{Area, Canvas, Point, lay, paint},
    palette::Rgb,
};

/// A letter is placed to this part of a pixel, since whole pixels space small text unevenly.
const SHIFTS: i32 = 3;
/// Between the lines of a paragraph, in hundredths of the size.
pub const LEADING: i32 = 135;

/// How a line of text is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    /// In pixels.
    pub size: i32,
    pub colour: Rgb,
    pub is_bold: bool,
}

impl Style {
    pub fn plain(size: i32, colour: Rgb) -> Self {
        Self { size, colour, is_bold: false }
    }

    pub fn bold(size: i32, colour: Rgb) -> Self {
        Self { size, colour, is_bold: true }
    }
}

struct Glyph {
    pixels: Pixmap,
    /// From the left end of its baseline.
    corner: Point,
}

/// It rasterises each letter only once for each style.
pub struct Lettering<'a> {
    fonts: &'a Fonts<'a>,
    advances: HashMap<char, f32>,
    glyphs: HashMap<(char, Style, i32), Option<Glyph>>,
}

impl<'a> Lettering<'a> {
    pub fn new(fonts: &'a Fonts<'a>) -> Self {
        Self { fonts, advances: HashMap::new(), glyphs: HashMap::new() }
    }

    pub fn width(&mut self, text: &str, style: Style) -> i32 {
        text.chars().map(|letter| self.advance(letter, style)).sum::<f32>().ceil() as i32
    }

    /// One line, which starts at `left` and has its capitals centred on `middle`.
    pub fn write(&mut self, canvas: &mut Canvas, text: &str, (left, middle): Point, style: Style) {
        let baseline = middle + style.size * 35 / 100;
        let mut pen = left as f32;
        for letter in text.chars() {
            let shift = (pen.fract() * SHIFTS as f32) as i32;
            let glyph = self.glyphs.entry((letter, style, shift));
            let glyph = glyph.or_insert_with(|| rasterise(self.fonts, letter, style, shift));
            if let Some(Glyph { pixels, corner }) = glyph {
                lay(pixels, &mut canvas.pixels, (pen as i32 + corner.0, baseline + corner.1));
            }
            pen += self.advance(letter, style);
        }
    }

    pub fn centre(&mut self, canvas: &mut Canvas, text: &str, (x, y): Point, style: Style) {
        let left = x - self.width(text, style) / 2;
        self.write(canvas, text, (left, y), style);
    }

    /// Centred in `area`, in as many lines as that holds.
    pub fn paragraph(&mut self, canvas: &mut Canvas, text: &str, area: Area, style: Style) {
        let (lines, style) = self.fit(text, area, style);
        let leading = style.size * LEADING / 100;
        let (x, middle) = area.centre();
        let first = middle - leading * (lines.len() as i32 - 1) / 2;
        for (number, line) in (0..).zip(&lines) {
            self.centre(canvas, line, (x, first + number * leading), style);
        }
    }

    /// Too long a text shrinks by up to a quarter, and then is cut short.
    fn fit(&mut self, text: &str, area: Area, mut style: Style) -> (Vec<String>, Style) {
        let smallest = style.size * 3 / 4;
        loop {
            let most = (area.height / (style.size * LEADING / 100)).max(1) as usize;
            let mut lines = Vec::new();
            let mut rest = text.trim();
            while !rest.is_empty() && lines.len() < most - 1 {
                let end = self.end_of_line(rest, area.width, style);
                lines.push(rest[..end].to_owned());
                rest = rest[end..].trim_start();
            }
            if self.fitting(rest, area.width, style) == rest.len() {
                lines.extend((!rest.is_empty()).then(|| rest.to_owned()));
                return (lines, style);
            }
            if style.size <= smallest {
                let room = area.width - self.width("…", style);
                lines.push(format!("{}…", rest[..self.fitting(rest, room, style)].trim_end()));
                return (lines, style);
            }
            style.size -= 1;
        }
    }

    /// After a sentence if one ends late enough, or else at a space, but not the one within a
    /// cell's `(row, col)`.
    fn end_of_line(&mut self, text: &str, width: i32, style: Style) -> usize {
        let end = self.fitting(text, width, style);
        if end == text.len() {
            return end;
        }
        let line = &text[..end];
        let sentence = line.rfind(". ").map(|stop| stop + 1).filter(|&stop| stop > text.len() / 3);
        let is_in_a_cell = |space: usize| line[..space].rfind('(') > line[..space].rfind(')');
        let mut spaces = line.rmatch_indices(' ').map(|(space, _)| space);
        sentence.or_else(|| spaces.find(|&space| !is_in_a_cell(space))).unwrap_or(end)
    }

    /// How many bytes of `text` fit in `width`.
    fn fitting(&mut self, text: &str, width: i32, style: Style) -> usize {
        let mut used = 0.0;
        for (at, letter) in text.char_indices() {
            used += self.advance(letter, style);
            if used > width as f32 {
                return at;
            }
        }
        text.len()
    }

    fn advance(&mut self, letter: char, style: Style) -> f32 {
        let advance = *self.advances.entry(letter).or_insert_with(|| self.fonts.advance(letter));
        let spacing = if style.is_bold { 1.05 } else { 1.02 };
        advance * spacing * style.size as f32
    }
}

fn rasterise(fonts: &Fonts, letter: char, style: Style, shift: i32) -> Option<Glyph> {
    // There is one weight of each font, so a stroke round the outline makes the others.
    let thickening = match (fonts.is_light(letter), style.is_bold) {
        (true, true) => 0.055,
        (true, false) => 0.025,
        (false, true) => 0.03,
        (false, false) => 0.005,
    };
    let width = thickening * style.size as f32;
    let outline = fonts.outline(letter, style.size as f32)?;
    let bounds = outline.bounds().outset(width + 1.0, width + 1.0)?.round_out()?;
    let mut pixels = Pixmap::new(bounds.width(), bounds.height())?;
    let right = shift as f32 / SHIFTS as f32 - bounds.x() as f32;
    let place = Transform::from_translate(right, -bounds.y() as f32);
    let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
    let paint = paint(style.colour);
    pixels.fill_path(&outline, &paint, FillRule::Winding, place, None);
    pixels.stroke_path(&outline, &paint, &stroke, place, None);
    Some(Glyph { pixels, corner: (bounds.x(), bounds.y()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(text: &str, width: i32, height: i32) -> Vec<String> {
        let fonts = Fonts::new(&[]);
        let mut lettering = Lettering::new(&fonts);
        let area = Area { left: 0, top: 0, width, height };
        let (lines, style) = lettering.fit(text, area, Style::plain(20, [0; 3]));
        assert!(lines.iter().all(|line| lettering.width(line, style) <= width), "{lines:?}");
        lines
    }

    #[test]
    fn a_caption_breaks_between_sentences_and_never_within_a_cell() {
        let reason = "3 fish at distance 2. 2 are topmost; (1, 0) is leftmost.";
        assert_eq!(fitted(reason, 900, 54), [reason]);
        assert_eq!(fitted(reason, 400, 54)[0], "3 fish at distance 2.");
        for width in 150..400 {
            let lines = fitted("It goes for (10, 12), at distance 2.", width, 81);
            assert!(lines.iter().any(|line| line.contains("(10, 12)")), "{lines:?}");
        }
    }

    #[test]
    fn a_text_too_long_for_its_room_is_cut_short() {
        let lines = fitted(&"é".repeat(100_000), 200, 27);
        assert!(lines.len() == 1 && lines[0].ends_with("é…"));
    }
}
