//! How far an operand, an item of a list or a condition reaches.

use super::{Span, Syntax};
use crate::judge::{
    SourceLanguage::*,
    lexer::{TokenKind, is_keyword},
};

pub const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
pub const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];
/// No expression goes on past one of these.
const SEPARATORS: [&str; 20] = [
    ",", ";", ":", "?", "=", "+=", "-=", "*=", "=>", "if", "elif", "else", "while", "for",
    "return", "lambda", "of", "let", "const", "<<",
];

impl<'a> Syntax<'a> {
    pub fn number(&self, place: usize) -> Option<i64> {
        self.at(place)
            .parse()
            .ok()
            .filter(|_| self.before(place) != "." && self.at(place + 1) != ".")
    }

    /// Whether it is a word that is no number and no keyword.
    pub fn is_a_name(&self, place: usize) -> bool {
        self.tokens.get(place).is_some_and(|token| {
            token.is_word()
                && !token.text.starts_with(|first: char| first.is_ascii_digit())
                && !is_keyword(token.text, self.language)
        })
    }

    /// Whether it names a field or a method of what is before it.
    pub fn is_a_member(&self, place: usize) -> bool {
        let before = self.before(place);
        before == "." || before == "::" || (before == "->" && matches!(self.language, C | Cpp))
    }

    /// Whether an operand ends just before it, as for the `-` of `a - 1` and not that of `a = -1`.
    pub fn follows_an_operand(&self, place: usize) -> bool {
        let before = place.wrapping_sub(1);
        self.is_a_name(before) || self.number(before).is_some() || self.is_any(before, &[")", "]"])
    }

    /// As in `-1`, `n` or `sea[cur.r][c]`.
    pub fn operand_from(&self, start: usize) -> Span {
        let first = if self.is_any(start, &["-", "!"]) { start + 1 } else { start };
        let begins_one = |token: &super::Token| token.kind != TokenKind::Sign || token.opens();
        if !self.tokens.get(first).is_some_and(begins_one) {
            return start..start;
        }
        let mut end = self.after(first);
        loop {
            if self.is_any(end, &["[", "("]) && !self.starts_a_line(end) {
                end = self.after(end);
            } else if self.is_a_member(end + 1)
                && self.tokens.get(end + 1).is_some_and(|next| next.is_word())
            {
                end += 2;
            } else {
                return start..end;
            }
        }
    }

    /// The same, by the place after it.
    pub fn operand_before(&self, end: usize) -> Span {
        let mut start = end;
        while start > 0 {
            if self.tokens[start - 1].closes() {
                start = self.partner(start - 1).unwrap_or_default();
                if !self.follows_an_operand(start) || self.starts_a_line(start) {
                    break;
                }
            } else if self.tokens[start - 1].kind == TokenKind::Sign {
                break;
            } else if self.is_a_member(start - 1) {
                start -= 2;
            } else {
                start -= 1;
                break;
            }
        }
        start..end
    }

    /// From `start` up to a separator, one of `stops`, or the end of its brackets or its statement.
    pub fn expression_from(&self, start: usize, stops: &[&str]) -> Span {
        let mut end = start;
        while end < self.tokens.len() && !self.tokens[end].closes() && !self.stops(end, stops) {
            end = self.after(end);
            if self.is_a_boundary(end) {
                break;
            }
        }
        start..end
    }

    /// The same, backwards.
    pub fn expression_before(&self, end: usize, stops: &[&str]) -> Span {
        let mut start = end;
        while start > 0 && !self.tokens[start - 1].opens() && !self.stops(start - 1, stops) {
            start = self.partner(start - 1).unwrap_or(start - 1);
            if self.is_a_boundary(start) {
                break;
            }
        }
        start..end
    }

    fn stops(&self, place: usize, stops: &[&str]) -> bool {
        let is_an_arrow = self.language == Java && self.at(place) == "->";
        is_an_arrow || self.is_any(place, &SEPARATORS) || self.is_any(place, stops)
    }

    /// Those of each `if` and `while`, and any that a function returns.
    pub fn conditions(&self) -> impl Iterator<Item = Span> {
        let keywords = self.all().filter(|&place| self.is_any(place, &["if", "elif", "while"]));
        let condition = |keyword: usize| match self.language {
            Python => self.expression_from(keyword + 1, &[]),
            _ => keyword + 2..self.after(keyword + 1) - 1,
        };
        let returned = self.all().filter(|&place| self.at(place) == "return");
        let returned = returned.map(|keyword| self.expression_from(keyword + 1, &[]));
        let tests = returned
            .filter(|value| self.has_any(value, &CONNECTIVES) && self.has_any(value, &COMPARISONS));
        keywords.map(condition).chain(tests).filter(|condition| !condition.is_empty())
    }

    /// The angle brackets of a type such as `vector<int>` are none.
    pub fn is_a_comparison(&self, place: usize) -> bool {
        self.is_any(place, &COMPARISONS) && !self.is_in_type_arguments(place)
    }

    /// Whether it is one of the angle brackets of such a type, or between them.
    pub fn is_in_type_arguments(&self, place: usize) -> bool {
        let mut near = place.saturating_sub(30)..=place;
        matches!(self.language, Cpp | Java | Kotlin | Rust)
            && near.any(|start| self.type_arguments_end(start).is_some_and(|end| place < end))
    }

    pub(super) fn type_arguments_end(&self, start: usize) -> Option<usize> {
        if self.at(start) != "<" {
            return None;
        }
        let mut depth = 0;
        for place in start..self.tokens.len() {
            match self.at(place) {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                "," | "::" | "*" | "?" | "]" => {}
                "[" if self.at(place + 1) == "]" => {}
                _ if self.tokens[place].is_word() => {}
                _ => return None,
            }
            if depth <= 0 {
                return Some(place + 1);
            }
        }
        None
    }

    /// If a cell of a grid starts there, as in `self.sea[r][c]`: the grid and its two indices.
    pub fn cell_at(&self, start: usize) -> Option<[Span; 3]> {
        if self.is_a_member(start) || !(self.is_a_name(start) || self.at(start) == "this") {
            return None;
        }
        let mut first = start + 1;
        while self.is_a_member(first + 1) {
            first += 2;
        }
        let second = self.after(first);
        let end = self.after(second);
        let has_both = self.at(first) == "[" && self.at(second) == "[";
        (has_both && second > first + 2 && end > second + 2)
            .then(|| [start..first, first + 1..second - 1, second + 1..end - 1])
    }

    /// The target and the value of each assignment, with its operator between them. For `n++`, the
    /// value is empty.
    pub fn assignments(&self) -> impl Iterator<Item = (Span, &'a str, Span)> {
        let assignment = |place: usize| match self.at(place) {
            sign @ ("=" | "+=" | "-=") => {
                Some((self.operand_before(place), sign, self.expression_from(place + 1, &[])))
            }
            sign @ ("++" | "--")
                if self.follows_an_operand(place) && !self.is_a_name(place + 1) =>
            {
                Some((self.operand_before(place), sign, place..place))
            }
            sign @ ("++" | "--") if self.starts_a_line(place + 1) => {
                Some((self.operand_before(place), sign, place..place))
            }
            sign @ ("++" | "--") => Some((self.operand_from(place + 1), sign, place..place)),
            _ => None,
        };
        self.all().filter_map(assignment).filter(|(target, ..)| !target.is_empty())
    }
}
