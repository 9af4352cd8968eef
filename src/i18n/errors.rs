//! Messages about bad input.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Words, printable, printable_path, say};
use crate::{
    level::{MAX_INPUT_BYTES, Pack, Place, ReadError, ReadErrorKind, START_SIZES, SideLimit},
    rules::{IllegalMove, Position},
    storage::{NoStorage, StorageError},
};

impl Words {
    /// The place, the cause, and the line with a marker under it.
    pub fn read_error(self, error: &ReadError) -> String {
        let mut message = self.cause(&error.kind);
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
    pub fn cause(self, kind: &ReadErrorKind) -> String {
        printable(&match kind {
            ReadErrorKind::Missing => say!(self, "fault-missing"),
            ReadErrorKind::Folder => say!(self, "fault-folder"),
            ReadErrorKind::Unreadable(why) => say!(self, "fault-unreadable", why = why),
            ReadErrorKind::TooManyBytes => {
                say!(self, "fault-too-many-bytes", mebibytes = MAX_INPUT_BYTES >> 20)
            }
            ReadErrorKind::Binary => say!(self, "fault-binary"),
            ReadErrorKind::TooLarge { side, limit: SideLimit::SOLVING } => {
                say!(self, "fault-too-large", side = side, limit = SideLimit::SOLVING.0)
            }
            ReadErrorKind::TooLarge { side, limit } => {
                say!(
                    self,
                    "fault-too-large-here",
                    side = side,
                    limit = limit.0,
                    most = SideLimit::SOLVING.0
                )
            }
            ReadErrorKind::NoBoard => say!(self, "fault-no-board"),
            ReadErrorKind::SeveralBoards => say!(self, "fault-several-boards"),
            ReadErrorKind::NoShark => say!(self, "fault-no-shark"),
            ReadErrorKind::TwoSharks(first, second) => {
                say!(
                    self,
                    "fault-two-sharks",
                    first = first.to_string(),
                    second = second.to_string()
                )
            }
            ReadErrorKind::TwoRivals(first, second) => {
                say!(
                    self,
                    "fault-two-rivals",
                    first = first.to_string(),
                    second = second.to_string()
                )
            }
            ReadErrorKind::RivalWithShepherd(cell) => {
                say!(self, "fault-rival-with-shepherd", cell = cell.to_string())
            }
            ReadErrorKind::BadShepherd(rocks) => {
                say!(self, "fault-bad-shepherd", rocks = rocks, most = Position::MOST_ROCKS)
            }
            ReadErrorKind::NeedsVersion2(what) => {
                say!(self, "fault-needs-newer-version", what = what)
            }
            ReadErrorKind::BadRon(why) => say!(self, "fault-bad-ron", why = why),
            ReadErrorKind::UnknownField { field, nearest } => {
                say!(self, "fault-unknown-field", field = field, nearest = *nearest)
            }
            ReadErrorKind::NewerVersion(version) => {
                say!(self, "fault-newer-version", version = version)
            }
            ReadErrorKind::BadVersion => say!(self, "fault-bad-version"),
            ReadErrorKind::BadStartSize(size) => {
                let (least, most) = START_SIZES.into_inner();
                say!(self, "fault-bad-start-size", size = size, least = least, most = most)
            }
            ReadErrorKind::NoRows => say!(self, "fault-no-rows"),
            ReadErrorKind::StrayStartSize => say!(self, "fault-stray-start-size"),
            ReadErrorKind::EmptyPack => say!(self, "fault-empty-pack"),
            ReadErrorKind::TooManyLevels => {
                say!(self, "fault-too-many-levels", most = Pack::MOST_LEVELS)
            }
            ReadErrorKind::CutCode => say!(self, "fault-cut-code"),
            ReadErrorKind::MistypedCode => say!(self, "fault-mistyped-code"),
            ReadErrorKind::CodeTooLarge => {
                say!(self, "fault-code-too-large", mebibytes = MAX_INPUT_BYTES >> 20)
            }
            ReadErrorKind::RouteLetter(letter) => {
                say!(self, "fault-route-letter", letter = letter.to_string())
            }
            ReadErrorKind::RouteRock(word) => say!(self, "fault-route-rock", word = word),
            ReadErrorKind::Route(illegal_move) => self.illegal_move(*illegal_move),
            ReadErrorKind::RouteUnfinished => say!(self, "fault-route-unfinished"),
            ReadErrorKind::RaggedRow { row, cells, expected } => {
                say!(self, "fault-ragged-row", row = row, cells = cells, expected = expected)
            }
            ReadErrorKind::UnknownSymbol(symbol) => {
                say!(self, "fault-unknown-symbol", symbol = symbol.to_string())
            }
            ReadErrorKind::UnknownNumber(cell) => say!(self, "fault-unknown-number", cell = cell),
            ReadErrorKind::RowWidth { cells, expected } => {
                say!(self, "fault-row-width", cells = cells, expected = expected)
            }
            ReadErrorKind::MissingRows { found, side } => {
                say!(self, "fault-missing-rows", found = found, side = side)
            }
            ReadErrorKind::ExtraRow { side } => say!(self, "fault-extra-row", side = side),
            ReadErrorKind::EmptyCell => say!(self, "fault-empty-cell"),
            ReadErrorKind::TwoReadings([first, second]) => {
                say!(self, "fault-two-readings", first = first, second = second)
            }
            ReadErrorKind::UnreadableBoard => say!(self, "fault-unreadable-board"),
            ReadErrorKind::AbridgedBoard => say!(self, "fault-abridged-board"),
        })
    }

    pub fn illegal_move(self, illegal_move: IllegalMove) -> String {
        match illegal_move {
            IllegalMove::Blocked { step } => say!(self, "fault-route-blocked", step = step),
            IllegalMove::NotEmptyWater(cell) => {
                say!(self, "fault-rock-not-on-water", cell = cell.to_string())
            }
            IllegalMove::TooManyRocks { allowed } => {
                say!(self, "fault-too-many-rocks", allowed = allowed)
            }
            IllegalMove::WrongKind => say!(self, "fault-route-wrong-kind"),
        }
    }

    pub fn storage_error(self, storage_error: &StorageError) -> String {
        printable(&match storage_error {
            StorageError::SetAside { file, kept_as } => {
                say!(
                    self,
                    "trouble-set-aside",
                    file = printable_path(file),
                    kept = printable_path(kept_as)
                )
            }
            StorageError::Newer(file) => say!(self, "trouble-newer", file = printable_path(file)),
            StorageError::TooLarge(file) => say!(
                self,
                "trouble-too-large",
                file = printable_path(file),
                mebibytes = MAX_INPUT_BYTES >> 20
            ),
            StorageError::Unreadable { file, kind } => {
                format!("{}: {}", printable_path(file), self.cause(kind))
            }
            StorageError::NoStorage(NoStorage::Full) => say!(self, "trouble-storage-full"),
            StorageError::NoStorage(NoStorage::Forbidden) => {
                say!(self, "trouble-storage-forbidden")
            }
            StorageError::NoStorage(NoStorage::NoDownloads) => say!(self, "trouble-no-downloads"),
            StorageError::Unsaved { file, why } => {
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
