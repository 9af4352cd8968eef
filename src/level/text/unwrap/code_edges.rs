//! Code on the same line as a board's first or last row, as in `echo "3` and `0 9 0" | ./a.out`.
//! It is moved to a line of its own, but only where the row fits the one beside it.

use super::{
    super::{
        item::{Kind, kind_of},
        line::{self, CLOSERS, OPENERS, QUOTES},
    },
    edits::Edits,
    sheet_line::SheetLine,
};

pub fn unwrap(text: &str, edits: &mut Edits) {
    if !QUOTES.iter().chain(&OPENERS).chain(&['*']).any(|&mark| text.contains(mark)) {
        return;
    }
    let mut lines =
        line::spans(text).filter(|span| !text[span.clone()].trim().is_empty()).peekable();
    let mut above = "";
    while let Some(mut span) = lines.next() {
        let row_end = end_of_last_row(&text[span.clone()], above);
        if let Some(length) = row_end {
            span.start += length;
            edits.insert(span.start, "\n");
        }
        let line = &text[span.clone()];
        above = line;
        let Some(numbers) = after_code(line) else { continue };
        let start = line.len() - numbers.len();
        let is_code =
            line[..start].contains(char::is_alphabetic) && kind_of(line) == Some(Kind::Prose);
        if !is_code && row_end.is_none() {
            continue;
        }
        let below = lines.peek().map_or("", |below| &text[below.clone()]);
        if line[..start].ends_with(QUOTES) && is_whole_board(before_code(numbers)) {
            edits.insert(span.start + start, "\n");
            edits.insert(span.start + start + before_code(numbers).len(), "\n");
        } else if leads_into(numbers, below) {
            edits.insert(span.start + start, "\n");
            above = numbers;
        }
    }
}

/// The line up to the first quote, bracket or end of a comment that follows a number.
pub fn before_code(line: &str) -> &str {
    let first_digit = line.find(|c: char| c.is_ascii_digit()).unwrap_or(line.len());
    let ends_row = |byte: u8| matches!(byte, b'"' | b'\'' | b'`' | b']' | b'}' | b')' | b'*');
    let length = line[first_digit..].bytes().position(ends_row);
    length.map_or(line, |length| &line[..first_digit + length])
}

fn end_of_last_row(line: &str, above: &str) -> Option<usize> {
    let row = before_code(line);
    if !line[row.len()..].contains(char::is_alphanumeric) {
        return None;
    }
    let kind = kind_of(row).filter(|kind| matches!(kind, Kind::Row(_) | Kind::Lone(3..)))?;
    let above = kind_of(above)?;
    let fits = above == kind || matches!((above, kind), (Kind::Lone(_), Kind::Row(_)));
    // A row with a comment after it needs no help.
    (fits && kind_of(line) != Some(kind) && !is_quoted_cells(line)).then_some(row.len())
}

/// As in `1,1,"",9`, where the quotes end no string of rows.
fn is_quoted_cells(line: &str) -> bool {
    line.matches(QUOTES).count().is_multiple_of(2) && SheetLine::new(line, 0..line.len()).is_some()
}

/// The line from just inside its last string or list that opens with a number.
pub fn after_code(line: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    line.bytes().enumerate().rev().find_map(|(at, byte)| {
        let opens = match byte {
            b'"' | b'\'' | b'`' => line[at + 1..].starts_with(is_digit),
            b'[' | b'{' | b'(' => line[at + 1..].trim_start().starts_with(is_digit),
            _ => false,
        };
        opens.then(|| &line[at + 1..])
    })
}

/// Whether the numbers are a size line or a first row, given the line below.
fn leads_into(numbers: &str, below: &str) -> bool {
    if numbers.contains(CLOSERS) {
        return false;
    }
    match (kind_of(numbers), kind_of(before_code(below))) {
        (Some(Kind::Lone(_)), Some(Kind::Row(_))) => !numbers.contains(QUOTES),
        (Some(first @ (Kind::Row(_) | Kind::Lone(3..))), Some(second)) => first == second,
        _ => false,
    }
}

/// Whether it is a side and all its cells.
fn is_whole_board(numbers: &str) -> bool {
    let Some(Kind::Row(count)) = kind_of(numbers) else { return false };
    let side = line::value(numbers.split([' ', ',']).next().unwrap_or_default());
    side > 1 && side.checked_mul(side) == Some(count as u64 - 1) && numbers.contains('9')
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn code_is_parted_from_rows_but_not_from_other_numbers() {
        assert_eq!(after(unwrap, "echo '9 1\n0 1' | a"), "echo '\n9 1\n0 1\n' | a");
        for text in ["Press \"1 2\" now\n9 1\n0 1", "dx = [0, 1]\n9 1\n0 1", "9 1\n\"0 1\" # last"]
        {
            assert_eq!(after(unwrap, text), text);
        }
    }
}
