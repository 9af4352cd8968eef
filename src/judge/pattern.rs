//! Regular expressions for one use each: a check reads one source and one message.

use regex_lite::Regex;

/// `^` and `$` are those of a line.
pub fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?m){text}")).expect("our patterns are valid")
}

/// The first group that took part in the first match.
pub fn captured<'a>(wanted: &str, text: &'a str) -> Option<&'a str> {
    Some(pattern(wanted).captures(text)?.iter().skip(1).flatten().next()?.as_str())
}
