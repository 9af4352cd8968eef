//! Line numbers copied from a blog: in front of each line, or as a block above.

use std::ops::Range;

use super::{
    super::{
        item::{Kind, kind_of},
        line,
    },
    code_edges::{after_code, before_code},
    edits::Edits,
    sheet_line::SheetLine,
};
use crate::level::SideLimit;

/// The number that a line starts with, which may as well be its first cell.
pub struct Label {
    pub number: u64,
    /// From the start of the line to the end of the number and its mark or separator.
    pub span: Range<usize>,
    /// Whether it has a mark that no cell has, as in `1.`, `1:` and `1)`.
    is_marked: bool,
    /// Whether nothing but a quote stands before it.
    pub is_first_cell: bool,
    line_end: usize,
}

impl Label {
    pub fn of(text: &str, span: Range<usize>) -> Option<Self> {
        let line = &text[span.clone()];
        let number = line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '|' | '"'));
        let digits = number.bytes().take_while(u8::is_ascii_digit).count();
        if !(1..=5).contains(&digits) {
            return None;
        }
        let after = number[digits..].strip_prefix('"').unwrap_or(&number[digits..]);
        let is_fraction =
            after.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_numeric));
        if is_fraction || after.starts_with(char::is_alphanumeric) {
            return None;
        }
        let marked = after.trim_start_matches(' ').strip_prefix(['.', ':', ')', '│']);
        let rest = marked.or(after.strip_prefix([',', ';', '\t'])).unwrap_or(after);
        Some(Self {
            number: number[..digits].parse().ok()?,
            span: span.start..span.end - rest.len(),
            is_marked: marked.is_some(),
            is_first_cell: line.trim_start_matches('"').len() == number.len(),
            line_end: span.end,
        })
    }

    fn line<'a>(&self, text: &'a str) -> &'a str {
        &text[self.span.start..self.line_end]
    }

    fn rest<'a>(&self, text: &'a str) -> &'a str {
        &text[self.span.end..self.line_end]
    }
}

pub fn unwrap(text: &str, edits: &mut Edits) {
    let mut run: Vec<Label> = Vec::new();
    let mut above = "";
    for span in line::spans(text) {
        let line = &text[span.clone()];
        if line.trim_start().is_empty() {
            continue;
        }
        let label = Label::of(text, span);
        if let Some(last) = run.last()
            && label.as_ref().is_none_or(|label| label.number != last.number + 1)
        {
            remove_labels(text, &run, above, line, edits);
            above = last.line(text);
            run.clear();
        }
        match label {
            Some(label) => run.push(label),
            None => above = line,
        }
    }
    remove_labels(text, &run, above, "", edits);
}

/// `run` is lines whose first numbers count up.
fn remove_labels(text: &str, run: &[Label], above: &str, below: &str, edits: &mut Edits) {
    if run.len() < 2 {
        return;
    }
    let alone = run.iter().take_while(|label| label.rest(text).trim().is_empty()).count();
    let is_block =
        alone > 2 && run[0].number == 1 && matches!(run[0].line(text).trim(), "1" | "01" | "1.");
    let (block, rest) = run.split_at(if is_block { alone } else { 0 });
    let numbered = if are_line_numbers(text, rest, above, below) { rest } else { &[] };
    for label in block.iter().chain(numbered) {
        edits.remove(label.span.clone());
    }
}

fn are_line_numbers(text: &str, run: &[Label], above: &str, below: &str) -> bool {
    let [first, .., last] = run else { return false };
    let is_marked = run.iter().all(|label| label.is_marked);
    if !is_marked && could_be_cells(text, run, above, below) {
        return false;
    }
    let rests = || run.iter().map(|label| label.rest(text).trim_start());
    let is_code = |rest: &&str| rest.starts_with(|c: char| c.is_alphabetic() || "#{}".contains(c));
    if rests().filter(is_code).nth(2).is_some() {
        return true;
    }
    let Some(square) = find_square(rests()) else { return false };
    // Without marks, they may be the first column of a wider board that has a broken row.
    let lines_with_digits = rests().filter(|rest| rest.contains(char::is_numeric)).count();
    let is_all_one_board = square.side > 2 && square.side == lines_with_digits && first.number <= 1;
    is_marked || square.has_size_line || last.number > 9 || is_all_one_board
}

/// Whether the lines make a board as they stand, or belong with a line beside them.
fn could_be_cells(text: &str, run: &[Label], above: &str, below: &str) -> bool {
    let lines = || run.iter().map(|label| label.line(text));
    if let Some(Kind::Row(width)) = lines().next().and_then(kind_of) {
        // The reader refuses this at once, and the rest of it would take long to look through.
        let is_too_wide = width > usize::from(SideLimit::SOLVING.0) + 1;
        let is_announced = line::value(above.trim()) == width as u64;
        if is_too_wide || is_announced || has_row(above, width) {
            return true;
        }
    }
    let cells = |line: &str| SheetLine::new(line, 0..line.len()).map_or(0, |line| line.cells);
    if [above, below].map(cells).contains(&cells(run[0].line(text)).max(2)) {
        return true;
    }
    let last = lines().next_back().and_then(kind_of);
    matches!(last, Some(Kind::Row(width)) if has_row(below, width))
        || find_square(lines()).is_some()
}

fn has_row(line: &str, width: usize) -> bool {
    [line, before_code(line), after_code(line).unwrap_or_default()]
        .iter()
        .any(|part| kind_of(part) == Some(Kind::Row(width)))
}

struct Square {
    side: usize,
    has_size_line: bool,
}

/// The first place where just N rows of N cells stand together.
fn find_square<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Square> {
    let mut lines = lines.filter_map(|line| Some((line, kind_of(line)?))).peekable();
    let mut above = "";
    let mut side = 0;
    while let Some((line, kind)) = lines.next() {
        side += 1;
        if lines.peek().is_some_and(|&(_, next)| next == kind) {
            continue;
        }
        if kind == Kind::Row(side) || (kind == Kind::Lone(side) && side > 2) {
            let size = above.trim_matches(|c: char| !c.is_alphanumeric());
            return Some(Square { side, has_size_line: line::value(size) == side as u64 });
        }
        above = line;
        side = 0;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn line_numbers_go() {
        assert_eq!(after(unwrap, "1 2\n2 9 1\n3 0 1"), " 2\n 9 1\n 0 1");
        assert_eq!(after(unwrap, "7: 9 1\n8: 0 1"), " 9 1\n 0 1");
        assert_eq!(after(unwrap, "1\n2\n3\n2\n9 1\n0 1"), "\n\n\n2\n9 1\n0 1");
    }

    #[test]
    fn cells_and_answers_that_count_up_stay() {
        for text in [
            "1 0 0\n2 9 0\n3 0 0",
            "2\n3 9\n4 0",
            "5 0 0\n1 9 0\n2 0 0\n3",
            "4\n1 0 0 1\n2 0 0 0\n3 0 9 0",
            "0 9 1\n1 0 1",
            "0 0 9\n1 0 0\n2 O 0",
            "a = {0,0,0,2,\n1,0,0,0,\n2,0,9,0,\n3,0,0,0}",
            "1,\n2,\n3",
            "1: 14\n2: 60\n3: 48",
        ] {
            assert_eq!(after(unwrap, text), text);
        }
    }
}
