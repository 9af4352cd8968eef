//! `\n`, `\r` and `\t`, as a string in source code has them.

use std::ops::Range;

use super::{super::line, edits::Edits};

pub fn unwrap(text: &str, edits: &mut Edits) {
    if !text.contains('\\') {
        return;
    }
    for span in line::spans(text) {
        let line = &text[span.clone()];
        // Breaking `printf("%d\n", 0, 1)` in two would make a row of its second half.
        let holds_rows = escapes(line).any(|escape| is_between_numbers(line, escape));
        for escape in escapes(line) {
            let meaning = match (holds_rows, line[escape.clone()].ends_with('t')) {
                (false, _) => " ",
                (true, true) => "\t",
                (true, false) => "\n",
            };
            edits.replace(span.start + escape.start..span.start + escape.end, meaning);
        }
    }
}

/// Each escape. One that was escaped again has several backslashes.
fn escapes(line: &str) -> impl Iterator<Item = Range<usize>> {
    let escaped = line.match_indices('\\').map(|(at, _)| at + 1);
    escaped
        .filter(|&at| line[at..].starts_with(['n', 'r', 't']))
        .map(|at| line[..at].trim_end_matches('\\').len()..at + 1)
}

fn is_between_numbers(line: &str, escape: Range<usize>) -> bool {
    let is_filler = |c| matches!(c, ' ' | ',' | ';' | '\\' | 'n' | 'r' | 't');
    let is_digit = |c: char| c.is_ascii_digit();
    line[..escape.start].trim_end_matches([' ', ',', ';']).ends_with(is_digit)
        && line[escape.end..].trim_start_matches(is_filler).starts_with(is_digit)
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn only_a_string_of_rows_is_broken_into_lines() {
        assert_eq!(after(unwrap, r#""2\r\n9\t1\\n0 1""#), "\"2\n\n9\t1\n0 1\"");
        assert_eq!(after(unwrap, r#"printf("%d\n", 0, 1)"#), r#"printf("%d ", 0, 1)"#);
    }
}
