//! Watches what the reader passes over, so that a board that cannot be read is not taken for prose.

use std::ops::Range;

use super::{
    item::{Item, Kind},
    line,
};
use crate::level::{
    Fault,
    error::{Flaw, excerpt},
};

/// How much a line is like a row, whatever stands in or around it.
#[derive(Clone, Copy, Default)]
struct Likeness {
    /// The cells of its longest stretch of them.
    width: usize,
    /// Whether that stretch has the shark.
    has_shark: bool,
    has_water: bool,
    is_run_together: bool,
    digits: usize,
    words: usize,
    /// Whether `...` stands for cells, as when NumPy and pandas print a large board.
    is_abridged: bool,
}

impl Likeness {
    fn of(line: &str) -> Self {
        let mut best = Self::default();
        let mut stretch = Self::default();
        let is_in_piece = |c: char| c.is_alphanumeric() || c == '.';
        // Letters and dots are cells only on a line that has nothing longer.
        let is_drawing = !line.contains(['=', ':', '('])
            && line.split(|c| !is_in_piece(c)).all(|piece| piece.len() < 2 || is_missing(piece));
        for part in line.split([':', ']', '(', ')']) {
            for piece in part.split(|c| !is_in_piece(c)).filter(|piece| !piece.is_empty()) {
                let cell = piece.strip_suffix(".0").or(piece.strip_suffix('.')).unwrap_or(piece);
                let is_digit = matches!(cell.as_bytes(), [b'0'..=b'9']);
                best.digits += usize::from(is_digit);
                best.words += usize::from(!is_digit);
                best.is_abridged |= piece == "..." && stretch.width > 2;
                if is_digit || is_drawing || is_missing(piece) {
                    stretch.add(piece, 1);
                } else if is_run_together(piece, line) {
                    best.keep_wider(stretch);
                    stretch = Self { is_run_together: true, ..Self::default() };
                    stretch.add(piece, piece.len());
                    best.keep_wider(std::mem::take(&mut stretch));
                } else {
                    best.keep_wider(std::mem::take(&mut stretch));
                }
            }
            best.keep_wider(std::mem::take(&mut stretch));
        }
        // One stray word does not cut a row in two.
        if best.words == 1 && best.digits > best.width.max(2) && !line.contains([':', ']', '(']) {
            best.width = best.digits;
            best.has_shark = line.contains('9');
        }
        // A pair in parentheses is a place on a board.
        if best.width == 2 && line.contains('(') {
            best.width = 0;
        }
        best
    }

    fn add(&mut self, cells: &str, count: usize) {
        self.width += count;
        self.has_shark |= cells.contains(['9', 'S']);
        self.has_water |= cells.starts_with(['0', '.']);
    }

    fn keep_wider(&mut self, stretch: Self) {
        if stretch.width > self.width {
            self.width = stretch.width;
            self.has_shark = stretch.has_shark;
            self.has_water = stretch.has_water;
            self.is_run_together = stretch.is_run_together;
        }
    }

    /// Whether the line has all the cells of a board, in one stretch or in one for each row.
    fn is_whole_board(self, line: &str) -> bool {
        let is_one_stretch = self.width >= 9 && line::is_flat_board(self.width);
        let is_rows = self.width > 2 && self.digits.isqrt() == self.width;
        self.digits >= 9
            && (is_one_stretch || is_rows)
            && line.contains('9')
            && line.contains('0')
            && !counts_up(line)
    }

    fn is_damaged_row(self, side: usize) -> bool {
        self.width >= side || (self.digits * 2 >= side && self.digits >= self.words)
    }
}

fn is_missing(piece: &str) -> bool {
    matches!(piece, "None" | "null" | "NaN" | "nan")
}

/// As `090` is anywhere, and `0o0` or `.S.` on a line of its own.
fn is_run_together(piece: &str, line: &str) -> bool {
    let cells = piece.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'S')).count();
    let is_number = piece.bytes().all(|byte| byte.is_ascii_digit());
    piece.len() > 2 && (is_number || (piece == line && cells * 2 > piece.len()))
}

/// Lines in a row that are alike in some way.
#[derive(Default)]
struct Streak {
    first_line: Range<usize>,
    width: usize,
    lines: usize,
    prose_lines: usize,
    abridged_lines: usize,
    has_shark: bool,
    has_water: bool,
    /// Whether every line has its cells run together, as years and timings do too.
    is_run_together: bool,
}

