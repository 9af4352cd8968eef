//! The level file.

use std::ops::Range;

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    About, Fault, Level, START_SIZES, SideLimit,
    decode::plain,
    error::{Flaw, excerpt},
    ron_lexer,
};
use crate::rules::{Board, Cell, Content, Extent, Position, Shark};

const VERSION: u64 = 1;

/// The file as it is written. Raw values point into the text, which gives faults their place.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct Written<'a> {
    /// Checked before parsing, because a newer file may not parse at all.
    #[serde(default, rename = "version")]
    _version: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    #[serde(borrow, default, deserialize_with = "present")]
    start_size: Option<&'a RawValue>,
    #[serde(borrow)]
    rows: Vec<&'a RawValue>,
}

fn present<'de, D: serde::Deserializer<'de>>(field: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

pub(super) fn read(text: &str, limit: SideLimit) -> Result<Level, Flaw> {
    check_version(text)?;
    let written: Written = ron::from_str(text).map_err(|error| explain(text, error))?;
    let size = match written.start_size.map(RawValue::trim) {
        None => Shark::USUAL_START_SIZE,
        Some(raw) => (raw.into_rust().ok())
            .filter(|size| START_SIZES.contains(size))
            .ok_or_else(|| Fault::BadStartSize(excerpt(raw.get_ron())).at(span(text, raw)))?,
    };
    let (board, shark) = read_rows(text, &written.rows, limit)?;
    let shark = Shark::new(shark.ok_or(Fault::NoShark)?, size);
    let Written { name, author, notes, .. } = written;
    Ok(Level::new(About { name, author, notes }, Position { board, shark }))
}

fn check_version(text: &str) -> Result<(), Flaw> {
    let Some(span) = ron_lexer::version(text) else { return Ok(()) };
    let written = &text[span.clone()];
    match written.parse::<u64>() {
        Ok(1..=VERSION) => Ok(()),
        Ok(0) => Err(Fault::BadVersion.at(span)),
        _ if written.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(Fault::NewerVersion(excerpt(written)).at(span))
        }
        _ => Err(Fault::BadVersion.at(span)),
    }
}

fn explain(text: &str, error: ron::error::SpannedError) -> Flaw {
    let offset = |place: ron::error::Position| {
        let line: usize = text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
        line + text[line..].chars().take(place.col - 1).map(char::len_utf8).sum::<usize>()
    };
    let span = offset(error.span.start)..offset(error.span.end);
    let fault = match error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            let field = excerpt(&found);
            let distance = |known: &&&str| strsim::damerau_levenshtein(known, &field);
            let nearest = expected.iter().min_by_key(distance).copied().unwrap_or_default();
            Fault::UnknownField { field, nearest }
        }
        ron::Error::MissingStructField { .. } => Fault::NoRows,
        other => Fault::BadRon(other.to_string().chars().take(160).collect()),
    };
    fault.at(span)
}

fn span(text: &str, part: &RawValue) -> Range<usize> {
    let start = part.get_ron().as_ptr().addr() - text.as_ptr().addr();
    start..start + part.get_ron().len()
}

/// The characters that are cells, with where each stands in the row.
fn symbols(row: &str) -> impl Iterator<Item = (usize, char)> {
    let plain_symbols = row.char_indices().filter_map(|(at, c)| Some((at, plain(c)?)));
    plain_symbols.filter(|(_, symbol)| !symbol.is_whitespace())
}

fn read_rows(
    text: &str,
    rows: &[&RawValue],
    limit: SideLimit,
) -> Result<(Board, Option<Cell>), Flaw> {
    let within_limit = |side: usize| match u16::try_from(side) {
        Ok(side) if side <= limit.0 => Ok(side),
        _ => Err(Fault::TooLarge { side: side.to_string(), limit }),
    };
    let mut extent = Extent::new(within_limit(rows.len())?, 0);
    let (mut cells, mut shark) = (Vec::new(), None);
    for (row, raw) in (0..).zip(rows) {
        let whole = span(text, raw.trim());
        let line: String = (raw.into_rust())
            .map_err(|error| Fault::BadRon(error.code.to_string()).at(whole.clone()))?;
        let width =
            within_limit(symbols(&line).count()).map_err(|fault| fault.at(whole.clone()))?;
        // An escape shifts the characters, and then the whole row has to be marked.
        let place = |at: usize| match text[whole.clone()].find(&line) {
            Some(quote) => {
                whole.start + quote + at..whole.start + quote + line.ceil_char_boundary(at + 1)
            }
            None => whole.clone(),
        };
        for (col, (at, symbol)) in (0..).zip(symbols(&line)) {
            cells.push(match symbol {
                '.' => Content::Water,
                '#' => Content::Rock,
                '0'..='8' => Content::numbered(symbol as u32 - '0' as u32),
                'S' | 's' | '9' => match shark.replace(Cell::new(row, col)) {
                    None => Content::Water,
                    Some(first) => {
                        return Err(Fault::TwoSharks(first, Cell::new(row, col)).at(place(at)));
                    }
                },
                _ => return Err(Fault::UnknownSymbol(symbol).at(place(at))),
            });
        }
        if row == 0 {
            extent.cols = width;
        } else if width != extent.cols {
            let (row, cells, expected) = (row.into(), width.into(), extent.cols.into());
            return Err(Fault::RaggedRow { row, cells, expected }.at(whole));
        }
    }
    if cells.is_empty() {
        return Err(Fault::NoRows.into());
    }
    Ok((Board::new(extent, cells), shark))
}

/// The rows as a level file writes them.
pub fn row_notation(board: &Board, shark: Option<Cell>) -> impl Iterator<Item = String> {
    (0..board.extent().rows).map(move |row| {
        let mut line = String::new();
        for cell in (0..board.extent().cols).map(|col| Cell::new(row, col)) {
            line.push(match board[cell] {
                _ if shark == Some(cell) => 'S',
                Content::Water => '.',
                Content::Rock => '#',
                Content::Fish(size) => char::from(b'0' + size as u8),
            });
            line.push(' ');
        }
        line.pop();
        line
    })
}
