//! Watches what is passed over, so that a board that cannot be read is not taken for prose.

use super::{prose::Prose, tokens::BoardTokenKind};
use crate::level::{
    ReadErrorKind,
    error::{SpannedError, excerpt},
};

/// The lines of about one width that have just been passed over.
#[derive(Debug, Default)]
pub struct Lookalikes {
    first: Prose,
    lines: usize,
    sharks: usize,
    /// Years and timings have their digits run together too, but none starts with a zero.
    has_a_sure_row: bool,
    abridged_lines: usize,
}

impl Lookalikes {
    pub fn pass_over(&mut self, prose: &Prose, text: &str) -> Result<(), SpannedError> {
        if has_a_whole_board(prose, text) {
            return Err(ReadErrorKind::UnreadableBoard.at(prose.span()));
        }
        // A stray letter or a label may count as one cell more.
        let (width, so_far) = (prose.width, self.first.width);
        let is_as_wide = width == so_far || (width.min(so_far) > 2 && width.abs_diff(so_far) == 1);
        let goes_on = is_as_wide && prose.is_run_together == self.first.is_run_together;
        if self.lines == 0 || !goes_on {
            self.end(text)?;
            self.first = prose.clone();
        }
        let words =
            || prose.cells.iter().map(|cell| cell.text(text).trim_matches(super::tokens::is_quote));
        let is_shark = |word: &str| match prose.is_run_together {
            true => word.contains(['9', 'S']),
            false => word == "9" || word == "S",
        };
        self.lines += 1;
        self.sharks += usize::from(words().any(is_shark));
        self.has_a_sure_row |=
            !prose.is_run_together || words().any(|word| word.starts_with(['0', '.']));
        self.abridged_lines += usize::from(width > 2 && words().any(|word| word == "..."));
        Ok(())
    }

    /// Call it where a board starts, and at the end of the text.
    pub fn end(&mut self, text: &str) -> Result<(), SpannedError> {
        let Self { first, lines, sharks, has_a_sure_row, abridged_lines } = std::mem::take(self);
        let has_the_shape = match first.width {
            0 => false,
            1 => lines >= 9 && is_whole_board(lines),
            width => lines > 1 && (lines.abs_diff(width) < 2 || lines == width * sharks),
        };
        if abridged_lines > 1 {
            Err(ReadErrorKind::AbridgedBoard.at(first.span()))
        } else if has_the_shape && sharks > 0 && has_a_sure_row {
            Err(stray_cell(&first, lines, text)
                .unwrap_or(ReadErrorKind::UnreadableBoard.at(first.span())))
        } else {
            Ok(())
        }
    }
}

/// The fault of a line that would be a row of `side` cells but for one.
pub fn stray_cell(line: &Prose, side: usize, text: &str) -> Option<SpannedError> {
    let span = line.stray_cell(side, text)?;
    Some(ReadErrorKind::UnknownNumber(excerpt(text.get(span.clone())?)).at(span))
}

/// Whether so many numbers could be all the cells of a board, with or without its size.
fn is_whole_board(numbers: usize) -> bool {
    numbers - numbers.isqrt().pow(2) <= 1
}

fn has_a_whole_board(line: &Prose, text: &str) -> bool {
    let is_digit = |kind| matches!(kind, BoardTokenKind::Digit(_));
    let digits: String =
        line.cells.iter().filter(|cell| is_digit(cell.kind)).map(|cell| cell.text(text)).collect();
    // A legend may list the digits in order.
    let is_legend = digits.contains("123456789");
    let is_in_rows = line.width >= digits.len().isqrt();
    digits.len() >= 9
        && is_whole_board(digits.len())
        && is_in_rows
        && digits.contains('9')
        && digits.contains('0')
        && !is_legend
}
