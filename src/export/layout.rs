//! Where each part of an exported picture goes.

use super::lettering::LEADING;
use crate::{
    art::{canvas::Area, scene::Squares},
    rules::Extent,
};

/// With fewer pixels a fish cannot be made out even as a dot.
const SMALLEST_CELL: i32 = 2;

/// What the picture has besides a board and its figures.
#[derive(Clone, Copy, Debug)]
pub struct PictureParts {
    pub boards: i32,
    pub title: bool,
    pub headings: bool,
    pub coordinates: bool,
    pub queue: bool,
    pub caption: bool,
    pub code: bool,
}

impl PictureParts {
    pub fn columns(self) -> i32 {
        self.boards + i32::from(self.code)
    }
}

/// The places of the first board's parts. A second board's are `stride` further right.
#[derive(Clone, Copy, Debug)]
pub struct PictureLayout {
    pub width: i32,
    pub height: i32,
    /// The size of ordinary text, which all else is measured by.
    pub em: i32,
    pub boards: i32,
    pub stride: i32,
    pub title: Option<Area>,
    pub heading: Option<Area>,
    pub figures: Area,
    /// Behind the boards.
    pub sea: Area,
    pub squares: Squares,
    /// The size of their digits.
    pub coordinates: Option<i32>,
    pub queue: Option<Area>,
    pub caption: Option<Area>,
    /// Beside the board.
    pub code: Option<Area>,
}

impl PictureLayout {
    /// `None` if the board's cells do not fit in that width.
    pub fn new(width: i32, extent: Extent, parts: PictureParts) -> Option<Self> {
        let em = (width / parts.columns() / 30).max(11);
        let margin = em * 3 / 4;
        let gap = em / 2;
        let between = 2 * margin * (parts.columns() - 1);
        let column = (width - 2 * margin - between) / parts.columns();

        let [rows, cols] = [extent.rows, extent.cols].map(i32::from);
        let digits = (em * 3 / 4).max(10);
        let widest_label = ((rows - 1).max(1).ilog10() as i32 + 1) * digits * 6 / 10;
        let [gutter, ruler] =
            if parts.coordinates { [widest_label + gap, digits + gap / 2] } else { [0, 0] };
        let across = (column - gutter) / cols;
        if across < SMALLEST_CELL {
            return None;
        }
        // A board of few cells is not blown up, and a tall one does not make a tower.
        let side = across.min(column / 4).min(column * 5 / 4 / rows).max(SMALLEST_CELL);

        let mut bottom = margin - gap;
        let mut band = |height| {
            let top = bottom + gap;
            bottom = top + height;
            Area { left: margin, top, width: column, height }
        };
        let title = parts.title.then(|| Area { width: width - 2 * margin, ..band(em * 7 / 4) });
        let heading = parts.headings.then(|| band(em * 3 / 2));
        let figures = band(em * 2);
        // Above the board there is room for the top of the reef.
        let headroom = ruler.max(2 * em);
        let board = band(headroom + rows * side + margin);
        let queue = parts.queue.then(|| band(em * 4));
        // A narrow column needs a third line for the longest sentences.
        let lines = if column < 26 * em { 3 } else { 2 };
        let caption = parts.caption.then(|| band(lines * (em * LEADING / 100)));
        let left = margin + gutter.max((column - cols * side) / 2);
        let stride = column + between;
        let top = heading.unwrap_or(figures).top;
        let bottom = if parts.code { bottom.max(top + column) } else { bottom };
        let code = Area { left: margin + stride, top, width: column, height: bottom - top };
        Some(Self {
            code: parts.code.then_some(code),
            width,
            height: bottom + margin,
            em,
            boards: parts.boards,
            stride,
            title,
            heading,
            figures,
            sea: Area { left: 0, width: if parts.code { stride } else { width }, ..board },
            squares: Squares { corner: (left, board.top + headroom), side },
            coordinates: parts.coordinates.then_some(digits),
            queue,
            caption,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn every_board_lies_within_the_picture_which_is_never_a_tower(
            width in 240..=3840,
            (rows, cols) in (1..=256u16, 1..=256u16),
            boards in 1..=2,
            all: bool,
        ) {
            let parts =
                PictureParts { boards, title: all, headings: all, coordinates: all, queue: all, caption: all, code: false };
            if let Some(layout) = PictureLayout::new(width, Extent { rows, cols }, parts) {
                let Squares { corner: (left, top), side } = layout.squares;
                let right = left + side * i32::from(cols) + layout.stride * (boards - 1);
                prop_assert!(left > 0 && right < width);
                prop_assert!(top + side * i32::from(rows) < layout.height);
                prop_assert!(layout.height <= (2 * width).max(1000));
            }
        }
    }
}
