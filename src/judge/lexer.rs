//! Cuts a program into words and signs, well enough to tell its code from its strings and comments.

use crate::judge::SourceLanguage::{self, *};

pub const LINE_END: &str = "\n";

/// A piece of a program's text.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its first byte in the code.
    pub place: usize,
    pub kind: TokenKind,
}

/// What a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name, a keyword or a number.
    Word,
    /// An operator, a bracket or a line's end.
    Sign,
    /// A string, a character or a regular expression, with the bytes of its quotes.
    Quoted {
        opening: usize,
        closing: usize,
    },
    Comment,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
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

/// With the names of types and constants that are built in.
pub fn is_keyword(word: &str, language: SourceLanguage) -> bool {
    const SHARED: &str = "if else for while break continue return";
    let own = match language {
        Python => {
            "and as assert class def del elif except finally from global import in is lambda \
            nonlocal not or pass raise try with yield True False None"
        }
        C | Cpp => {
            "auto bool case char class const constexpr default define do double enum false float \
            goto include inline int long namespace new nullptr NULL operator private public short signed \
            sizeof static struct switch template this true typedef unsigned using void cin cout endl"
        }
        Java => {
            "boolean byte case catch char class default do double enum extends false final finally \
            float implements import instanceof int interface long new null package private protected \
            public short static super switch this throw throws true try var void"
        }
        JavaScript => {
            "async await case catch class const default do false finally function import in \
            let new null of switch this throw true try typeof undefined var Infinity"
        }
        Kotlin => {
            "class data do false fun import in null object override private this true until val var when"
        }
        Go => "bool case const false func import int nil package range struct switch true type var",
        Rust => {
            "as bool const enum false fn i32 i64 impl in let loop match mut pub struct true u32 use usize"
        }
    };
    SHARED.split(' ').chain(own.split_whitespace()).any(|keyword| keyword == word)
}

/// Spaces are left out, and so is a line's end where the statement must go on.
pub fn tokens(code: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut previous = LINE_END;
    let mut place = 0;
    while let Some(first) = code[place..].chars().next() {
        let rest = &code[place..];
        if first.is_whitespace() && (first != '\n' || ["=", ","].contains(&previous)) {
            place += first.len_utf8();
        } else if let Some(join) = ["\\\n", "\\\r\n"].iter().find(|&join| rest.starts_with(join)) {
            place += join.len();
        } else {
            let (kind, length) = comment(rest, language)
                .or_else(|| quoted(rest, previous, language))
                .unwrap_or_else(|| word_or_sign(rest, first));
            tokens.push(Token { text: &rest[..length], place, kind });
            if kind != TokenKind::Comment {
                previous = &rest[..length];
            }
            place += length;
        }
    }
    tokens
}

fn comment(rest: &str, language: SourceLanguage) -> Option<(TokenKind, usize)> {
    let length = if rest.starts_with(if language == Python { "#" } else { "//" }) {
        rest.find('\n').unwrap_or(rest.len())
    } else if language != Python && rest.starts_with("/*") {
        rest[2..].find("*/").map_or(rest.len(), |end| end + 4)
    } else {
        return None;
    };
    Some((TokenKind::Comment, length))
}

/// A quote that is never closed begins nothing: it may be an apostrophe in prose above the code.
fn quoted(rest: &str, previous: &str, language: SourceLanguage) -> Option<(TokenKind, usize)> {
    let expects_a_value = previous == "return" || "(,=:[!&|?{;\n".contains(previous);
    let quote = match language {
        Cpp if rest.starts_with("R\"(") => return raw_string(rest, "R\"(", ")\""),
        Rust if rest.starts_with("r#\"") => return raw_string(rest, "r#\"", "\"#"),
        Go if rest.starts_with('`') => return raw_string(rest, "`", "`"),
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
    let kind = TokenKind::Quoted { opening: quote.len(), closing: quote.len() };
    let mut letters = rest.char_indices().skip(quote.len());
    while let Some((place, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if rest[place..].starts_with(quote) {
            return Some((kind, place + quote.len()));
        } else if letter == '\n' && !spans_lines {
            break;
        }
    }
    None
}

fn is_a_character(rest: &str) -> bool {
    rest.starts_with("'\\") || rest.chars().nth(2) == Some('\'')
}

fn raw_string(rest: &str, opening: &str, closing: &str) -> Option<(TokenKind, usize)> {
    let inside = rest[opening.len()..].find(closing)?;
    let kind = TokenKind::Quoted { opening: opening.len(), closing: closing.len() };
    Some((kind, opening.len() + inside + closing.len()))
}

/// Only signs that could be taken for an assignment are kept together.
fn word_or_sign(rest: &str, first: char) -> (TokenKind, usize) {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
    if is_in_word(first) {
        return (TokenKind::Word, rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()));
    }
    let is_compound = "+-*/%&|^<>!=:".contains(first) && rest[1..].starts_with('=');
    let is_a_pair = ["=>", "->", "++", "--"].iter().any(|pair| rest.starts_with(pair));
    (TokenKind::Sign, if is_compound || is_a_pair { 2 } else { first.len_utf8() })
}
