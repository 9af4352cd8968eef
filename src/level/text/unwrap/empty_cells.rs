//! Empty cells of a spreadsheet: padding around boards that are whole without them, water where
//! the rows then make whole boards, and otherwise an error.

use std::ops::Range;

use super::{
    super::{
        item::{Kind, kind_of},
        line,
    },
    edits::Edits,
    sheet_line::{SheetLine, is_empty},
};
use crate::level::{Fault, SideLimit, error::Flaw};

/// A longer sheet is taken in parts, to bound memory. No spreadsheet program has more rows.
const MOST_LINES: usize = 1 << 20;

pub fn fill(text: &str, edits: &mut Edits, limit: SideLimit) -> Result<(), Flaw> {
    if ![',', ';', '|', '\t'].iter().any(|&separator| text.contains(separator)) {
        return Ok(());
    }
    let mut sheet = Sheet { text, lines: Vec::new(), above: "", below: "" };
    for span in line::spans(text) {
        let line = &text[span.clone()];
        match SheetLine::new(text, span) {
            Some(next) => {
                // The reader goes no further than this either.
                if next.numbers > limit.0.into() && !line::is_flat_board(next.numbers) {
                    return Ok(());
                }
                if sheet.lines.len() == MOST_LINES {
                    sheet.fill(edits, limit)?;
                    sheet.lines.clear();
                }
                sheet.lines.push(next);
            }
            None if line.contains(char::is_alphanumeric) => {
                sheet.below = line;
                sheet.fill(edits, limit)?;
                sheet.lines.clear();
                sheet.above = line;
            }
            None => {}
        }
    }
    sheet.below = "";
    sheet.fill(edits, limit)
}

/// Lines of a spreadsheet that stand together.
struct Sheet<'a> {
    text: &'a str,
    lines: Vec<SheetLine>,
    above: &'a str,
    below: &'a str,
}

/// Where a board lies in a sheet.
#[derive(PartialEq)]
struct Square {
    lines: Range<usize>,
    columns: Range<usize>,
}

