//! Undoes what editors and web pages do to code.

use crate::judge::{SourceLanguage, pattern::pattern};

pub fn line_feeds(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Once the file has been decoded, that line is untrue.
pub fn without_coding_line(python: &str) -> String {
    let coding = pattern(r"^\s*#.*coding[:=]");
    let lines = python.split_inclusive('\n').enumerate();
    lines
        .map(|(index, line)| if index < 2 && coding.is_match(line) { "#\n" } else { line })
        .collect()
}

/// With plain spaces, no invisible characters, and in Python no margin that all lines share.
pub fn plain_spacing(code: &str, language: SourceLanguage) -> String {
    let plain = |letter: char| match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    };
    let code: String = code.chars().filter_map(plain).collect();
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
    let first = code.lines().find(is_code).unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let is_shared = code.lines().filter(is_code).all(|line| line.starts_with(margin));
    if language != SourceLanguage::Python || !is_shared {
        return code;
    }
    code.split_inclusive('\n').map(|line| line.strip_prefix(margin).unwrap_or(line)).collect()
}
