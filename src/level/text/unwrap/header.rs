//! Column numbers above a board, and row numbers beside it, as pandas prints and saves them.
//! Row numbers with no header are line numbers.

use std::ops::Range;

use super::{
    super::{
        item::{Kind, kind_of},
        line::{self, Token},
    },
    edits::Edits,
    line_numbers::Label,
};
use crate::level::SideLimit;

/// A line that counts up from 0 or 1.
#[derive(Clone, Copy)]
struct Header {
    first: u64,
    side: usize,
    /// Whether it starts with an empty cell, above the row numbers.
    has_corner: bool,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        let first = match line.bytes().find(u8::is_ascii_alphanumeric)? {
            b'0' => 0,
            b'1' => 1,
            _ => return None,
        };
        let mut side = 0;
        for (token, span) in line::tokens(line) {
            let counts_on = token == Token::Number && line::value(&line[span]) == first + side;
            if !counts_on || side > SideLimit::SOLVING.0.into() {
                return None;
            }
            side += 1;
        }
        let has_corner = line.trim_start_matches('"').starts_with([',', ';', '\t']);
        (side > 1).then_some(Self { first, side: side as usize, has_corner })
    }

    /// The labels of the rows, if they count up as the header does and are not cells.
    fn row_labels(self, text: &str, rows: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
        let mut labels = Vec::new();
        for (number, row) in (self.first..).zip(rows) {
            let label = Label::of(text, row.clone()).filter(|label| label.number == number)?;
            let is_row = kind_of(&text[row.clone()]) == Some(Kind::Row(self.side + 1));
            let is_in_corner_column = self.has_corner && label.is_first_cell;
            if !is_row && !is_in_corner_column {
                return None;
            }
            labels.push(label.span);
        }
        // With no 0 written anywhere, the corner is water and the numbers are fish.
        let writes_zero = rows.iter().any(|row| text[row.clone()].contains('0'));
        writes_zero.then_some(labels)
    }

    /// Whether the header is the one row too many among its neighbours. Two numbers that count up
    /// are too likely to be chance.
    fn is_extra_row(self, above: &str, rows: &[&str], below: &str) -> bool {
        let is_row = |line: &str| kind_of(line) == Some(Kind::Row(self.side));
        let is_size_line = matches!(kind_of(above), Some(Kind::Lone(_)));
        self.side > 2
            && !self.has_corner
            && !is_size_line
            && !is_row(above)
            && !is_row(below)
            && rows.iter().all(|row| is_row(row))
    }
}

pub fn unwrap(text: &str, edits: &mut Edits) {
    let has_content = |span: &Range<usize>| text[span.clone()].contains(char::is_alphanumeric);
    let mut lines = line::spans(text).filter(has_content);
    let mut above = "";
    while let Some(span) = lines.next() {
        if span.start >= edits.done()
            && let Some(header) = Header::of(&text[span.clone()])
            // Of several such lines together, only the first can be a header.
            && Header::of(above).is_none_or(|other| other.side != header.side)
        {
            remove_labels(text, header, span.clone(), above, lines.clone(), edits);
        }
        above = &text[span];
    }
}

fn remove_labels(
    text: &str,
    header: Header,
    span: Range<usize>,
    above: &str,
    mut after: impl Iterator<Item = Range<usize>>,
    edits: &mut Edits,
) {
    // Stopping at a line too short to be a row keeps the look ahead in proportion to the text.
    let could_be_row = |row: &Range<usize>| row.len() > header.side;
    let rows: Vec<_> = after.by_ref().take(header.side).take_while(could_be_row).collect();
    if rows.len() < header.side {
        return;
    }
    let below = after.next().map_or("", |below| &text[below]);
    // A board's last row may count up too, and the next board be one wider.
    let joins_two_boards = kind_of(above) == Some(Kind::Row(header.side))
        && kind_of(below) == Some(Kind::Row(header.side + 1));
    if !joins_two_boards && let Some(labels) = header.row_labels(text, &rows) {
        edits.remove(span);
        for label in labels {
            edits.remove(label);
        }
        return;
    }
    let rows: Vec<_> = rows.into_iter().map(|row| &text[row]).collect();
    if header.is_extra_row(above, &rows, below) {
        edits.remove(span);
    }
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn labels_go_and_rows_that_count_up_stay() {
        assert_eq!(after(unwrap, ",0,1\n0,9,\n1,,1"), "\n9,\n,1");
        assert_eq!(after(unwrap, "0 1 2\n0 0 1\n0 0 0\n0 9 0"), "\n0 0 1\n0 0 0\n0 9 0");
        for board in ["0 1 2\n0 0 0\n0 9 0", "0 1\n9 0\n0 0", ",1,2\n1,,\n2,,9"] {
            assert_eq!(after(unwrap, board), board);
        }
    }
}
