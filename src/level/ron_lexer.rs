//! Just enough of RON's syntax to tell code from strings and comments, even in a file that does
//! not parse.

use std::{borrow::Cow, ops::Range};

use super::decode::{is_line_break, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Word,
    Text,
    Comment,
    Space,
    Mark(char),
}

fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (token, length) = first_token(&text[at..])?;
        at += length;
        Some((token, at - length..at))
    })
}

fn first_token(text: &str) -> Option<(Token, usize)> {
    let first = text.chars().next()?;
    let is_word = |c: char| plain(c).is_some_and(|c| c.is_alphanumeric() || c == '_');
    let is_space = |c: char| plain(c).is_none_or(char::is_whitespace);
    let (token, length) = if text.starts_with("//") {
        (Token::Comment, text.find(is_line_break))
    } else if text.starts_with("/*") {
        (Token::Comment, block_comment_length(text))
    } else if first == '"' {
        (Token::Text, string_length(text))
    } else if let Some(hashes) = raw_string_hashes(text) {
        let open = hashes.len() + 2;
        let close = format!("\"{hashes}");
        (Token::Text, text[open..].find(&close).map(|end| open + end + close.len()))
    } else if is_word(first) {
        (Token::Word, text.find(|c| !is_word(c)))
    } else if is_space(first) {
        (Token::Space, text.find(|c| !is_space(c)))
    } else {
        (Token::Mark(plain(first)?), Some(first.len_utf8()))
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

fn code(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    tokens(text).filter(|(token, _)| !matches!(token, Token::Comment | Token::Space))
}

/// Whether the text opens with `Level(`, or with `(` and a field name.
pub fn opens_a_level(text: &str) -> bool {
    let opening: Vec<_> = code(text).take(3).map(|(token, span)| (token, &text[span])).collect();
    match opening[..] {
        [(_, "Level"), (Token::Mark('('), _), ..] => true,
        [(Token::Mark('('), _), (Token::Word, field), (Token::Mark(':'), _)] => {
            field.starts_with(|c: char| c.is_ascii_alphabetic())
        }
        _ => false,
    }
}

pub fn has_comments(text: &str) -> bool {
    tokens(text).any(|(token, _)| token == Token::Comment)
}

/// Each token of code, with how many brackets are open around it.
fn nested(text: &str) -> impl Iterator<Item = (Token, Range<usize>, i32)> {
    code(text).scan(0, |depth, (token, span)| {
        match token {
            Token::Mark('(' | '[' | '{') => *depth += 1,
            Token::Mark(')' | ']' | '}') => *depth -= 1,
            _ => {}
        }
        Some((token, span, *depth))
    })
}

/// The value of the outermost `version` field, as it is written.
pub fn version(text: &str) -> Option<Range<usize>> {
    const FIELD: &str = "version";
    // Most of a long file lies past the last place where the word could be.
    let last = text.rmatch_indices(FIELD).next()?.0;
    let mut tokens = nested(text);
    while let Some((_, span, depth)) = tokens.next()
        && span.start <= last
    {
        if depth == 1 && &text[span] == FIELD {
            let _colon = tokens.next()?;
            let (_, value, _) = tokens.next()?;
            return Some(value);
        }
    }
    None
}

/// How many values are listed in the file's fields, counting no further than `most`.
pub fn listed_values(text: &str, most: usize) -> usize {
    let shallow = nested(text).take_while(|&(.., depth)| depth <= 2);
    shallow
        .filter(|&(token, _, depth)| matches!(token, Token::Text | Token::Word) && depth == 2)
        .take(most)
        .count()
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
            Token::Text | Token::Comment => tidied.push_str(&text[span]),
            _ => tidied.extend(text[span].chars().filter_map(plain)),
        }
    }
    tidied.into()
}
