//! Messages about bad input.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Words, printable, printable_path, say};
use crate::{
    level::{Fault, MAX_INPUT_BYTES, Pack, Place, ReadError, START_SIZES, SideLimit},
    rules::{Foul, Position},
    saves::{NoStorage, Trouble},
};

impl Words {
    /// The place, the cause, and the line with a marker under it.
    pub fn read_error(self, error: &ReadError) -> String {
        let mut message = self.cause(&error.fault);
        let whereabouts = whereabouts(error);
        if !whereabouts.is_empty() {
            message = format!("{whereabouts}: {message}");
        }
        match &error.place {
            Some(place) => format!("{message}\n{place}"),
            None => message,
        }
    }

    /// What is wrong, and how to mend it.
    pub fn cause(self, fault: &Fault) -> String {
        printable(&match fault {
            Fault::Missing => say!(self, "fault-missing"),
            Fault::Folder => say!(self, "fault-folder"),
            Fault::Unreadable(why) => say!(self, "fault-unreadable", why = why),
            Fault::TooManyBytes => {
                say!(self, "fault-too-many-bytes", mebibytes = MAX_INPUT_BYTES >> 20)
            }
            Fault::Binary => say!(self, "fault-binary"),
            Fault::TooLarge { side, limit: SideLimit::SOLVING } => {
                say!(self, "fault-too-large", side = side, limit = SideLimit::SOLVING.0)
            }
            Fault::TooLarge { side, limit } => {
                say!(
                    self,
                    "fault-too-large-here",
                    side = side,
                    limit = limit.0,
                    most = SideLimit::SOLVING.0
                )
            }
            Fault::NoBoard => say!(self, "fault-no-board"),
            Fault::SeveralBoards => say!(self, "fault-several-boards"),
            Fault::NoShark => say!(self, "fault-no-shark"),
            Fault::TwoSharks(first, second) => {
                say!(
                    self,
                    "fault-two-sharks",
                    first = first.to_string(),
                    second = second.to_string()
                )
            }
            Fault::TwoRivals(first, second) => {
                say!(
                    self,
                    "fault-two-rivals",
                    first = first.to_string(),
                    second = second.to_string()
                )
            }
            Fault::RivalWithShepherd(cell) => {
                say!(self, "fault-rival-with-shepherd", cell = cell.to_string())
            }
            Fault::BadShepherd(rocks) => {
                say!(self, "fault-bad-shepherd", rocks = rocks, most = Position::MOST_ROCKS)
            }
            Fault::NeedsVersion2(what) => say!(self, "fault-needs-newer-version", what = what),
            Fault::BadRon(why) => say!(self, "fault-bad-ron", why = why),
            Fault::UnknownField { field, nearest } => {
                say!(self, "fault-unknown-field", field = field, nearest = *nearest)
            }
            Fault::NewerVersion(version) => say!(self, "fault-newer-version", version = version),
            Fault::BadVersion => say!(self, "fault-bad-version"),
            Fault::BadStartSize(size) => {
                let (least, most) = START_SIZES.into_inner();
                say!(self, "fault-bad-start-size", size = size, least = least, most = most)
            }
            Fault::NoRows => say!(self, "fault-no-rows"),
            Fault::StrayStartSize => say!(self, "fault-stray-start-size"),
            Fault::EmptyPack => say!(self, "fault-empty-pack"),
            Fault::TooManyLevels => say!(self, "fault-too-many-levels", most = Pack::MOST_LEVELS),
            Fault::CutCode => say!(self, "fault-cut-code"),
            Fault::MistypedCode => say!(self, "fault-mistyped-code"),
            Fault::CodeTooLarge => {
                say!(self, "fault-code-too-large", mebibytes = MAX_INPUT_BYTES >> 20)
            }
            Fault::RouteLetter(letter) => {
                say!(self, "fault-route-letter", letter = letter.to_string())
            }
            Fault::RouteRock(word) => say!(self, "fault-route-rock", word = word),
            Fault::Route(foul) => self.foul(*foul),
            Fault::RouteUnfinished => say!(self, "fault-route-unfinished"),
            Fault::RaggedRow { row, cells, expected } => {
                say!(self, "fault-ragged-row", row = row, cells = cells, expected = expected)
            }
            Fault::UnknownSymbol(symbol) => {
                say!(self, "fault-unknown-symbol", symbol = symbol.to_string())
            }
            Fault::UnknownNumber(cell) => say!(self, "fault-unknown-number", cell = cell),
            Fault::RowWidth { cells, expected } => {
                say!(self, "fault-row-width", cells = cells, expected = expected)
            }
            Fault::MissingRows { found, side } => {
                say!(self, "fault-missing-rows", found = found, side = side)
            }
            Fault::ExtraRow { side } => say!(self, "fault-extra-row", side = side),
            Fault::EmptyCell => say!(self, "fault-empty-cell"),
            Fault::TwoReadings([first, second]) => {
                say!(self, "fault-two-readings", first = first, second = second)
            }
            Fault::UnreadableBoard => say!(self, "fault-unreadable-board"),
            Fault::AbridgedBoard => say!(self, "fault-abridged-board"),
        })
    }

    pub fn foul(self, foul: Foul) -> String {
        match foul {
            Foul::Blocked { step } => say!(self, "fault-route-blocked", step = step),
            Foul::NotEmptyWater(cell) => {
                say!(self, "fault-rock-not-on-water", cell = cell.to_string())
            }
            Foul::TooManyRocks { allowed } => say!(self, "fault-too-many-rocks", allowed = allowed),
            Foul::WrongKind => say!(self, "fault-route-wrong-kind"),
        }
    }

    pub fn trouble(self, trouble: &Trouble) -> String {
        printable(&match trouble {
            Trouble::SetAside { file, kept_as } => {
                say!(
                    self,
                    "trouble-set-aside",
                    file = printable_path(file),
                    kept = printable_path(kept_as)
                )
            }
            Trouble::Newer(file) => say!(self, "trouble-newer", file = printable_path(file)),
            Trouble::TooLarge(file) => say!(
                self,
                "trouble-too-large",
                file = printable_path(file),
                mebibytes = MAX_INPUT_BYTES >> 20
            ),
            Trouble::Unreadable { file, fault } => {
                format!("{}: {}", printable_path(file), self.cause(fault))
            }
            Trouble::NoStorage(NoStorage::Full) => say!(self, "trouble-storage-full"),
            Trouble::NoStorage(NoStorage::Forbidden) => say!(self, "trouble-storage-forbidden"),
            Trouble::NoStorage(NoStorage::NoDownloads) => say!(self, "trouble-no-downloads"),
            Trouble::Unsaved { file, why } => {
                say!(self, "trouble-unsaved", file = printable_path(file), why = why)
            }
        })
    }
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
        let gutter = " ".repeat(line.len());
        let indent = " ".repeat(before.width());
        writeln!(f, " {line} | {before}{marked}{after}")?;
        write!(f, " {gutter} | {indent}{}", "^".repeat(marked.width().max(1)))
    }
}

/// In English, for users of the library.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::default().read_error(self))
    }
}

impl std::error::Error for ReadError {}
