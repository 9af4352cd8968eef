//! A copy of a program that logs the indices of its sites to standard error.
//!
//! Each index is passed through a function where it stands: `sea[log(0, row)][log(1, col)] = 0`.
//! So it is still worked out once, and no statement is added that an `if` or a tuple could mind.

use super::{
    log::{Log, PREFIX},
    sites::{Site, sites},
    watched::Watched,
};
use crate::judge::{
    RunOutput,
    SourceLanguage::{self, *},
};

/// A line of the log is seldom longer.
const LINE_BYTES: usize = 10;
/// Of watched variables, in one run.
const MOST_VALUES: usize = 8000;

/// A copy of a program that logs the indices of each write to a grid.
pub struct LoggingCopy {
    pub code: String,
    pub(super) language: SourceLanguage,
    pub(super) sites: Vec<Site>,
    /// Of each site, in the original.
    lines: Vec<usize>,
    /// After that many writes a site falls silent, and leaves room in the log for the others.
    pub(super) most_writes: usize,
}

impl LoggingCopy {
    /// For boards with up to that many fish. `None` if the code has nothing to log.
    pub fn watching(
        code: &str,
        language: SourceLanguage,
        fish: usize,
        watched: &[Watched],
    ) -> Option<Self> {
        let sites = sites(code, language);
        let indices: usize = sites.iter().map(|site| site.indices.len()).sum();
        let share = RunOutput::KEPT_BYTES.checked_div(indices * LINE_BYTES)? / 2;
        // A site may write twice for each meal, and a shark may eat what is not there.
        let most_writes = share.min(2 * fish + 64);
        let logger = logger(language)
            .replace("PREFIX", PREFIX)
            .replace("SLOTS", &(2 * sites.len()).to_string())
            .replace("MOST", &most_writes.to_string())
            .replace("VALUES", &MOST_VALUES.to_string());
        let lines = sites.iter().map(|site| site.line(code)).collect();
        let mut code = with_calls(code, &sites, watched, language);
        code.insert_str(place_for_logger(&code, language), &logger);
        Some(Self { code, language, sites, lines, most_writes })
    }

    pub fn line_of(&self, site: usize) -> usize {
        self.lines[site]
    }

    /// The watched variables that are on those lines of the copy.
    pub fn names_on(&self, lines: &[usize]) -> Vec<&str> {
        let own = (1..).zip(self.code.lines()).filter(|(number, _)| lines.contains(number));
        own.filter_map(|(_, line)| line.strip_prefix('"')?.split('"').next()).collect()
    }

    /// What a run of it wrote.
    pub fn log(&self, ran: &RunOutput) -> Log {
        Log::read(&ran.errors, self)
    }
}

/// Site `n` logs its indices in the slots `2n` and `2n + 1`. Each watched variable but the size is on
/// a line of its own, so that a compiler's error tells which it refuses.
fn with_calls(code: &str, sites: &[Site], watched: &[Watched], language: SourceLanguage) -> String {
    let [log, show] = match language {
        Java => ["BabySharkLog.note", "BabySharkLog.show"],
        Rust => ["crate::baby_shark_log", "crate::baby_shark_show"],
        _ => ["baby_shark_log", "baby_shark_show"],
    };
    // Each is the bytes that are passed through a call, and the text before and after them.
    let mut calls = Vec::new();
    for (number, site) in sites.iter().enumerate() {
        for (slot, index) in (2 * number..).zip(&site.indices) {
            // The inner brackets keep `sea[row, col]` to one argument.
            calls.push((index, format!("{log}({slot}, ("), "))".to_owned()));
        }
    }
    for Watched { name, bytes, is_the_size } in watched {
        let value = match language {
            Rust => format!("&{name}"),
            JavaScript => format!("() => {name}"),
            _ => name.clone(),
        };
        let label = if *is_the_size { " \"\"".to_owned() } else { format!("\n\"{name}\"") };
        calls.push((bytes, format!("{show}("), format!(",{label}, {value})")));
    }
    // Of two calls round the same bytes, the later is the inner.
    let openings = calls.iter().map(|(bytes, opening, _)| (bytes.start, opening));
    let closings = calls.iter().rev().map(|(bytes, _, closing)| (bytes.end, closing));
    let mut insertions: Vec<_> = closings.chain(openings).collect();
    insertions.sort_by_key(|(place, _)| *place);
    let mut copy = String::new();
    let mut copied = 0;
    for (place, insertion) in insertions {
        copy += &code[copied..place];
        copy += insertion;
        copied = place;
    }
    copy + &code[copied..]
}

/// At the end, clear of packages and imports, wherever a function may be used before it is defined.
fn place_for_logger(code: &str, language: SourceLanguage) -> usize {
    match language {
        C | Cpp => 0,
        Python => {
            let future = code.rfind("from __future__ import");
            future.and_then(|start| Some(start + code[start..].find('\n')? + 1)).unwrap_or(0)
        }
        Java | JavaScript | Kotlin | Go | Rust => code.len(),
    }
}

fn logger(language: SourceLanguage) -> &'static str {
    match language {
        Python => include_str!("loggers/python.txt"),
        C => include_str!("loggers/c.txt"),
        Cpp => include_str!("loggers/cpp.txt"),
        Java => include_str!("loggers/java.txt"),
        JavaScript => include_str!("loggers/javascript.txt"),
        Kotlin => include_str!("loggers/kotlin.txt"),
        Go => include_str!("loggers/go.txt"),
        Rust => include_str!("loggers/rust.txt"),
    }
}
