//! Code with its comments and the insides of its strings blanked, so that a search finds only code.

use crate::judge::{
    SourceLanguage,
    lexer::{Token, TokenKind, tokens},
};

/// Every byte and line break keeps its place, and the quotes stay.
pub fn of(code: &str, language: SourceLanguage) -> String {
    let mut skeleton = String::with_capacity(code.len());
    for Token { text, place, kind } in tokens(code, language) {
        let hidden = match kind {
            TokenKind::Comment => place..place + text.len(),
            TokenKind::Quoted { opening, closing } => place + opening..place + text.len() - closing,
            TokenKind::Word | TokenKind::Sign => continue,
        };
        skeleton.push_str(&code[skeleton.len()..hidden.start]);
        skeleton.extend(blanked(&code[hidden]));
    }
    skeleton.push_str(&code[skeleton.len()..]);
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