impl Sheet<'_> {
    fn fill(&self, edits: &mut Edits, limit: SideLimit) -> Result<(), Flaw> {
        let Some(first_empty) = self.lines.iter().find(|line| line.numbers < line.cells) else {
            return Ok(());
        };
        if self.is_only_answers() || self.is_padded() {
            return Ok(());
        }
        let squares = match (self.squares_under_size_lines(), self.squares_by_width()) {
            (Some(sized), Some(bare)) if sized != bare => return Err(self.unclear_size_line()),
            (Some(squares), _) => squares,
            (None, Some(_)) if self.starts_with_its_width() => return Err(self.unclear_size_line()),
            (None, Some(squares)) => squares,
            // The reader says better what is wrong with such rows.
            (None, None) if self.has_only_outer_padding() => return Ok(()),
            (None, None) => {
                let line = self.lines.iter().find(|line| line.has_gap()).unwrap_or(first_empty);
                return Err(Fault::EmptyCell.at(line.span.clone()));
            }
        };
        for Square { lines, columns } in squares {
            if columns.len() > limit.0.into() {
                let too_large = Fault::TooLarge { side: columns.len().to_string(), limit };
                return Err(too_large.at(self.lines[lines.start].span.clone()));
            }
            for line in &self.lines[lines] {
                self.write_zeros(line, columns.clone(), edits);
            }
        }
        Ok(())
    }

    /// Whether it is lone numbers that only happen to have a tab or a comma beside them.
    fn is_only_answers(&self) -> bool {
        if self.lines.iter().any(|line| line.numbers > 1) {
            return false;
        }
        let rows = || self.lines.iter().filter(|line| line.separator.is_some());
        let count = rows().count();
        let is_list = count > 3 && rows().all(|row| row.cells == 2);
        if count < 2 || is_list || !rows().any(|row| row.has_shark) {
            return true;
        }
        let is_row = |line| matches!(kind_of(line), Some(Kind::Row(_) | Kind::Lone(2..)));
        let is_spacing = rows().all(|row| row.separator == Some(b'\t') || row.cells == 2);
        is_spacing && (is_row(self.above) || is_row(self.below))
    }

    /// Whether the numbers make whole boards by themselves, and the empty cells are no part of them.
    fn is_padded(&self) -> bool {
        let filled: Vec<_> =
            (0..self.lines.len()).filter(|&at| self.lines[at].numbers > 0).collect();
        let writes_water = self.lines.iter().any(|line| line.has_zero);
        let is_square = self.lines.iter().all(|line| line.cells == self.lines.len());
        let mut rest = &filled[..];
        let mut size = None;
        let mut has_board = false;
        while let Some(first) = rest.first().map(|&at| &self.lines[at]) {
            let side = first.numbers;
            if side == 1 {
                // A 9 among empty cells may be the shark of a board that is mostly water.
                let is_size = rest.get(1).is_some_and(|&next| self.lines[next].numbers == 9);
                if first.has_shark && first.separator.is_some() && !is_size {
                    return false;
                }
                size = Some(first.first_value);
                rest = &rest[1..];
                continue;
            }
            let Some((places, after)) = rest.split_at_checked(side) else { return false };
            let rows = || places.iter().map(|&at| &self.lines[at]);
            let is_sized = size == Some(side as u64);
            if rows().any(|row| row.numbers != side) || (size.is_some() && !is_sized) {
                return false;
            }
            let lines_up = rows().all(|row| row.lines_up_with(first, self.text));
            let skips_rows = places[side - 1] - places[0] >= side;
            let is_padding = if rows().any(SheetLine::has_gap) {
                let is_spaced_out = writes_water && (side > 2 || first.separator == Some(b'\t'));
                lines_up && !is_square && (is_sized || is_spaced_out)
            } else if lines_up && !skips_rows {
                writes_water || is_sized || !is_square
            } else {
                !is_square && (writes_water || (lines_up && (is_sized || side > 2)))
            };
            if !is_padding {
                return false;
            }
            has_board = true;
            size = None;
            rest = after;
        }
        has_board
    }

    fn has_only_outer_padding(&self) -> bool {
        let mut rows = self.lines.iter().filter(|line| line.numbers > 1).peekable();
        let Some(&first) = rows.peek() else { return false };
        let is_flat = first.first_value.checked_pow(2) == Some(first.numbers as u64 - 1);
        let is_one_row = self.lines.iter().filter(|line| line.numbers > 0).count() == 1;
        (is_one_row || self.lines.iter().any(|line| line.has_zero) || is_flat)
            && rows.all(|row| !row.has_gap() && row.filled.start == first.filled.start)
    }

    /// The boards if each has a size line, with nothing but padding and answers between them.
    fn squares_under_size_lines(&self) -> Option<Vec<Square>> {
        let mut squares: Vec<Square> = Vec::new();
        let mut at = 0;
        let mut may_be_answer = false;
        while let Some(line) = self.lines.get(at) {
            at += 1;
            if line.numbers == 0 {
                continue;
            }
            if line.numbers > 1 {
                return None;
            }
            let side = line.first_value.min(u32::MAX.into()) as usize;
            let left = line.filled.start;
            let square = Square { lines: at..at + side, columns: left..left + side };
            if self.holds_board(&square) {
                at = square.lines.end;
                squares.push(square);
                may_be_answer = true;
            } else if !std::mem::take(&mut may_be_answer) && line.separator.is_some() {
                return None;
            }
        }
        (!squares.is_empty()).then_some(squares)
    }

    /// The boards if every line with a separator is a whole row.
    fn squares_by_width(&self) -> Option<Vec<Square>> {
        let mut squares = Vec::new();
        let mut at = 0;
        while let Some(line) = self.lines.get(at) {
            if line.separator.is_none() {
                at += 1;
                continue;
            }
            let square = Square { lines: at..at + line.cells, columns: 0..line.cells };
            if !self.lines.get(square.lines.clone())?.iter().all(|row| row.cells == line.cells) {
                return None;
            }
            at = square.lines.end;
            squares.push(square);
        }
        // A lone square with no shark is left for the reader to say so.
        (squares.len() == 1 || squares.iter().all(|square| self.holds_board(square)))
            .then_some(squares)
    }

    fn holds_board(&self, square: &Square) -> bool {
        let Range { start, end } = square.columns;
        let is_within = |row: &SheetLine| {
            row.cells >= end
                && (row.numbers == 0 || (row.filled.start >= start && row.filled.end <= end))
        };
        self.lines
            .get(square.lines.clone())
            .is_some_and(|rows| rows.iter().all(is_within) && rows.iter().any(|row| row.has_shark))
    }

    /// `4,,,` above three rows may be a size line, since spreadsheets drop an empty last row.
    fn starts_with_its_width(&self) -> bool {
        let first = &self.lines[0];
        first.filled == (0..1) && first.first_value == first.cells as u64 && !first.has_shark
    }

    fn unclear_size_line(&self) -> Flaw {
        let line = self.lines.iter().find(|line| line.numbers == 1).unwrap_or(&self.lines[0]);
        Fault::SizeOrRow.at(line.span.clone())
    }

    /// Each stretch of empty cells is one edit, because edits take memory.
    fn write_zeros(&self, line: &SheetLine, columns: Range<usize>, edits: &mut Edits) {
        let mut cells = line.cell_spans(self.text).take(columns.end).skip(columns.start).peekable();
        let is_water = |cell: &Range<usize>| is_empty(&self.text[cell.clone()]);
        while let Some(mut stretch) = cells.find(is_water) {
            let mut zeros = String::from("0");
            while let Some(cell) = cells.next_if(is_water) {
                stretch.end = cell.end;
                zeros.push_str(" 0");
            }
            edits.replace(stretch, &zeros);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn water_is_written_and_padding_is_left() {
        let step = |text: &str, edits: &mut Edits| fill(text, edits, SideLimit::SHOWING).unwrap();
        assert_eq!(after(step, "1,,1\n,,\n9,\"\","), "1,0,1\n0 0 0\n9,0 0");
        assert_eq!(after(step, "2;;\n9;;\n;1;\n;;"), "2;;\n9;0;\n0;1;\n;;");
        for padded in ["0,1,\n9,1,\n,,", "1,1,\n9,1,", "\t0\t1\n\t9\t1", "9 1\n0 1\n\t9\n\t2"] {
            assert_eq!(after(step, padded), padded);
        }
    }
}