impl Streak {
    fn of_width(width: usize) -> Self {
        Self { width, is_run_together: true, ..Self::default() }
    }

    fn add(&mut self, item: &Item, likeness: Likeness) {
        if self.lines == 0 {
            self.first_line = item.span.clone();
        }
        self.lines += 1;
        self.prose_lines += usize::from(item.kind == Kind::Prose);
        self.abridged_lines += usize::from(likeness.is_abridged);
        self.has_shark |= likeness.has_shark;
        self.has_water |= likeness.has_water;
        self.is_run_together &= likeness.is_run_together;
    }

    /// A stray letter or a label may count as one cell more.
    fn goes_on_with(&self, width: usize) -> bool {
        width == self.width || (width.min(self.width) > 2 && width.abs_diff(self.width) == 1)
    }

    fn is_like_a_board(&self) -> bool {
        let Self { width, lines, .. } = *self;
        let has_the_shape = match width {
            0 => false,
            1 => self.prose_lines == 0 && lines >= 9 && line::is_flat_board(lines),
            2 => lines == 2,
            _ => (lines > 1 && lines.abs_diff(width) < 2) || lines.is_multiple_of(width),
        };
        let is_other_figures = self.is_run_together && (self.prose_lines == 0 || !self.has_water);
        self.abridged_lines > 1 || (has_the_shape && self.has_shark && !is_other_figures)
    }

    fn is_like_announced_rows(&self) -> bool {
        self.lines > 1 && (self.has_shark || (self.lines == self.width && self.width > 2))
    }
}

/// The lines passed over since the last board.
#[derive(Default)]
pub struct Lookalikes {
    same_width: Streak,
    /// The damaged rows under what may be a size line, whose value is the width.
    announced: Option<Streak>,
}

impl Lookalikes {
    pub fn pass_over(&mut self, item: &Item, text: &str) -> Result<(), Flaw> {
        let likeness = Likeness::of(item.text);
        if likeness.is_whole_board(item.text) {
            return Err(Fault::UnreadableBoard.at(item.span.clone()));
        }
        match &mut self.announced {
            Some(rows) if item.kind == Kind::Prose && likeness.is_damaged_row(rows.width) => {
                let has_shark = item.text.contains('9');
                rows.add(item, Likeness { has_shark, ..likeness });
            }
            _ => self.end_announced(text)?,
        }
        if matches!(item.kind, Kind::Lone(1 | 2)) && item.first_value() > 1 {
            self.announced = Some(Streak::of_width(item.first_value().min(99) as usize));
        }
        if !self.same_width.goes_on_with(likeness.width) {
            self.end_same_width(text)?;
            self.same_width = Streak::of_width(likeness.width);
        }
        self.same_width.add(item, likeness);
        Ok(())
    }

    /// Call it where a board starts, and at the end of the text.
    pub fn end(&mut self, text: &str) -> Result<(), Flaw> {
        self.end_announced(text)?;
        self.end_same_width(text)
    }

    fn end_announced(&mut self, text: &str) -> Result<(), Flaw> {
        let rows = self.announced.take().filter(Streak::is_like_announced_rows);
        rows.map_or(Ok(()), |rows| Err(refusal(&rows, text)))
    }

    fn end_same_width(&mut self, text: &str) -> Result<(), Flaw> {
        let streak = std::mem::take(&mut self.same_width);
        if streak.is_like_a_board() { Err(refusal(&streak, text)) } else { Ok(()) }
    }
}

/// A legend may list the digits in order.
fn counts_up(line: &str) -> bool {
    let digits: String = line.chars().filter(char::is_ascii_digit).collect();
    digits.contains("123456789")
}

fn refusal(streak: &Streak, text: &str) -> Flaw {
    let span = streak.first_line.clone();
    if streak.abridged_lines > 0 {
        return Fault::AbridgedBoard.at(span);
    }
    stray_cell(&text[span.clone()], span.start, streak.width)
        .unwrap_or(Fault::UnreadableBoard.at(span))
}

/// The fault of a line, which starts at `start`, that would be a row of `side` cells but for one.
pub fn stray_cell(line: &str, start: usize, side: usize) -> Option<Flaw> {
    let odd = line::stray_cell(line, side)?;
    let span = start + odd.start..start + odd.end;
    Some(Fault::UnknownNumber(excerpt(&line[odd])).at(span))
}
