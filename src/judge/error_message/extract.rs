//! Finds the one message that matters in all that a compiler or a runtime printed.

use crate::judge::{
    Source,
    pattern::{captured, pattern},
};

pub const MOST_LINES: usize = 4;
const MOST_CHARACTERS: usize = 240;
/// Of a stream. A trace is at its end, after any amount of debugging.
const SEARCHED_BYTES: usize = 128 << 10;

pub const BAD_ADDRESS: &str = "Segmentation fault";
/// The names of Unix's signals and the codes of Windows, as a shell would put them.
const ENDINGS: [(&str, &str); 11] = [
    ("SIGSEGV", BAD_ADDRESS),
    ("0xc0000005", BAD_ADDRESS),
    ("SIGBUS", "Bus error"),
    ("SIGFPE", "Division by zero"),
    ("0xc0000094", "Division by zero"),
    ("SIGABRT", "Aborted"),
    ("0xc0000409", "Aborted"),
    ("SIGILL", "Illegal instruction"),
    ("SIGTRAP", "Illegal instruction"),
    ("SIGKILL", "Killed"),
    ("0xc00000fd", "Stack overflow"),
];

/// The line of an error that says what went wrong, and the line of source that it names.
pub struct Message {
    pub text: String,
    /// Of the source.
    pub line: Option<usize>,
}

impl Message {
    pub fn of_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let text = lines.collect::<Vec<_>>().join("\n");
        (!text.trim().is_empty()).then_some(Self { text, line: None })
    }

    pub fn first_error(errors: &str, source: Option<&Source>) -> Option<Self> {
        let errors = &errors[..errors.floor_char_boundary(SEARCHED_BYTES)];
        let error = pattern(concat!(
            r"(?:^|: )((?:fatal )?error(?:\[\w+\]| [A-Z]+\d+)?: .*)|\.go:\d+:\d+: (.*)|",
            r"((?:undefined reference|undefined symbol|multiple definition).*)",
        ));
        let found = error.captures(errors)?.iter().skip(1).flatten().next()?;
        let (before, after) = errors.split_at(found.start());
        let mut text = found.as_str().to_owned();
        if text.ends_with("cannot find symbol")
            && let Some(symbol) = captured(r"^\s+symbol:\s+(.*)", after)
        {
            text = format!("{text}: {symbol}");
        }
        // An error within a template has the person's own line before it, or else after it.
        let own_line = before.rsplit('\n').next().unwrap_or_default();
        let before = if own_line.is_empty() { "" } else { before };
        let line =
            lines_named(before, source).pop().or(lines_named(after, source).first().copied());
        Some(Self { text, line })
    }

    /// An exception or a panic, at the innermost of the person's own lines.
    pub fn exception(errors: &str, source: Option<&Source>) -> Option<Self> {
        let errors =
            &errors[errors.ceil_char_boundary(errors.len().saturating_sub(SEARCHED_BYTES))..];
        // Python alone puts the innermost call last.
        if let Some(frame) = errors.rfind("  File \"") {
            let text = errors[frame..].lines().find(|line| !line.starts_with(' '))?;
            return Some(Self { text: text.into(), line: lines_named(errors, source).pop() });
        }
        let thrown = pattern(concat!(
            r#"^Exception in thread ".*?" (.*)|^((?:\w+\.)*\w*(?:Error|Exception)\b(?:[: ].*)?)$|"#,
            r"^((?:panic|fatal error): .*)|panicked at .*:\n(.*)|^fatal runtime error: (.*)|",
            r"throwing an instance of '(.*)'|(Assertion .*failed.*)",
        ));
        let found = thrown.captures(errors)?.iter().skip(1).flatten().next()?;
        let mut text = found.as_str().to_owned();
        if let Some(what) = captured(r"\A'\n\s+what\(\):\s+(.*)", &errors[found.end()..]) {
            text = format!("{text}: {what}");
        }
        Some(Self { text, line: lines_named(errors, source).first().copied() })
    }

    /// For a crash with no exception: the end of what it said, and how it ended.
    pub fn last_words(errors: &str, status: &str) -> Self {
        let ending = match ENDINGS.iter().find(|(code, _)| status.contains(code)) {
            Some((code, words)) => format!("{words} ({code})"),
            None => status.to_owned(),
        };
        let mut lines: Vec<&str> = errors.trim_end().lines().rev().take(MOST_LINES - 1).collect();
        lines.reverse();
        lines.push(&ending);
        Self { text: lines.join("\n"), line: None }
    }

    /// In the person's own terms, and with the line that it speaks of.
    pub fn shown(&self, source: Option<&Source>) -> String {
        let mut text = self.text.lines().map(shortened).collect::<Vec<_>>().join("\n");
        let Some(source) = source else { return text };
        let temporary = pattern(r#"(?:[A-Z]:\\[^"'`(:]*|[^\s"'`(]*)baby-shark-\w{6}[/\\]?"#);
        text = source.with_own_names(&temporary.replace_all(&text, ""));
        let Some(line) = self.line else { return text };
        format!("{}: {text}\n    {}", source.place(line), shortened(source.line(line)))
            .trim_end()
            .into()
    }
}

/// The lines of the source that the text speaks of, in its order.
pub fn lines_named(text: &str, source: Option<&Source>) -> Vec<usize> {
    let Some(file) = source.map(Source::file_name) else { return Vec::new() };
    let number = |(place, _)| {
        let rest: &str = &text[place + file.len()..];
        let rest = rest.strip_prefix([':', '(']).or(rest.strip_prefix("\", line "))?;
        rest.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
    };
    text.match_indices(&file).filter_map(number).collect()
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
