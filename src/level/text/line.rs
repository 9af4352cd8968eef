//! Tells what one line of board text is: numbers, prose, or nothing.

use std::ops::Range;

use crate::level::decode::{is_line_break, plain};

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Where each line is, without its line break. CRLF gives an empty line between its two halves.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> + Clone {
    std::iter::successors(span_from(text, 0), |line| span_from(text, next_start(text, line)))
}

pub fn span_from(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
    Some(start..start + length(rest))
}

pub fn next_start(text: &str, line: &Range<usize>) -> usize {
    text.ceil_char_boundary(line.end + 1)
}

/// The bytes before the first line break. Blocks of plain ASCII are skipped whole, for speed.
fn length(text: &str) -> usize {
    const BLOCK: usize = 32;
    let is_ordinary =
        |all: bool, byte: &u8| all & ((b' '..=b'~').contains(byte) | (*byte == b'\t'));
    let blocks = text.as_bytes().as_chunks::<BLOCK>().0.iter();
    let skipped = BLOCK * blocks.take_while(|block| block.iter().fold(true, is_ordinary)).count();
    text[skipped..].find(is_line_break).map_or(text.len(), |at| skipped + at)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Digits, with a minus sign or a fraction of zeros if they have one.
    Number,
    Word,
    Open,
    Close,
    /// What may stand between a row and its answer, or in front of a row in a comment.
    Marker,
    Equals,
    Colon,
}

/// The tokens of `line`. Separators give none.
pub fn tokens(line: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut chars = line.char_indices().filter_map(|(at, c)| Some((at, plain(c)?))).peekable();
    let is_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '!' | '?');
    std::iter::from_fn(move || {
        loop {
            let (start, first) = chars.next()?;
            let next = chars.peek().map_or(' ', |&(_, c)| c);
            let mut token = match first {
                ' ' | '\n' | ',' | ';' | '|' | '"' | '\'' | '`' | '+' | '、' | '\\' => continue,
                '[' | '{' | '(' => Token::Open,
                ']' | '}' | ')' => Token::Close,
                '=' => Token::Equals,
                ':' => Token::Colon,
                '0'..='9' => Token::Number,
                '-' if next.is_ascii_digit() => Token::Number,
                '#' | '/' | '*' | '>' | '<' | '%' | '-' | '→' | '⇒' => Token::Marker,
                _ => Token::Word,
            };
            let mut last = start;
            let mut in_fraction = false;
            while matches!(token, Token::Number | Token::Word)
                && let Some((at, c)) = chars.next_if(|&(_, c)| is_word(c))
            {
                match c {
                    '.' if !in_fraction => in_fraction = true,
                    '0' => {}
                    '1'..='9' if !in_fraction => {}
                    _ => token = Token::Word,
                }
                last = at;
            }
            return Some((token, start..line.ceil_char_boundary(last + 1)));
        }
    })
}

/// The digits of a [`Token::Number`] before any point. A minus sign comes out as 255.
pub fn digits(number: &str) -> impl Iterator<Item = u8> {
    let whole = number.chars().filter_map(plain).take_while(|&c| c != '.');
    whole.map(|c| c.to_digit(10).map_or(u8::MAX, |digit| digit as u8))
}

/// The value of a [`Token::Number`]. One that is absurd or negative comes out as `u64::MAX`.
pub fn value(number: &str) -> u64 {
    let add = |sum: u64, digit: u8| match digit {
        0..=9 => sum.checked_mul(10)?.checked_add(digit.into()),
        _ => None,
    };
    digits(number).try_fold(0, add).unwrap_or(u64::MAX)
}

/// Whether a [`Token::Number`] is the shark, or a row run together that has it.
pub fn has_shark(number: &str) -> bool {
    let sharks = digits(number).filter(|&digit| digit == 9).count();
    sharks == 1 && digits(number).count() != 2
}

/// Whether so many numbers could be all the cells of a board, with or without its size.
pub fn is_flat_board(numbers: usize) -> bool {
    numbers - numbers.isqrt().pow(2) <= 1
}

