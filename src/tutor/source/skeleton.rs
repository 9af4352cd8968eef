//! Code with its comments and the insides of its strings blanked, so that a search finds only code.

use crate::tutor::SourceLanguage::{self, *};

/// Every byte and line break keeps its place, and the quotes stay.
pub fn of(code: &str, language: SourceLanguage) -> String {
    let mut skeleton = String::with_capacity(code.len());
    let mut rest = code;
    while let Some(next) = rest.chars().next() {
        if let Some(length) = comment_length(rest, language) {
            skeleton.extend(blanked(&rest[..length]));
        } else if let Some((quote, inside)) = string(rest, language) {
            skeleton.push_str(quote);
            skeleton.extend(blanked(inside));
            skeleton.push_str(quote);
        } else {
            skeleton.push(next);
        }
        rest = &code[skeleton.len()..];
    }
    skeleton
}

pub fn blanked(text: &str) -> impl Iterator<Item = char> {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })
}

/// The code with something else at each place that was `found` in its skeleton.
pub fn replace<'a>(
    code: &str,
    found: impl Iterator<Item = regex_lite::Match<'a>>,
    by: impl Fn(&str) -> String,
) -> String {
    let mut changed = String::new();
    let mut copied = 0;
    for place in found {
        changed.push_str(&code[copied..place.start()]);
        changed.push_str(&by(place.as_str()));
        copied = place.end();
    }
    changed + &code[copied..]
}

pub fn comment_length(text: &str, language: SourceLanguage) -> Option<usize> {
    if text.starts_with(if language == Python { "#" } else { "//" }) {
        Some(text.find('\n').unwrap_or(text.len()))
    } else if language != Python && text.starts_with("/*") {
        Some(text[2..].find("*/").map_or(text.len(), |end| end + 4))
    } else {
        None
    }
}

/// The quote and the inside of the string that the text starts with, if that is ever closed.
fn string(text: &str, language: SourceLanguage) -> Option<(&'static str, &str)> {
    let quotes: &[&str] = match language {
        Python => &["\"\"\"", "'''", "\"", "'"],
        Java | Kotlin => &["\"\"\"", "\"", "'"],
        JavaScript | Go => &["`", "\"", "'"],
        C | Cpp | Rust => &["\"", "'"],
    };
    let quote = *quotes.iter().find(|quote| text.starts_with(**quote))?;
    let inside = &text[quote.len()..];
    let is_one_line = quote == "'" || (quote == "\"" && language != Rust);
    // A longer one is a lifetime, or a mark between digits.
    let is_a_character = quote == "'" && !matches!(language, Python | JavaScript);
    let mut is_escaped = false;
    for (place, next) in inside.char_indices() {
        if !is_escaped && inside[place..].starts_with(quote) {
            return Some((quote, &inside[..place]));
        }
        let is_too_long = is_a_character && place > 0 && !inside.starts_with('\\');
        if is_too_long || (is_one_line && next == '\n' && !is_escaped) {
            break;
        }
        is_escaped = !is_escaped && next == '\\' && (language, quote) != (Go, "`");
    }
    None
}

/// The place of the bracket that closes the one just before `start`.
pub fn closing(skeleton: &str, start: usize) -> Option<usize> {
    outermost(skeleton, start, b")]}")
}

/// The place of the first of those marks from `start` on that is in no further bracket.
pub fn outermost(skeleton: &str, start: usize, marks: &[u8]) -> Option<usize> {
    let mut depth = 0;
    for (place, byte) in skeleton.bytes().enumerate().skip(start) {
        match byte {
            _ if depth == 0 && marks.contains(&byte) => return Some(place),
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}
