//! The line numbers that come along when code is copied from a blog.
//!
//! Only a count that cannot be a board's first column is dropped here. One that could be is left in
//! its rows, for `forms` to propose as row labels.

use crate::level::decode::is_line_break;

/// A number at the start of a line.
#[derive(Clone, Copy, Debug)]
struct LineLabel<'a> {
    number: u32,
    /// What follows it: `.`, `:`, `)`, `|`, or else a space.
    mark: char,
    /// The rest of the line.
    rest: &'a str,
}

impl<'a> LineLabel<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let line = line.trim_start();
        let digits = line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len());
        let (number, after) = line.split_at(digits);
        let (mark, rest) = match (after.chars().next(), after.trim_start().strip_prefix('|')) {
            (Some(mark @ ('.' | ':' | ')')), _) => (mark, &after[1..]),
            (_, Some(rest)) if !rest.contains('|') => ('|', rest),
            _ => (' ', after),
        };
        let is_set_apart = rest.chars().next().is_none_or(char::is_whitespace);
        let is_a_count = number.len() == 1 || !number.starts_with('0');
        Some(Self { number: number.parse().ok()?, mark, rest })
            .filter(|_| is_set_apart && is_a_count)
    }

    fn follows(self, above: Self) -> bool {
        self.number.checked_sub(1) == Some(above.number) && self.mark == above.mark
    }

    fn starts_a_count(self, mut below: impl Iterator<Item = Option<Self>>) -> bool {
        let Some(second) = below.next().flatten().filter(|second| second.follows(self)) else {
            return false;
        };
        let rest = self.rest.trim();
        let is_size_of_next = || rest.parse() == Ok(second.rest.split_whitespace().count());
        let is_in_a_row = rest.starts_with(|c: char| c.is_ascii_digit() || ",;|".contains(c));
        match self.number {
            _ if self.mark != ' ' => true,
            // A column of them above the text.
            1 if rest.is_empty() => {
                let third = below.next().flatten().filter(|third| third.follows(second));
                third.is_some_and(|third| {
                    second.rest.trim().is_empty() && third.rest.trim().is_empty()
                })
            }
            1 => !is_in_a_row || is_size_of_next(),
            10.. => !rest.is_empty(),
            _ => false,
        }
    }
}

/// Follows a count from line to line.
#[derive(Debug, Default)]
pub struct LineNumbers<'a> {
    /// Of the line above, whether it is dropped or not.
    above: Option<LineLabel<'a>>,
    is_counting: bool,
}

impl<'a> LineNumbers<'a> {
    pub fn is_counting(&self) -> bool {
        self.is_counting
    }

    /// How many bytes at the start of the text are its first line's number.
    pub fn length_at(&mut self, text: &'a str) -> usize {
        let line = text.split(is_line_break).next().unwrap_or_default();
        if line.trim().is_empty() {
            return 0;
        }
        let lines = text.split(is_line_break).filter(|line| !line.trim().is_empty());
        let label = LineLabel::of(line);
        self.is_counting = label.is_some_and(|label| {
            let goes_on = self.above.is_some_and(|above| label.follows(above));
            // Row numbers that were left in stay in, from 10 on too.
            let is_row_number = goes_on && label.number >= 10;
            let starts = || label.starts_a_count(lines.skip(1).map(LineLabel::of));
            (goes_on && self.is_counting) || (!is_row_number && starts())
        });
        self.above = label;
        label.filter(|_| self.is_counting).map_or(0, |label| line.len() - label.rest.len())
    }
}