/// Whether the text is single digits with single spaces between. Nearly every row is, and this
/// test is many times faster than taking it apart.
pub fn is_plain_row(text: &str) -> bool {
    let (pairs, last) = text.as_bytes().as_chunks::<2>();
    let fits = |all: bool, &[digit, gap]: &[u8; 2]| all & digit.is_ascii_digit() & (gap == b' ');
    matches!(last, [b'0'..=b'9']) && pairs.iter().fold(true, fits)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// No numbers and no words: empty, a rule, a fence, a closing bracket.
    Blank,
    Prose {
        answer: Option<u64>,
    },
    /// `body` holds numbers, separators and brackets only.
    Numbers {
        body: Range<usize>,
        answer: Option<u64>,
    },
}

pub fn classify(line: &str) -> Line {
    let mut body: Option<Range<usize>> = None;
    let mut bracketed = false;
    for (token, span) in tokens(line) {
        match token {
            // `1.` numbers a list, except in brackets, where NumPy prints it.
            Token::Number if !bracketed && line[span.clone()].ends_with('.') => return prose(line),
            Token::Number => body = Some(body.map_or(span.start, |body| body.start)..span.end),
            Token::Open => bracketed = true,
            Token::Marker | Token::Equals if body.is_some() => {
                let answer = only_number(&line[span.end..]).or(named_answer(&line[span.end..]));
                return match body {
                    // `0 = water` and `9 - shark` are a legend's lines, and `1/2/3` is no number.
                    Some(body) if is_legend(line, &body, span) => Line::Prose { answer: None },
                    body => body.map_or(Line::Blank, |body| Line::Numbers { body, answer }),
                };
            }
            Token::Word | Token::Colon => return prose(line),
            Token::Close | Token::Marker | Token::Equals => {}
        }
    }
    body.map_or(Line::Blank, |body| Line::Numbers { body, answer: None })
}

fn is_legend(line: &str, body: &Range<usize>, marker: Range<usize>) -> bool {
    let after = |wanted| tokens(&line[marker.end..]).filter(move |(token, _)| *token == wanted);
    let is_comment = line[marker.clone()].starts_with(['#', '/', '%']);
    let is_lone = tokens(&line[body.clone()]).nth(1).is_none();
    if after(Token::Word).next().is_none() {
        return is_lone && after(Token::Number).nth(1).is_some();
    }
    !is_comment && (is_lone || named_answer(line).is_none())
}

fn prose(line: &str) -> Line {
    Line::Prose { answer: named_answer(line) }
}

fn only_number(text: &str) -> Option<u64> {
    let mut meant = tokens(text).filter(|(token, _)| matches!(token, Token::Number | Token::Word));
    match (meant.next()?, meant.next()) {
        ((Token::Number, span), None) => Some(value(&text[span])),
        _ => None,
    }
}

/// The number in `answer: 67` or `정답 67`. `Output 1` is a heading, so that word needs its colon.
fn named_answer(line: &str) -> Option<u64> {
    const ALWAYS: [&str; 5] = ["answer", "ans", "expected", "답", "정답"];
    const WITH_COLON: [&str; 4] = ["output", "result", "출력", "결과"];
    let (_, last_word) = tokens(line).filter(|(token, _)| *token == Token::Word).last()?;
    let word = line[last_word.clone()].to_lowercase();
    let rest = &line[last_word.end..];
    let marked = tokens(rest).next()?.0 != Token::Number;
    let names_it = ALWAYS.contains(&&*word) || (marked && WITH_COLON.contains(&&*word));
    only_number(rest).filter(|_| names_it)
}

/// The odd one out in a line that would be a row of `width` cells but for it.
pub fn stray_cell(line: &str, width: usize) -> Option<Range<usize>> {
    let cells = || tokens(line).filter(|(token, _)| matches!(token, Token::Number | Token::Word));
    let (_, odd) = cells().find(|(token, _)| *token == Token::Word)?;
    let numbers = cells().filter(|(token, _)| *token == Token::Number).count();
    if cells().count() == width && numbers * 2 >= width {
        return Some(odd);
    }
    let word = &line[odd.clone()];
    let (at, c) = word.char_indices().find(|(_, c)| !c.is_numeric())?;
    let run_together = cells().count() == 1
        && word.chars().count() == width
        && word.matches(char::is_numeric).count() * 2 >= width;
    run_together.then(|| odd.start + at..odd.start + at + c.len_utf8())
}
