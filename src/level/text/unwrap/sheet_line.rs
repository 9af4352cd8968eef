//! One line of a spreadsheet or a Markdown table: numbers and empty cells between separators.

use std::ops::Range;

use super::super::line::{self, Token};
use crate::level::decode::plain;

const SEPARATORS: [u8; 4] = [b',', b';', b'|', b'\t'];

#[derive(Default)]
pub struct SheetLine {
    /// Its cells, without comment marks or brackets around them.
    pub span: Range<usize>,
    /// `None` for a number alone on its line.
    pub separator: Option<u8>,
    pub cells: usize,
    pub numbers: usize,
    /// The columns from its first number to its last.
    pub filled: Range<usize>,
    pub first_value: u64,
    pub has_zero: bool,
    pub has_shark: bool,
}

impl SheetLine {
    /// `None` if a cell holds anything but one number or nothing.
    pub fn new(text: &str, line: Range<usize>) -> Option<Self> {
        let mut span = without_marks(text, line);
        let written = &text[span.clone()];
        let separator = SEPARATORS.into_iter().find(|&byte| written.contains(char::from(byte)));
        let trimmed = written.trim();
        if separator == Some(b'|')
            && let Some(inside) = trimmed.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'))
        {
            let start = span.end - written.trim_start().len() + 1;
            span = start..start + inside.len();
        }
        let mut line = Self { span, separator, ..Self::default() };
        for cell in line.cell_spans(text) {
            if !is_empty(&text[cell.clone()]) {
                line.add_number(only_number(&text[cell])?);
            }
            line.cells += 1;
        }
        (separator.is_some() || line.numbers == 1).then_some(line)
    }

    fn add_number(&mut self, value: u64) {
        if self.numbers == 0 {
            self.first_value = value;
            self.filled.start = self.cells;
        }
        self.numbers += 1;
        self.filled.end = self.cells + 1;
        self.has_zero |= value == 0;
        self.has_shark |= value == 9;
    }

    pub fn cell_spans<'a>(&self, text: &'a str) -> impl Iterator<Item = Range<usize>> + use<'a> {
        let separator = self.separator;
        let mut start = self.span.start;
        text.as_bytes()[self.span.clone()].split(move |&byte| Some(byte) == separator).map(
            move |cell| {
                let span = start..start + cell.len();
                start = span.end + 1;
                span
            },
        )
    }

    /// Whether an empty cell stands between two numbers.
    pub fn has_gap(&self) -> bool {
        self.filled.len() > self.numbers
    }

    /// Whether its numbers are in the same columns as the other's.
    pub fn lines_up_with(&self, other: &Self, text: &str) -> bool {
        let empties = |line: &Self| line.cell_spans(text).map(|cell| is_empty(&text[cell]));
        self.filled == other.filled
            && (!self.has_gap() || empties(self).zip(empties(other)).all(|(a, b)| a == b))
    }
}

fn without_marks(text: &str, line: Range<usize>) -> Range<usize> {
    let written = &text[line.clone()];
    let is_mark = |c| matches!(c, '#' | '/' | '*' | '>' | '%' | '[' | '{' | '(' | ' ');
    let indented = written.trim_start();
    let body = if indented.starts_with(is_mark) { indented } else { written };
    let body = body.trim_start_matches(is_mark);
    let ends_cells = |byte| matches!(byte, b'#' | b'/' | b'*' | b'>' | b'=' | b']' | b'}' | b')');
    let cells = &body[..body.bytes().position(ends_cells).unwrap_or(body.len())];
    let start = line.end - body.len();
    start..start + cells.trim_end_matches('-').len()
}

pub fn is_empty(cell: &str) -> bool {
    cell.chars().all(|c| matches!(plain(c), None | Some(' ' | '"' | '\'')))
}

fn only_number(cell: &str) -> Option<u64> {
    if let [digit @ b'0'..=b'9'] = cell.as_bytes() {
        return Some((digit - b'0').into());
    }
    let mut tokens = line::tokens(cell);
    let (token, span) = tokens.next()?;
    let number = &cell[span];
    // `090` is a row run together, and no cell.
    let is_row = line::digits(number).next() == Some(0) && line::digits(number).nth(1).is_some();
    (token == Token::Number && !is_row && tokens.next().is_none()).then(|| line::value(number))
}
