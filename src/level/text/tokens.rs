//! The lexer. It reads the text once, and every token keeps its place in it.
//!
//! HTML and string escapes end here: a `<br>` is a line's end, a `<td>` a separator, an entity its
//! character, and `"7"` the number 7.

use std::ops::Range;

use super::html::{self, Tag};
use crate::level::decode::plain;

/// Stands for `<td>`. Like a Markdown table's bar, it comes before a row's first cell too.
pub const TABLE_CELL: u8 = b'<';

/// What a token of a board's text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardTokenKind {
    /// A number of one digit.
    Digit(u8),
    /// Any other whole number.
    Number,
    Word,
    /// A spreadsheet's cell with nothing in it. The lexer makes none.
    Empty,
    /// `,` `;` `|`, a tab or [`TABLE_CELL`].
    Separator(u8),
    /// With the bracket that opens.
    Open(u8),
    Close(u8),
    Quote,
    /// `#`, `%`, `//` or `/*`.
    Comment,
    /// What may stand between a row and its answer, or in front of a row, such as `>` or `*`.
    Marker,
    Equals,
    Colon,
    /// `\n` or `\r` in a string.
    Escape,
    LineEnd,
}

/// It is small, since a board may have millions.
#[derive(Clone, Copy, Debug)]
pub struct BoardToken {
    pub kind: BoardTokenKind,
    start: u32,
    length: u16,
}

impl BoardToken {
    pub fn new(kind: BoardTokenKind, span: Range<usize>) -> Self {
        Self { kind, start: span.start as u32, length: span.len().min(u16::MAX.into()) as u16 }
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }

    pub fn text(self, text: &str) -> &str {
        &text[self.span().start..text.floor_char_boundary(self.span().end)]
    }

    pub fn is_number(self) -> bool {
        matches!(self.kind, BoardTokenKind::Digit(_) | BoardTokenKind::Number)
    }

    /// A number's digits, up to any point. `None` if it is negative, or no number.
    pub fn digits(self, text: &str) -> Option<Vec<u8>> {
        let written = self.text(text).chars().filter_map(plain).skip_while(|&c| is_quote(c));
        let digits = written.map_while(|c| Some(c.to_digit(10)? as u8));
        Some(digits.collect::<Vec<_>>()).filter(|digits| self.is_number() && !digits.is_empty())
    }

