//! Messages about bad input.

use std::{fmt, path::Path};

use unicode_width::UnicodeWidthStr;

use super::{printable, say};
use crate::level::{Fault, MAX_INPUT_BYTES, Place, ReadError, START_SIZES, SideLimit};
use crate::storage::Trouble;

/// What is wrong, and how to mend it.
pub fn cause(fault: &Fault) -> String {
    printable(&match fault {
        Fault::Missing => say!("fault-missing"),
        Fault::Folder => say!("fault-folder"),
        Fault::Unreadable(why) => say!("fault-unreadable", why = why),
        Fault::TooManyBytes => say!("fault-too-many-bytes", mebibytes = MAX_INPUT_BYTES >> 20),
        Fault::Binary => say!("fault-binary"),
        Fault::TooLarge { side, limit: SideLimit::SOLVING } => {
            say!("fault-too-large", side = side, limit = SideLimit::SOLVING.0)
        }
        Fault::TooLarge { side, limit } => {
            say!("fault-too-large-here", side = side, limit = limit.0, most = SideLimit::SOLVING.0)
        }
        Fault::NoBoard => say!("fault-no-board"),
        Fault::SeveralBoards => say!("fault-several-boards"),
        Fault::NoShark => say!("fault-no-shark"),
        Fault::TwoSharks(first, second) => {
            say!("fault-two-sharks", first = first.to_string(), second = second.to_string())
        }
        Fault::BadRon(why) => say!("fault-bad-ron", why = why),
        Fault::UnknownField { field, nearest } => {
            say!("fault-unknown-field", field = field, nearest = *nearest)
        }
        Fault::NewerVersion(version) => say!("fault-newer-version", version = version),
        Fault::BadVersion => say!("fault-bad-version"),
        Fault::BadStartSize(size) => {
            let (least, most) = START_SIZES.into_inner();
            say!("fault-bad-start-size", size = size, least = least, most = most)
        }
        Fault::NoRows => say!("fault-no-rows"),
        Fault::RaggedRow { row, cells, expected } => {
            say!("fault-ragged-row", row = row, cells = cells, expected = expected)
        }
        Fault::UnknownSymbol(symbol) => say!("fault-unknown-symbol", symbol = symbol.to_string()),
        Fault::UnknownNumber(cell) => say!("fault-unknown-number", cell = cell),
        Fault::RowWidth { cells, expected } => {
            say!("fault-row-width", cells = cells, expected = expected)
        }
        Fault::MissingRows { found, side } => {
            say!("fault-missing-rows", found = found, side = side)
        }
        Fault::ExtraRow { side } => say!("fault-extra-row", side = side),
    })
}

pub fn trouble(trouble: &Trouble) -> String {
    let shown = |path: &Path| path.display().to_string();
    printable(&match trouble {
        Trouble::SetAside { file, kept_as } => {
            say!("trouble-set-aside", file = shown(file), kept = shown(kept_as))
        }
        Trouble::Newer(file) => say!("trouble-newer", file = shown(file)),
        Trouble::Unreadable { file, fault } => format!("{}: {}", shown(file), cause(fault)),
        Trouble::Unsaved { file, why } => say!("trouble-unsaved", file = shown(file), why = why),
    })
}

/// `file:line:column`, as editors take it.
pub fn whereabouts(error: &ReadError) -> String {
    let place = error.place.iter().map(|place| format!("{}:{}", place.line, place.column));
    let origin = Some(printable(&error.origin)).filter(|origin| !origin.is_empty());
    origin.into_iter().chain(place).collect::<Vec<_>>().join(":")
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, marked, after] =
            [&self.before, &self.marked, &self.after].map(|part| printable(part));
        let line = self.line.to_string();
        let (gutter, indent) = (" ".repeat(line.len()), " ".repeat(before.width()));
        writeln!(f, " {line} | {before}{marked}{after}")?;
        write!(f, " {gutter} | {indent}{}", "^".repeat(marked.width().max(1)))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whereabouts = whereabouts(self);
        if !whereabouts.is_empty() {
            write!(f, "{whereabouts}: ")?;
        }
        f.write_str(&cause(&self.fault))?;
        self.place.iter().try_for_each(|place| write!(f, "\n{place}"))
    }
}

impl std::error::Error for ReadError {}
