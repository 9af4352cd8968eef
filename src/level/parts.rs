//! Finds the levels, packs and codes in a text, such as a chat's. What lies between is board text.

use std::{borrow::Cow, ops::Range};

use memchr::memmem;

use super::{ReadErrorKind, code, decode::is_line_break, error::SpannedError, pack, ron_lexer};

const FIELDS: [&str; 8] =
    ["version", "name", "author", "notes", "start_size", "shepherd", "rows", "levels"];
/// What a chat or a source file puts before each line of something that it quotes.
const QUOTE_MARKS: [char; 4] = ['>', '#', '/', '*'];
/// How many bytes may lie between `Level(` and its first field.
const FIRST_FIELD_WITHIN: usize = 400;

/// The three ways in which a level can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Text,
    Ron,
    Code,
}

/// Splits a text into the pieces that are written in each [`Form`].
pub struct Parts<'a> {
    text: &'a str,
    at: usize,
    /// The next of each kind, which is sought again only once it has been passed.
    ron: Option<Range<usize>>,
    code: Option<Range<usize>>,
}

impl<'a> Parts<'a> {
    pub fn of(text: &'a str, is_named_ron: bool) -> Self {
        let whole = Self { text, at: 0, ron: Some(0..text.len()), code: None };
        let opens_as_ron = ron_lexer::opens_as_ron(text);
        if opens_as_ron && is_named_ron {
            return whole;
        }
        let ron = if opens_as_ron { Some(0..end_of_ron(text, 0)) } else { next_ron(text, 0) };
        let code = next_code(text, 0);
        // The parser then says what is wrong with it.
        if is_named_ron && ron.is_none() && code.is_none() {
            return whole;
        }
        Self { text, at: 0, ron, code }
    }
}

impl Iterator for Parts<'_> {
    type Item = (Form, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let ron = self.ron.clone().map(|span| (Form::Ron, span));
        let code = self.code.clone().map(|span| (Form::Code, span));
        let part = match ron.into_iter().chain(code).min_by_key(|(_, span)| span.start) {
            Some((form, span)) if span.start == self.at => (form, span),
            Some((_, span)) => (Form::Text, self.at..span.start),
            None if self.at < self.text.len() => (Form::Text, self.at..self.text.len()),
            None => return None,
        };
        self.at = part.1.end;
        let is_passed = |span: &Range<usize>| span.start < self.at || span.is_empty();
        if self.ron.as_ref().is_some_and(is_passed) {
            self.ron = next_ron(self.text, self.at);
        }
        if self.code.as_ref().is_some_and(is_passed) {
            self.code = next_code(self.text, self.at);
        }
        Some(part)
    }
}

/// Whether the text is one level as RON, with nothing but comments around it.
pub fn is_one_level_file(text: &str) -> bool {
    ron_lexer::opens_as_ron(text)
        && !pack::is_pack(text)
        && ron_lexer::is_blank(&text[end_of_ron(text, 0)..])
}

pub fn mentions_a_code(text: &str) -> bool {
    text.contains(code::PREFIX)
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn next_code(text: &str, from: usize) -> Option<Range<usize>> {
    let mut at = from;
    loop {
        let start = at + memmem::find(&text.as_bytes()[at..], code::FAMILY.as_bytes())?;
        at = start + code::FAMILY.len();
        let Some((_, body)) = code::version_and_body(&text[start..]) else { continue };
        let length = body.find(|c| !is_in_word(c) && c != '-').unwrap_or(body.len());
        at = text.len() - body.len() + length;
        // A code has a capital, and a name such as `shark1-solution.py` is prose.
        if body[..length].contains(|c: char| c.is_ascii_uppercase()) {
            return Some(start..at);
        }
    }
}

fn next_ron(text: &str, from: usize) -> Option<Range<usize>> {
    let mut at = from;
    loop {
        let bracket = at + memchr::memchr(b'(', &text.as_bytes()[at..])?;
        at = bracket + 1;
        let before = &text[from..bracket];
        let inside = &text[at..];
        let name = ["Level", "Pack"].into_iter().find(|name| before.ends_with(name));
        let start = bracket - name.map_or(0, str::len);
        // A call, such as `solve(rows: ...)`.
        if text[..start].ends_with(is_in_word) {
            continue;
        }
        if name.is_some() && has_a_field(inside) {
            return Some(start..end_of_ron(text, start));
        }
        if opens_with_a_known_field(inside) {
            at = end_of_ron(text, start);
            if lists_rows(&text[start..at]) {
                return Some(start..at);
            }
        }
    }
}

/// `Level(easy)` is prose.
fn has_a_field(inside: &str) -> bool {
    let near = &inside.as_bytes()[..inside.len().min(FIRST_FIELD_WITHIN)];
    memchr::memchr2(b':', b')', near).is_some_and(|at| near[at] == b':')
}

fn opens_with_a_known_field(inside: &str) -> bool {
    let first = inside.trim_start_matches(|c: char| c.is_whitespace() || QUOTE_MARKS.contains(&c));
    FIELDS.iter().any(|field| first.strip_prefix(field).and_then(after_colon).is_some())
}

/// `(rows: 3, cols: 3)` is prose.
fn lists_rows(ron: &str) -> bool {
    let mut values = ron.split("rows").skip(1).filter_map(after_colon);
    values.any(|value| value.starts_with('['))
}

fn after_colon(text: &str) -> Option<&str> {
    Some(text.trim_start().strip_prefix(':')?.trim_start())
}

fn end_of_ron(text: &str, start: usize) -> usize {
    let end = ron_lexer::value_length(&text[start..]).map_or(text.len(), |length| start + length);
    // More fields after it mean a bracket too many, and the parser has to see that.
    let after = text[end..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    if opens_with_a_known_field(after) { text.len() } else { end }
}

/// The RON in that span, with spaces for the marks by which each of its lines is quoted.
pub fn unquoted(text: &str, span: Range<usize>) -> Cow<'_, str> {
    let is_lead = |c: char| c == ' ' || c == '\t' || QUOTE_MARKS.contains(&c);
    let before = &text[..span.start];
    let rest_of_line = before.trim_end_matches(is_lead);
    let marks = before[rest_of_line.len()..].trim();
    let ron = &text[span];
    if marks.is_empty() || !(rest_of_line.is_empty() || rest_of_line.ends_with(is_line_break)) {
        return ron.into();
    }
    let unquote = |line: &str| {
        if line.trim_start().starts_with(marks) {
            line.replacen(marks, &" ".repeat(marks.len()), 1)
        } else {
            line.to_owned()
        }
    };
    ron.split_inclusive('\n').map(unquote).collect::<String>().into()
}

/// Board text starts at size 2. A text that says otherwise is a level in some form that was not
/// recognised, and reading its rows alone would give a wrong answer.
pub fn refuse_stray_start_size(text: &str) -> Result<(), SpannedError> {
    const FIELD: &str = "start_size";
    for start in memmem::find_iter(text.as_bytes(), FIELD) {
        let end = start + FIELD.len();
        let value =
            after_colon(text[end..].trim_start_matches(['"', '\'', '\\'])).unwrap_or_default();
        let digits = value.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        if !["", "2"].contains(&digits) {
            return Err(ReadErrorKind::StrayStartSize.at(start..end));
        }
    }
    Ok(())
}
