//! Which lines of C and C++ a judge compiles.

use super::skeleton::blanked;
use crate::tutor::SourceLanguage;

/// One `#if`, with its `#elif`s and `#else`.
struct Choice {
    is_on: bool,
    is_settled: bool,
}

/// Blanks the lines of a skeleton that conditions leave out.
pub fn as_on_a_judge(skeleton: &str, language: SourceLanguage) -> String {
    if !matches!(language, SourceLanguage::C | SourceLanguage::Cpp) {
        return skeleton.into();
    }
    let mut defined = vec!["ONLINE_JUDGE", "BOJ", "__linux__", "__GNUC__"];
    let mut choices: Vec<Choice> = Vec::new();
    let mut kept = String::new();
    for line in skeleton.split_inclusive('\n') {
        let is_on = choices.iter().all(|choice| choice.is_on);
        if is_on {
            kept.push_str(line);
        } else {
            kept.extend(blanked(line));
        }
        let directive = line.trim().strip_prefix('#').unwrap_or_default().trim();
        let end = directive.find(|letter: char| !letter.is_alphabetic());
        let (word, rest) = directive.split_at(end.unwrap_or(directive.len()));
        match word {
            "define" if is_on => {
                let mut words = rest.split_whitespace();
                let name = words.next();
                defined.extend(name.filter(|_| words.next() != Some("0")));
            }
            "if" | "ifdef" | "ifndef" => {
                let is_on = holds(rest, &defined) != (word == "ifndef");
                choices.push(Choice { is_on, is_settled: is_on });
            }
            "elif" | "else" if let Some(choice) = choices.last_mut() => {
                choice.is_on = !choice.is_settled && (word == "else" || holds(rest, &defined));
                choice.is_settled |= choice.is_on;
            }
            "endif" => {
                choices.pop();
            }
            _ => {}
        }
    }
    kept
}

/// It knows `||`, `&&`, `!`, names and 1, which is what such conditions are made of.
fn holds(condition: &str, defined: &[&str]) -> bool {
    let term_holds = |term: &str| {
        let mut words = term.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.any(|word| word == "1" || defined.contains(&word)) != term.contains('!')
    };
    condition.split("||").any(|terms| terms.split("&&").all(term_holds))
}
