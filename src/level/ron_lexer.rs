//! Just enough of RON's syntax to tell code from strings and comments, even in a file that does
//! not parse.

use std::{borrow::Cow, ops::Range};

use super::decode::{is_line_break, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RonToken {
    Word,
    Text,
    Comment,
    Space,
    Mark(char),
}

fn tokens(text: &str) -> impl Iterator<Item = (RonToken, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (token, length) = first_token(&text[at..])?;
        at += length;
        Some((token, at - length..at))
    })
}

fn first_token(text: &str) -> Option<(RonToken, usize)> {
    let first = text.chars().next()?;
    let is_word = |c: char| plain(c).is_some_and(|c| c.is_alphanumeric() || c == '_');
    let is_space = |c: char| plain(c).is_none_or(char::is_whitespace);
    let (token, length) = if text.starts_with("//") {
        (RonToken::Comment, text.find(is_line_break))
    } else if text.starts_with("/*") {
        (RonToken::Comment, block_comment_length(text))
    } else if first == '"' {
        (RonToken::Text, string_length(text))
    } else if let Some(hashes) = raw_string_hashes(text) {
        let open = hashes.len() + 2;
        let close = format!("\"{hashes}");
        (RonToken::Text, text[open..].find(&close).map(|end| open + end + close.len()))
    } else if is_word(first) {
        (RonToken::Word, text.find(|c| !is_word(c)))
    } else if is_space(first) {
        (RonToken::Space, text.find(|c| !is_space(c)))
    } else {
        (RonToken::Mark(plain(first)?), Some(first.len_utf8()))
    };
    Some((token, length.unwrap_or(text.len())))
}

fn block_comment_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut at = 0;
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
}

fn string_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn raw_string_hashes(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('r')?;
    let (hashes, after) = rest.split_at(rest.find(|c| c != '#')?);
    after.starts_with('"').then_some(hashes)
}

/// The tokens that the value is made of: no comments, spaces, or attributes such as `#![enable(…)]`.
fn code(text: &str) -> impl Iterator<Item = (RonToken, Range<usize>)> {
    let mut code = tokens(text)
        .filter(|(token, _)| !matches!(token, RonToken::Comment | RonToken::Space))
        .peekable();
    while code.next_if(|(_, span)| text[span.start..].starts_with("#![")).is_some() {
        while code.next().is_some_and(|(token, _)| token != RonToken::Mark(']')) {}
    }
    code
}

pub fn is_blank(text: &str) -> bool {
    code(text).next().is_none()
}

/// The word before the opening bracket, if there is one.
pub fn struct_name(text: &str) -> Option<&str> {
    code(text).next().filter(|(token, _)| *token == RonToken::Word).map(|(_, span)| &text[span])
}

/// Whether the text opens with `Level(` or `Pack(`, or with `(` and a field name.
pub fn opens_as_ron(text: &str) -> bool {
    let opening: Vec<_> = code(text).take(3).map(|(token, span)| (token, &text[span])).collect();
    match opening[..] {
        [(_, "Level" | "Pack"), (RonToken::Mark('('), _), ..] => true,
        [(RonToken::Mark('('), _), (RonToken::Word, field), (RonToken::Mark(':'), _)] => {
            // Not a link in brackets.
            field.starts_with(|c: char| c.is_ascii_alphabetic()) && !field.starts_with("http")
        }
        _ => false,
    }
}

pub fn has_comments(text: &str) -> bool {
    tokens(text).any(|(token, _)| token == RonToken::Comment)
}

/// Each token of code, with how many brackets are open around it.
fn nested(text: &str) -> impl Iterator<Item = (RonToken, Range<usize>, i32)> {
    code(text).scan(0, |depth, (token, span)| {
        match token {
            RonToken::Mark('(' | '[' | '{') => *depth += 1,
            RonToken::Mark(')' | ']' | '}') => *depth -= 1,
            _ => {}
        }
        Some((token, span, *depth))
    })
}

/// The bytes up to and with the bracket that closes the first one.
pub fn value_length(text: &str) -> Option<usize> {
    let mut tokens = nested(text);
    tokens
        .find(|&(token, _, depth)| token == RonToken::Mark(')') && depth <= 0)
        .map(|(_, span, _)| span.end)
}

/// The first token of an outermost field's value.
pub fn field_value(text: &str, field: &str) -> Option<Range<usize>> {
    // Most of a long file lies past the last place where the word could be.
    let last = memchr::memmem::rfind(text.as_bytes(), field.as_bytes())?;
    let mut tokens = nested(text);
    while let Some((_, span, depth)) = tokens.next()
        && span.start <= last
    {
        if depth == 1 && &text[span] == field {
            let _colon = tokens.next()?;
            let (_, value, _) = tokens.next()?;
            return Some(value);
        }
    }
    None
}

/// How many values the longest list at that depth of brackets has, counting no further than `most`.
pub fn longest_list(text: &str, list_depth: i32, most: usize) -> usize {
    /// No file of ours goes deeper, and the parser refuses one that does.
    const DEEPEST: i32 = 4;
    let mut longest = 0;
    let mut commas = 0;
    for (token, _, depth) in nested(text) {
        if depth < list_depth {
            commas = 0;
        } else if token == RonToken::Mark(',') && depth == list_depth {
            commas += 1;
        } else if token != RonToken::Mark('[') {
            longest = longest.max(commas + 1);
        }
        if longest == most || depth > DEEPEST {
            break;
        }
    }
    longest
}

/// Makes the code plain and every line end in LF, so that the parser takes it. Strings keep
/// their characters, because they are the user's text.
pub fn tidy(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(['\r', '\u{1a}']) {
        return text;
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut tidied = String::with_capacity(text.len());
    for (token, span) in tokens(&text) {
        match token {
            RonToken::Text | RonToken::Comment => tidied.push_str(&text[span]),
            _ => tidied.extend(text[span].chars().filter_map(plain)),
        }
    }
    tidied.into()
}
