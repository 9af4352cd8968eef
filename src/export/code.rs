//! The function of a listing that a step is in, with its lines lit.

use super::lettering::{Lettering, Style};
use crate::{
    art::{
        Colours, Fonts,
        canvas::{Area, Canvas},
        palette,
    },
    lessons::Listing,
    rules::Operation,
};

pub fn paint(
    canvas: &mut Canvas,
    area: Area,
    listing: &Listing,
    operation: Option<Operation>,
    colours: &Colours,
) {
    let fonts = Fonts::monospace();
    let mut lettering = Lettering::new(&fonts);
    let lines = listing.function_of(operation);
    let fitting_width = (area.width as f32 / (Listing::COLUMNS * fonts.advance('0'))) as i32;
    let pitch = (area.height / (lines.len() as i32 + 1)).min(fitting_width * 3 / 2);
    let style = Style::plain(fitting_width.min(pitch * 4 / 5), colours.text);
    for (number, line) in (0..).zip(lines) {
        let row = Area { top: area.top + pitch / 2 + number * pitch, height: pitch, ..area };
        if line.performs(operation) {
            canvas.plate(row, palette::mix(colours.panel, colours.gold, 0.2));
            canvas.plate(Area { width: pitch / 5, ..row }, colours.gold);
        }
        lettering.write(canvas, &line.code, (row.left + pitch / 2, row.centre().1), style);
    }
}
