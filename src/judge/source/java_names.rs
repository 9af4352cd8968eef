//! Java makes a file of each class and a folder of each package, and can name those only in the
//! system's code page. So such names are spelled in ASCII for it, and spelled back for the person.

use regex_lite::Captures;

use super::skeleton;
use crate::judge::{SourceLanguage, pattern::pattern};

const NAME: &str = r"(?:[\w$]|[^\x00-\x7f])+";

pub fn in_ascii(code: &str) -> String {
    let skeleton = skeleton::of(code, SourceLanguage::Java);
    let name = pattern(NAME);
    let declaration =
        pattern(&format!(r"\b(?:class|interface|enum|record|package)\s+({NAME}(?:\.{NAME})*)"));
    let declared: Vec<&str> = (declaration.captures_iter(&skeleton))
        .filter_map(|found| found.get(1))
        .flat_map(|path| path.as_str().split('.'))
        .filter(|name| !name.is_ascii())
        .collect();
    let uses = name.find_iter(&skeleton).filter(|found| declared.contains(&found.as_str()));
    skeleton::replace(code, uses, |name| name.chars().map(spelled).collect())
}

fn spelled(letter: char) -> String {
    if letter.is_ascii() { letter.into() } else { format!("_u{:04x}_", u32::from(letter)) }
}

pub fn as_written(text: &str) -> String {
    let letter = |found: &Captures| {
        let letter = u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32);
        letter.map_or_else(|| found[0].to_owned(), String::from)
    };
    pattern("_u([0-9a-f]{4,6})_").replace_all(text, letter).into_owned()
}
