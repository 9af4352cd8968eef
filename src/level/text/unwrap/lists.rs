//! Lists in source code, JSON and NumPy's output. Those that may be a board are laid out a row to
//! a line, and those that cannot be one, such as a table of directions, are taken out.

use std::ops::Range;

use super::{
    super::line::{self, CLOSERS, OPENERS, QUOTES, Token},
    edits::Edits,
};
use crate::level::{SideLimit, decode::is_line_break};

/// What is left where code was. It reads as a word, so its line is prose.
const CODE: &str = "_";

/// A pair of brackets with no others inside.
#[derive(Default)]
struct List {
    span: Range<usize>,
    numbers: usize,
    words: usize,
    /// Whether it holds an operator or a comment.
    has_marks: bool,
    has_shark: bool,
    has_negative: bool,
    /// How many digits its longest number has.
    longest: usize,
}

impl List {
    fn new(text: &str, span: Range<usize>) -> Self {
        let inside = &text[span.start + 1..span.end - 1];
        let mut list = Self { span, ..Self::default() };
        for (token, span) in line::tokens(inside) {
            let written = &inside[span];
            match token {
                Token::Number => {
                    list.numbers += 1;
                    list.has_shark |= line::has_shark(written);
                    list.has_negative |= written.starts_with('-');
                    list.longest = list.longest.max(line::digits(written).count());
                }
                Token::Word => list.words += 1,
                _ => list.has_marks = true,
            }
        }
        list
    }

    fn cells(&self) -> usize {
        self.numbers + self.words
    }

    fn could_be_row(&self) -> bool {
        !self.has_marks && (self.cells() > 1 || self.longest > 2)
    }

    fn is_too_wide(&self) -> bool {
        self.numbers > SideLimit::SOLVING.0.into() && !line::is_flat_board(self.numbers)
    }

    /// As in `["0 9", "1 0"]`, or one string of several lines.
    fn holds_rows_as_strings(&self, text: &str) -> bool {
        let written = &text[self.span.clone()];
        if self.has_marks || self.words > 0 || !written.contains('9') || !has_quotes(written) {
            return false;
        }
        let is_row = |string: &&str| line::tokens(string).nth(1).is_some() || self.longest > 2;
        let mut rows = written.split(QUOTES).skip(1).step_by(2).filter(is_row);
        rows.next().is_some_and(|first| first.contains(is_line_break) || rows.next().is_some())
    }

    /// A flat list or a call, whose later lines would pass for rows.
    fn is_code_over_lines(&self, text: &str) -> bool {
        let written = &text[self.span.clone()];
        let is_square = self.numbers >= 9 && self.numbers.isqrt().pow(2) == self.numbers;
        let could_be_board = written.contains('9') || (is_square && !self.has_negative);
        written.contains(is_line_break)
            && !could_be_board
            && (written.starts_with('(') || (self.words == 0 && !self.has_marks))
            && follows_code(&text[..self.span.start])
    }
}

fn has_quotes(text: &str) -> bool {
    QUOTES.iter().any(|&quote| text.contains(quote))
}

fn innermost_brackets(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut open = None;
    text.bytes().enumerate().filter_map(move |(at, byte)| match byte {
        b'[' | b'{' | b'(' => {
            open = Some(at);
            None
        }
        b']' | b'}' | b')' => Some(open.take()?..at + 1),
        _ => None,
    })
}

pub fn unwrap(text: &str, edits: &mut Edits) {
    if !OPENERS.iter().any(|&opener| text.contains(opener)) {
        return;
    }
    let mut table = Table { text, rows: Vec::new(), last_end: 0, last_lead: "" };
    for span in innermost_brackets(text) {
        let list = List::new(text, span);
        if list.holds_rows_as_strings(text) {
            table.finish(edits);
            break_at_quotes(text, list.span, edits);
        } else if list.could_be_row() && table.stands_as_row(&list) {
            table.add(list, edits);
        } else if list.is_code_over_lines(text) {
            table.finish(edits);
            edits.replace(list.span, CODE);
        }
        // The reader goes no further than this either, so the rest is not worth looking through.
        if table.rows.len() > 1 && table.rows[0].is_too_wide() {
            table.finish(edits);
            edits.remove(edits.done()..text.len());
            return;
        }
    }
    table.finish(edits);
}

/// Lists that follow one another as rows do.
struct Table<'a> {
    text: &'a str,
    rows: Vec<List>,
    last_end: usize,
    /// What stood before the last row on its line.
    last_lead: &'a str,
}

