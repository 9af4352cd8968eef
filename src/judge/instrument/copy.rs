//! A copy of a program that logs the indices of its sites to standard error.
//!
//! Each index is passed through a function where it stands: `sea[log(0, row)][log(1, col)] = 0`.
//! So it is still worked out once, and no statement is added that an `if` or a tuple could mind.

use super::{
    log::{Log, PREFIX},
    sites::{Site, sites},
};
use crate::judge::{
    RunOutput,
    SourceLanguage::{self, *},
};

/// A line of the log is seldom longer.
const LINE_BYTES: usize = 10;

/// A copy of a program that logs the indices of each write to a grid.
pub struct LoggingCopy {
    pub code: String,
    pub(super) language: SourceLanguage,
    pub(super) sites: Vec<Site>,
    /// After that many writes a site falls silent, and leaves room in the log for the others.
    pub(super) most_writes: usize,
}

impl LoggingCopy {
    /// For boards with up to that many fish. `None` if the code has nothing to log.
    pub fn of(code: &str, language: SourceLanguage, fish: usize) -> Option<Self> {
        let code = code.trim_start_matches('\u{feff}');
        let sites = sites(code, language);
        let indices: usize = sites.iter().map(|site| site.indices.len()).sum();
        let share = RunOutput::KEPT_BYTES.checked_div(indices * LINE_BYTES)?;
        // A site may write twice for each meal, and a shark may eat what is not there.
        let most_writes = share.min(2 * fish + 64);
        let logger = logger(language)
            .replace("PREFIX", PREFIX)
            .replace("SLOTS", &(2 * sites.len()).to_string())
            .replace("MOST", &most_writes.to_string());
        let mut code = with_calls(code, &sites, language);
        code.insert_str(place_for_logger(&code, language), &logger);
        Some(Self { code, language, sites, most_writes })
    }

    /// What a run of it wrote.
    pub fn log(&self, ran: &RunOutput) -> Log {
        Log::read(&ran.errors, self)
    }
}

/// Site `n` logs its indices in the slots `2n` and `2n + 1`.
fn with_calls(code: &str, sites: &[Site], language: SourceLanguage) -> String {
    let function = match language {
        Java => "BabySharkLog.note",
        Rust => "crate::baby_shark_log",
        _ => "baby_shark_log",
    };
    // The inner brackets keep `sea[row, col]` to one argument.
    let mut insertions = Vec::new();
    for (number, site) in sites.iter().enumerate() {
        for (slot, index) in (2 * number..).zip(&site.indices) {
            insertions.push((index.start, format!("{function}({slot}, (")));
            insertions.push((index.end, "))".to_owned()));
        }
    }
    insertions.sort();
    let mut copy = String::new();
    let mut copied = 0;
    for (place, insertion) in insertions {
        copy += &code[copied..place];
        copy += &insertion;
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
