//! Cuts code into words and signs, well enough to tell it from its strings and comments.

use crate::tutor::{
    SourceLanguage::{self, *},
    source::comment_length,
};

pub const LINE_END: &str = "\n";

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its first byte in the code.
    pub place: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.chars().all(is_in_word)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&self.text)
    }

    pub fn opens(&self) -> bool {
        self.is_any(&["(", "[", "{"])
    }

    pub fn closes(&self) -> bool {
        self.is_any(&[")", "]", "}"])
    }
}

/// A string is one token. Comments are left out, and so is a line's end where more must follow.
pub fn tokens(code: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut place = 0;
    while let Some(first) = code[place..].chars().next() {
        let rest = &code[place..];
        let previous = tokens.last().map_or(LINE_END, |token| token.text);
        let is_blank = first.is_whitespace() && (first != '\n' || ["=", ","].contains(&previous));
        if is_blank {
            place += first.len_utf8();
        } else if let Some(length) = unread_length(rest, language) {
            place += length;
        } else {
            let length = quoted_length(rest, previous, language)
                .unwrap_or_else(|| plain_length(rest, first));
            tokens.push(Token { text: &rest[..length], place });
            place += length;
        }
    }
    tokens
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// Of a comment, or of a backslash that joins two lines.
fn unread_length(rest: &str, language: SourceLanguage) -> Option<usize> {
    let join = || ["\\\n", "\\\r\n"].into_iter().find(|&join| rest.starts_with(join));
    comment_length(rest, language).or_else(|| join().map(str::len))
}

/// Of a string, a character or a regular expression.
fn quoted_length(rest: &str, previous: &str, language: SourceLanguage) -> Option<usize> {
    let expects_a_value = previous == "return" || "(,=:[!&|?{;\n".contains(previous);
    let quote = match language {
        Cpp if rest.starts_with("R\"(") => return Some(length_up_to(rest, 3, ")\"")),
        Rust if rest.starts_with("r#\"") => return Some(length_up_to(rest, 3, "\"#")),
        Go if rest.starts_with('`') => return Some(length_up_to(rest, 1, "`")),
        Python | Java | Kotlin if rest.starts_with("\"\"\"") => "\"\"\"",
        Python if rest.starts_with("'''") => "'''",
        Python | JavaScript if rest.starts_with('\'') => "'",
        JavaScript if rest.starts_with('`') => "`",
        JavaScript if rest.starts_with('/') && expects_a_value => "/",
        _ if rest.starts_with('"') => "\"",
        // Any other apostrophe begins a lifetime, or parts the digits of a number.
        _ if rest.starts_with('\'') && is_a_character(rest) => "'",
        _ => return None,
    };
    let spans_lines = quote.len() > 1 || quote == "`" || language == Rust;
    let mut letters = rest.char_indices().skip(quote.len());
    while let Some((place, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if rest[place..].starts_with(quote) {
            return Some(place + quote.len());
        } else if letter == '\n' && !spans_lines {
            return Some(place);
        }
    }
    Some(rest.len())
}

fn is_a_character(rest: &str) -> bool {
    rest.starts_with("'\\") || rest.chars().nth(2) == Some('\'')
}

fn length_up_to(rest: &str, opening: usize, closing: &str) -> usize {
    rest[opening..].find(closing).map_or(rest.len(), |place| opening + place + closing.len())
}

/// Of a word or a sign. Only signs that could be taken for an assignment are kept together.
fn plain_length(rest: &str, first: char) -> usize {
    if is_in_word(first) {
        return rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
    }
    let is_compound = "+-*/%&|^<>!=:".contains(first) && rest[1..].starts_with('=');
    if is_compound || rest.starts_with("=>") || rest.starts_with("->") {
        2
    } else {
        first.len_utf8()
    }
}