impl Table<'_> {
    /// Whether it is in an outer list, starts its line, or follows a row. `dx = [0, 1]` and
    /// `at (0, 9)` do none of these.
    fn stands_as_row(&self, list: &List) -> bool {
        let before = without_list_maker(&self.text[..list.span.start]);
        let is_mark = |c: char| !c.is_alphanumeric() && !"=)]}".contains(c) && !is_line_break(c);
        let before_marks = before.trim_end_matches(is_mark);
        let before_separators = before.trim_end_matches(is_separator);
        before.trim_end().ends_with(OPENERS)
            || before_marks.chars().next_back().is_none_or(is_line_break)
            || before_separators.len() == self.last_end
    }

    fn add(&mut self, row: List, edits: &mut Edits) {
        let gap = without_list_maker(&self.text[self.last_end..row.span.start]);
        let (earlier_lines, lead) = gap.rsplit_once(is_line_break).unwrap_or(("", gap));
        let uncommented = |line: &str| line.find(['#', '/']).unwrap_or(line.len());
        let has_any = |wanted: fn(char) -> bool| {
            let mut lines = earlier_lines.split(is_line_break);
            let rest_of_line = lines.next().unwrap_or_default();
            rest_of_line[..uncommented(rest_of_line)].contains(wanted)
                || lines.any(|line| line.contains(wanted))
        };
        let ends_list = |c: char| c.is_alphanumeric() || CLOSERS.contains(&c);
        let is_same_list = !has_any(ends_list) && !lead.contains(ends_list);
        // As in `board.append([0, 9])`, a line for each row.
        let is_same_call = lead.contains(char::is_alphabetic)
            && lead.trim() == self.last_lead
            && !has_any(char::is_alphanumeric);
        if !is_same_list && !is_same_call {
            self.finish(edits);
        }
        self.last_end = row.span.end;
        self.last_lead = lead.trim();
        self.rows.push(row);
    }

    fn finish(&mut self, edits: &mut Edits) {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else { return };
        if self.is_code(first) && !first.is_too_wide() {
            edits.replace(first.span.start..last.span.end, CODE);
        } else if self.rows.iter().any(|row| row.numbers > 0) {
            for row in &self.rows {
                self.lay_out(row, edits);
            }
        }
        self.rows.clear();
    }

    fn is_code(&self, first: &List) -> bool {
        let rows = self.rows.len();
        let has_shark = self.rows.iter().any(|row| row.has_shark);
        let has_negative = self.rows.iter().any(|row| row.has_negative);
        let is_grid = rows > 2 && (first.numbers > 2 || first.cells() == rows);
        let could_be_board = if has_shark {
            rows > 1 || first.numbers > 3 || first.numbers == first.longest
        } else {
            is_grid || (rows > 2 && first.longest == rows)
        };
        let is_directions = has_negative && !has_shark;
        is_directions || (!could_be_board && follows_code(&self.text[..first.span.start]))
    }

    fn lay_out(&self, row: &List, edits: &mut Edits) {
        let Range { start, end } = row.span;
        let before = &self.text[edits.done()..start];
        let lead = before.rsplit(is_line_break).next().unwrap_or_default();
        edits.replace(start - lead.len()..start, "\n");

        let written = &self.text[start..end];
        let lines =
            || line::spans(written).filter(|at| written[at.clone()].contains(char::is_numeric));
        let is_whole_board = self.rows.len() == 1 || lines().count().pow(2) == row.numbers;
        if !is_whole_board && line::spans(written).nth(1).is_some() {
            for (at, line_break) in written.match_indices(is_line_break) {
                edits.replace(start + at..start + at + line_break.len(), " ");
            }
        }
        // What follows the outer list is no cell, but it may be the answer.
        let ends_list = self.text[end..].trim_start_matches([' ', ',']).starts_with(CLOSERS);
        edits.insert(end, if ends_list { " #" } else { "" });
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// Without a last word that only makes a list, such as `vec!` or `Arrays.asList`.
fn without_list_maker(text: &str) -> &str {
    if let Some(rest) = text.trim_end_matches(' ').strip_suffix("new int[]") {
        return rest;
    }
    let rest = text.trim_end_matches(|c: char| c.is_alphanumeric() || matches!(c, '.' | '_' | '!'));
    let word = text[rest.len()..].to_ascii_lowercase();
    let makes_list = ["vec!", "of", "list", "array"].iter().any(|end| word.ends_with(end));
    if makes_list { rest } else { text }
}

/// Whether the brackets that open at the end of `before` belong to an assignment or a call.
fn follows_code(before: &str) -> bool {
    let code = before.trim_end_matches(|c: char| c.is_whitespace() || OPENERS.contains(&c));
    let is_on_next_line = before[code.len()..].trim_start_matches(' ').starts_with(is_line_break);
    let line = code.rsplit(|c| is_line_break(c) || OPENERS.contains(&c)).next().unwrap_or_default();
    let is_named = code.ends_with(']') || line.contains(char::is_alphabetic);
    code.ends_with('=') || (is_named && !is_on_next_line)
}

fn break_at_quotes(text: &str, span: Range<usize>, edits: &mut Edits) {
    let mut in_string = false;
    for (at, c) in text[span.clone()].char_indices() {
        let place = span.start + at..span.start + at + 1;
        if QUOTES.contains(&c) {
            in_string = !in_string;
            edits.replace(place, "\n");
        } else if c == ',' && !in_string {
            edits.replace(place, " ");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn a_board_is_laid_out_a_row_to_a_line() {
        assert_eq!(after(unwrap, "a = [[9,\n1], [0,\n1]], b"), "\n[9, 1]\n[0, 1] #], b");
        assert_eq!(after(unwrap, "a = ['9 1', '0 1']"), "a = [\n9 1\n  \n0 1\n]");
    }

    #[test]
    fn code_is_taken_out_and_prose_stays() {
        assert_eq!(after(unwrap, "d = [\n(0, 1),\n(1, 0)]"), "d = [\n_]");
        assert_eq!(after(unwrap, "bfs(x,\n0, 0);"), "bfs_;");
        let prose = "from (0, 9), (1, 2)";
        assert_eq!(after(unwrap, prose), prose);
    }
}
