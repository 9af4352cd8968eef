//! The title above a program and the source line below it, in a post that was copied as plain text.

use std::ops::RangeInclusive;

use crate::judge::pattern::pattern;

/// Generous, so that a line with a slip in it is not taken for prose.
const LINE_OF_CODE: &str = concat!(
    r"\A(?:#\s*(?:include|define|pragma|if|endif)|#\[|[})\]]|",
    r"(?:import|from|package|using|use|def|class|public|const|let|var|val|fn|fun|func|function|",
    r"typedef|struct|static|int|void|if|else|for|while|break|return|print)\b|",
    r"[A-Za-z_][\w.]*[(\[]|[A-Za-z_][\w, ]*[-+]?=|.*[;{]\z)",
);

/// A line such as `form sys import stdin` is neither, and is never cut.
const LINE_OF_PROSE: &str = r"\A(?:[A-Z\d\[<>*=~`-]|#+ |\{%)|[^\x00-\x7f]|://";

/// The lines of code and all between them and the nearest prose, counted from 1.
pub fn lines_of_code(text: &str) -> Option<RangeInclusive<usize>> {
    let (code, prose) = (pattern(LINE_OF_CODE), pattern(LINE_OF_PROSE));
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let first = lines.iter().position(|line| code.is_match(line))?;
    let last = lines.iter().rposition(|line| code.is_match(line))?;
    let may_be_code = |place: &usize| !prose.is_match(lines[*place]);
    let is_written = |place: &usize| !lines[*place].is_empty();
    let above = (0..first).rev().take_while(may_be_code).filter(is_written).last();
    let below = (last + 1..lines.len()).take_while(may_be_code).filter(is_written).last();
    Some(above.unwrap_or(first) + 1..=below.unwrap_or(last) + 1)
}

/// The others are left empty, so that these keep their numbers.
pub fn only(lines: &RangeInclusive<usize>, text: &str) -> String {
    let kept = |(number, line)| [if lines.contains(&number) { line } else { "" }, "\n"];
    (1..).zip(text.lines()).flat_map(kept).collect()
}