    /// One that is absurdly large comes out as `u64::MAX`.
    pub fn value(self, text: &str) -> Option<u64> {
        if let BoardTokenKind::Digit(digit) = self.kind {
            return Some(digit.into());
        }
        let add = |sum: u64, digit: u8| sum.saturating_mul(10).saturating_add(digit.into());
        Some(self.digits(text)?.into_iter().fold(0, add))
    }
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`')
}

/// Splits a board's text into tokens.
#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    text: &'a str,
    pub at: usize,
    /// Within a table's row, where line breaks only lay out the HTML.
    is_in_table_row: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, is_in_table_row: false }
    }

    /// The next character in its plain form, and where it ends.
    fn peek_at(&self, mut at: usize) -> Option<(char, usize)> {
        loop {
            let rest = &self.text[at..];
            let written = rest.chars().next()?;
            let (c, length) = html::entity(rest).unwrap_or((written, written.len_utf8()));
            at += length;
            match (c, plain(c)) {
                ('\t', _) => return Some((c, at)),
                (_, Some(c)) => return Some((c, at)),
                (_, None) => {}
            }
        }
    }

    fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let (c, end) = self.peek_at(self.at).filter(|&(c, _)| is_wanted(c))?;
        self.at = end;
        Some(c)
    }

    fn next_is(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.peek_at(self.at).is_some_and(|(c, _)| is_wanted(c))
    }

    /// `None` for what is passed over, such as a space.
    fn kind_after(&mut self, first: char, start: usize) -> Option<BoardTokenKind> {
        Some(match first {
            '\n' | '\t' if self.is_in_table_row => return None,
            '\n' => BoardTokenKind::LineEnd,
            ' ' | '+' => return None,
            ',' | ';' | '|' | '\t' => BoardTokenKind::Separator(first as u8),
            '、' => BoardTokenKind::Separator(b','),
            '[' | '{' | '(' => BoardTokenKind::Open(first as u8),
            ']' => BoardTokenKind::Close(b'['),
            '}' => BoardTokenKind::Close(b'{'),
            ')' => BoardTokenKind::Close(b'('),
            '=' => BoardTokenKind::Equals,
            ':' => BoardTokenKind::Colon,
            '#' | '%' => BoardTokenKind::Comment,
            '/' if self.take_if(|c| c == '/' || c == '*').is_some() => BoardTokenKind::Comment,
            '\\' => return self.escape(),
            '<' if let Some((tag, length)) = html::tag(&self.text[start..]) => {
                self.at = start + length;
                return self.tag(tag);
            }
            '-' if self.next_is(|c| c.is_ascii_digit()) => self.word(first),
            '/' | '*' | '>' | '<' | '-' | '→' | '⇒' => BoardTokenKind::Marker,
            _ if is_quote(first) => return self.quoted(first),
            _ => self.word(first),
        })
    }

    fn escape(&mut self) -> Option<BoardTokenKind> {
        match self.take_if(|c| matches!(c, 'n' | 'r' | 't'))? {
            't' => None,
            _ => Some(BoardTokenKind::Escape),
        }
    }

    fn tag(&mut self, tag: Tag) -> Option<BoardTokenKind> {
        match tag {
            Tag::Inline => None,
            Tag::Break if self.is_in_table_row => None,
            Tag::Break => Some(BoardTokenKind::LineEnd),
            Tag::Cell if !html::cell_has_several_numbers(&self.text[self.at..]) => {
                self.is_in_table_row = true;
                Some(BoardTokenKind::Separator(TABLE_CELL))
            }
            Tag::Cell | Tag::Row => {
                self.is_in_table_row = false;
                Some(BoardTokenKind::LineEnd)
            }
        }
    }

    /// One word or number in quotes is that word or number, and two quotes together are nothing.
    fn quoted(&mut self, quote: char) -> Option<BoardTokenKind> {
        let mut ahead = self.clone();
        let inside = ahead.take_if(char::is_alphanumeric).map(|first| ahead.word(first));
        if ahead.take_if(|c| c == quote).is_none() {
            return Some(BoardTokenKind::Quote);
        }
        *self = ahead;
        inside
    }

    fn word(&mut self, first: char) -> BoardTokenKind {
        let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '!' | '?');
        if !is_in_word(first) {
            return BoardTokenKind::Word;
        }
        if let Some(digit) = first.to_digit(10)
            && !self.next_is(is_in_word)
        {
            return BoardTokenKind::Digit(digit as u8);
        }
        let mut word = String::from(first);
        loop {
            // NumPy saves a 9 as `9.000e+00`.
            let is_exponent = word.ends_with(['e', 'E']) && first.is_ascii_digit();
            let Some(c) = self.take_if(|c| is_in_word(c) || (c == '+' && is_exponent)) else {
                break;
            };
            word.push(c);
        }
        kind_of_word(&word)
    }
}

fn kind_of_word(word: &str) -> BoardTokenKind {
    let is_zeros = |text: &str| text.bytes().all(|byte| byte == b'0');
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "+0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    let is_whole_number = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && is_zeros(fraction)
        && exponent.strip_prefix('+').is_some_and(is_zeros);
    match whole.as_bytes() {
        _ if !is_whole_number => BoardTokenKind::Word,
        [digit] => BoardTokenKind::Digit(digit - b'0'),
        _ => BoardTokenKind::Number,
    }
}

impl Iterator for Lexer<'_> {
    type Item = BoardToken;

    fn next(&mut self) -> Option<BoardToken> {
        loop {
            let start = self.at;
            let Some((first, end)) = self.peek_at(start) else {
                self.at = self.text.len();
                return None;
            };
            self.at = end;
            if let Some(kind) = self.kind_after(first, start) {
                return Some(BoardToken::new(kind, start..self.at));
            }
        }
    }
}
