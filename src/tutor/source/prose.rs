//! The title above a program and the source line below it, in a post that was copied as plain text.

use std::ops::RangeInclusive;

use crate::tutor::pattern::pattern;

/// Generous, so that a line with a slip in it is not taken for prose.
const LINE_OF_CODE: &str = concat!(
    r"\A(?:#\s*(?:include|define|pragma|if|endif)|#\[|[})\]]|",
    r"(?:import|from|package|using|use|def|class|public|const|let|var|val|fn|fun|func|function|",
    r"typedef|struct|static|int|void|if|else|for|while|break|return|print)\b|",
    r"[A-Za-z_][\w.]*[(\[]|[A-Za-z_][\w, ]*[-+]?=|.*[;{]\z)",
);

/// From the first line of code to the last, counted from 1.
pub fn lines_of_code(text: &str) -> Option<RangeInclusive<usize>> {
    let code = pattern(LINE_OF_CODE);
    let lines = (1..).zip(text.lines());
    let mut numbers =
        lines.filter(|(_, line)| code.is_match(line.trim())).map(|(number, _)| number);
    let first = numbers.next()?;
    Some(first..=numbers.last().unwrap_or(first))
}

/// The others are left empty, so that these keep their numbers.
pub fn only(lines: &RangeInclusive<usize>, text: &str) -> String {
    let kept = |(number, line)| [if lines.contains(&number) { line } else { "" }, "\n"];
    (1..).zip(text.lines()).flat_map(kept).collect()
}
