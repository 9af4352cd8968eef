//! What can be wrong with an input, and where.

use std::{io, ops::Range};

use super::{SideLimit, decode::is_line_break};
use crate::rules::{Cell, IllegalMove};

/// What is wrong with a level, a pack or a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadErrorKind {
    Missing,
    Folder,
    /// In the system's own words.
    Unreadable(String),
    TooManyBytes,
    Binary,
    TooLarge {
        side: String,
        limit: SideLimit,
    },
    NoBoard,
    SeveralBoards,
    NoShark,
    TwoSharks(Cell, Cell),
    TwoRivals(Cell, Cell),
    RivalWithShepherd(Cell),

    /// In the RON parser's own words.
    BadRon(String),
    UnknownField {
        field: String,
        nearest: &'static str,
    },
    NewerVersion(String),
    BadVersion,
    BadStartSize(String),
    BadShepherd(String),
    /// A symbol or a field, in a file that declares version 1.
    NeedsVersion2(String),
    NoRows,
    /// Outside any level that could be recognised.
    StrayStartSize,
    EmptyPack,
    TooManyLevels,
    CutCode,
    MistypedCode,
    CodeTooLarge,
    RouteLetter(char),
    /// A word that should name a cell.
    RouteRock(String),
    Route(IllegalMove),
    RouteUnfinished,
    RaggedRow {
        row: usize,
        cells: usize,
        expected: usize,
    },
    UnknownSymbol(char),

    UnknownNumber(String),
    RowWidth {
        cells: usize,
        expected: usize,
    },
    MissingRows {
        found: usize,
        side: usize,
    },
    ExtraRow {
        side: usize,
    },
    /// Empty cells that are neither padding nor the water of a whole board.
    EmptyCell,
    /// With the sides of the two boards that it could be.
    TwoReadings([usize; 2]),
    UnreadableBoard,
    /// Printed with `...` in place of some cells.
    AbridgedBoard,
}

impl From<io::Error> for ReadErrorKind {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // On Windows, a name with `?` or `:` in it.
            io::ErrorKind::InvalidFilename => Self::Missing,
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::IsADirectory => Self::Folder,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl ReadErrorKind {
    pub(super) fn at(self, span: Range<usize>) -> SpannedError {
        SpannedError { kind: self, span: Some(span) }
    }
}

/// A fault as the readers know it: by bytes, not yet by lines.
#[derive(Debug)]
pub struct SpannedError {
    pub kind: ReadErrorKind,
    pub span: Option<Range<usize>>,
}

impl From<ReadErrorKind> for SpannedError {
    fn from(kind: ReadErrorKind) -> Self {
        Self { kind, span: None }
    }
}

impl SpannedError {
    /// For a text that has that many bytes before the one in which this was found.
    pub(super) fn moved_by(self, bytes: usize) -> Self {
        Self { span: self.span.map(|span| span.start + bytes..span.end + bytes), ..self }
    }

    /// For an error in `part`, which stood after `before` and has been tidied since.
    pub(super) fn locate_after(self, before: &str, origin: &str, part: &str) -> ReadError {
        let mut error = self.locate(origin, part);
        if let Some(place) = &mut error.place {
            let start = Place::of(before, before.len()..before.len());
            if place.line == 1 {
                place.column += start.column - 1;
            }
            place.line += start.line - 1;
        }
        error
    }

    pub fn locate(self, origin: &str, text: &str) -> ReadError {
        let place = self.span.map(|span| Box::new(Place::of(text, span)));
        ReadError { place, ..ReadError::new(origin, self.kind) }
    }
}

/// A place in a text, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1, as editors do.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Place {
    /// How many characters of each part are kept, so that a huge line gives a short message.
    const KEPT: usize = 40;

    fn of(text: &str, span: Range<usize>) -> Self {
        let (head, tail) = text.split_at(text.floor_char_boundary(span.start));
        let before = head.rsplit(is_line_break).next().unwrap_or_default();
        let tail = tail.split(is_line_break).next().unwrap_or_default();
        let (marked, after) = tail.split_at(tail.floor_char_boundary(span.len()));
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(Self::KEPT) {
            Some((cut, _)) => format!("…{}", &before[cut..]),
            None => before.to_owned(),
        };
        let line = 1 + head.matches(is_line_break).count() - head.matches("\r\n").count();
        Self { line, column, before, marked: excerpt(marked), after: excerpt(after) }
    }
}

/// The start of a piece of input, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(Place::KEPT) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// Why an input is not a level. It displays as a message with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) origin: String,
    pub(crate) kind: ReadErrorKind,
    pub(crate) place: Option<Box<Place>>,
}

impl ReadError {
    pub(crate) fn new(origin: &str, kind: ReadErrorKind) -> Self {
        Self { origin: origin.to_owned(), kind, place: None }
    }
}
