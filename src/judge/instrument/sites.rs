//! Finds the places in code that set a cell to a fixed mark, as `sea[row][col] = 0` does.

use std::ops::Range;

use crate::judge::{
    SourceLanguage::{self, *},
    lexer::{LINE_END, Token, TokenKind, tokens},
};

const MARKS: [&str; 15] = [
    "0", "9", "-1", "1", "'0'", "\"0\"", "'9'", "\"9\"", "true", "True", "false", "False", "None",
    "null", "nullptr",
];
/// After these a bracket opens a list or a pattern, and no index.
const KEYWORDS: [&str; 7] = ["let", "const", "var", "auto", "else", "return", "in"];
/// No statement that marks a cell is longer. It keeps the work on a huge file linear.
const MOST_TOKENS: usize = 200;

/// A statement that writes to a grid, such as `board[r][c] = 0`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// The bytes of its two indices, or of its only one.
    pub indices: Vec<Range<usize>>,
    /// As in `sea=0`. Sites that agree in it may be branches of one piece of work.
    pub purpose: String,
}

impl Site {
    /// From 1.
    pub fn line(&self, code: &str) -> usize {
        code[..self.indices[0].start].matches('\n').count() + 1
    }
}

pub fn sites(code: &str, language: SourceLanguage) -> Vec<Site> {
    let mut tokens = tokens(code, language);
    tokens.retain(|token| token.kind != TokenKind::Comment);
    let starts =
        (0..tokens.len()).map(|start| &tokens[start..tokens.len().min(start + MOST_TOKENS)]);
    starts.filter_map(|tokens| site_at_start(tokens, language)).collect()
}

fn site_at_start(tokens: &[Token], language: SourceLanguage) -> Option<Site> {
    let (array, mut rest) = tokens.split_first()?;
    if !(array.is_word() || array.text == ")") || array.is_any(&KEYWORDS) {
        return None;
    }
    let mut groups = Vec::new();
    while rest.first()?.text == "[" {
        let (group, after) = split_group(rest)?;
        groups.push(group);
        rest = after;
    }
    // In `sea[row][col][0]` the last index picks a field, as `.size` would.
    while groups.last().is_some_and(|group| is_fixed(group)) {
        groups.pop();
    }
    let groups = &groups[groups.len().saturating_sub(2)..];
    // One pair of brackets after `if (fed)` is a pattern, as in `[size, eaten] = [3, 0]`.
    let fewest = if array.is_word() { 1 } else { 2 };
    if groups.len() < fewest || !groups.iter().all(|group| is_one_value(group, language)) {
        return None;
    }
    let mark = mark_in(after_assignment(rest, language)?)?;
    let indices = groups.iter().map(|group| group[0].place + 1..group[group.len() - 1].place);
    Some(Site { indices: indices.collect(), purpose: format!("{}={mark}", array.text) })
}

/// The first token, with all up to its partner if it is an opening bracket, and then the rest.
fn split_group<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<(&'a [Token<'b>], &'a [Token<'b>])> {
    let mut depth = 0;
    for (place, token) in tokens.iter().enumerate() {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        if depth <= 0 {
            return Some(tokens.split_at(place + 1));
        }
    }
    None
}

fn is_fixed(group: &[Token]) -> bool {
    matches!(group, [_, only, _] if only.text.starts_with(|first: char| {
        first.is_ascii_digit() || first == '"' || first == '\''
    }))
}

/// Whether what is between the brackets can be passed to a function: a slice cannot.
fn is_one_value(group: &[Token], language: SourceLanguage) -> bool {
    let inside = &group[1..group.len() - 1];
    let is_slice = language == Python && inside.iter().any(|token| token.text == ":");
    inside.first().is_some_and(|first| first.text != "{") && !is_slice
}

/// What follows the `=`, if `tokens` come after one of its targets.
fn after_assignment<'a>(
    mut tokens: &'a [Token<'a>],
    language: SourceLanguage,
) -> Option<&'a [Token<'a>]> {
    while let [dot, _member, rest @ ..] = tokens
        && dot.is_any(&[".", "->"])
    {
        tokens = rest;
    }
    if matches!(language, Python | JavaScript | Go | Rust) {
        if tokens.first()?.text == "," {
            while tokens.first().is_some_and(|next| next.is_word() || next.is_any(&[",", ".", "["]))
            {
                tokens = split_group(tokens)?.1;
            }
        }
        // As in `[sea[a][b], sea[c][d]] = [0, 9]`.
        if tokens.first()?.closes() {
            tokens = &tokens[1..];
        }
    }
    let (sign, values) = tokens.split_first()?;
    (sign.text == "=").then_some(values)
}

/// The first mark among the values of an assignment, which may be chained or a tuple.
fn mark_in(mut tokens: &[Token]) -> Option<String> {
    if tokens.first()?.is_any(&["(", "["]) {
        tokens = &tokens[1..];
    }
    let mut value = String::new();
    loop {
        let next = tokens.first();
        let is_last =
            next.is_none_or(|next| next.closes() || next.is_any(&[";", LINE_END, "else"]));
        let (group, rest) = split_group(tokens).unwrap_or_default();
        if is_last || group.is_empty() {
            return is_mark(&value).then_some(value);
        }
        match group[0].text {
            "," if is_mark(&value) => return Some(value),
            "," | "=" => value.clear(),
            text => value.push_str(text),
        }
        tokens = rest;
    }
}

/// A constant counts too, as `EMPTY` and `Cell.WATER` do.
fn is_mark(value: &str) -> bool {
    let name = value.rsplit(['.', ':']).next().unwrap_or_default();
    let is_constant =
        name.len() > 1 && name.chars().all(|letter| letter.is_ascii_uppercase() || letter == '_');
    is_constant || MARKS.contains(&value)
}
