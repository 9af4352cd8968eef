//! Undoes what editors and web pages do to code.

use crate::tutor::pattern::pattern;

pub fn plain_characters(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        '\r' => Some('\n'),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// Takes away a margin that all lines share, and the `coding:` line, which decoding made untrue.
pub fn python(code: &str) -> String {
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
    let first = code.lines().find(is_code).unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let is_shared = code.lines().filter(is_code).all(|line| line.starts_with(margin));
    let coding = pattern(r"^\s*#.*coding[:=]");
    let mut tidied = String::new();
    for (index, line) in code.split_inclusive('\n').enumerate() {
        if index < 2 && coding.is_match(line) {
            tidied.push_str("#\n");
        } else {
            tidied.push_str(line.strip_prefix(margin).filter(|_| is_shared).unwrap_or(line));
        }
    }
    tidied
}
