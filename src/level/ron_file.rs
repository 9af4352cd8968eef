//! The level file.

use std::ops::Range;

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    About, Level, ReadErrorKind, START_SIZES, SideLimit, check_shepherd,
    error::{SpannedError, excerpt},
    ron_lexer,
    rows::{self, RowContents, RowError},
};
use crate::rules::{Cell, Shark};

pub(super) const NEWEST_VERSION: u64 = 2;

/// The file as it is written. Raw values point into the text, which gives faults their place.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile<'a> {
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
    #[serde(borrow, default, deserialize_with = "present")]
    shepherd: Option<&'a RawValue>,
    #[serde(borrow)]
    rows: Vec<&'a RawValue>,
}

fn present<'de, D: serde::Deserializer<'de>>(field: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

pub(super) fn read(text: &str, limit: SideLimit) -> Result<Level, SpannedError> {
    check_version(text, NEWEST_VERSION)?;
    check_height(text, 2, limit)?;
    let written: LevelFile = ron::from_str(text).map_err(|error| explain(text, error))?;
    let version = declared_version(text).unwrap_or(NEWEST_VERSION);
    let size = match written.start_size.map(RawValue::trim) {
        None => Shark::USUAL_START_SIZE,
        Some(raw) => {
            (raw.into_rust().ok()).filter(|size| START_SIZES.contains(size)).ok_or_else(|| {
                ReadErrorKind::BadStartSize(excerpt(raw.get_ron())).at(span(text, raw))
            })?
        }
    };
    let contents = read_rows(text, &written.rows, version, limit)?;
    let shepherd = match written.shepherd.map(RawValue::trim) {
        None => 0,
        Some(raw) => {
            read_shepherd(raw, version, contents.rival).map_err(|kind| kind.at(span(text, raw)))?
        }
    };
    let start = contents.into_start(size, shepherd).ok_or(ReadErrorKind::NoShark)?;
    let LevelFile { name, author, notes, .. } = written;
    Ok(Level::new(About { name, author, notes }, start))
}

fn read_shepherd(raw: &RawValue, version: u64, rival: Option<Cell>) -> Result<u8, ReadErrorKind> {
    let rocks = raw.into_rust().map_err(|_| ReadErrorKind::BadShepherd(excerpt(raw.get_ron())))?;
    check_shepherd(rocks, rival)?;
    if rocks > 0 && version < 2 {
        return Err(ReadErrorKind::NeedsVersion2("shepherd".into()));
    }
    Ok(rocks)
}

pub(super) fn check_version(text: &str, newest: u64) -> Result<(), SpannedError> {
    let Some(span) = ron_lexer::field_value(text, "version") else { return Ok(()) };
    match declared_version(text) {
        Some(version) if (1..=newest).contains(&version) => Ok(()),
        Some(0) | None => Err(ReadErrorKind::BadVersion.at(span)),
        Some(_) => Err(ReadErrorKind::NewerVersion(excerpt(&text[span.clone()])).at(span)),
    }
}

/// Before parsing, which would take seconds over millions of rows.
/// `depth` brackets are open around a row.
pub(super) fn check_height(text: &str, depth: i32, limit: SideLimit) -> Result<(), ReadErrorKind> {
    const COUNTLESS: usize = 100_000;
    match ron_lexer::longest_list(text, depth, COUNTLESS) {
        rows if rows <= limit.0.into() => Ok(()),
        COUNTLESS => Err(ReadErrorKind::TooLarge { side: format!("{COUNTLESS}+"), limit }),
        rows => Err(ReadErrorKind::TooLarge { side: rows.to_string(), limit }),
    }
}

pub(super) fn explain(text: &str, error: ron::error::SpannedError) -> SpannedError {
    let offset = |place: ron::error::Position| {
        let line: usize = text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
        line + text[line..].chars().take(place.col - 1).map(char::len_utf8).sum::<usize>()
    };
    let span = offset(error.span.start)..offset(error.span.end);
    let kind = match error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            let field = excerpt(&found);
            let distance = |known: &&&str| strsim::damerau_levenshtein(known, &field);
            let nearest = expected.iter().min_by_key(distance).copied().unwrap_or_default();
            ReadErrorKind::UnknownField { field, nearest }
        }
        ron::Error::MissingStructField { .. } => ReadErrorKind::NoRows,
        other => ReadErrorKind::BadRon(other.to_string().chars().take(160).collect()),
    };
    kind.at(span)
}

pub(super) fn span(text: &str, part: &RawValue) -> Range<usize> {
    let start = part.get_ron().as_ptr().addr() - text.as_ptr().addr();
    start..start + part.get_ron().len()
}

fn read_rows(
    text: &str,
    raw: &[&RawValue],
    version: u64,
    limit: SideLimit,
) -> Result<RowContents, SpannedError> {
    let string = |raw: &&RawValue| {
        raw.into_rust().map_err(|error| {
            ReadErrorKind::BadRon(error.code.to_string()).at(span(text, raw.trim()))
        })
    };
    let lines: Vec<String> = raw.iter().map(string).collect::<Result<_, _>>()?;
    rows::read(&lines, version, limit).map_err(|RowError { kind, row, at }| {
        let Some(row) = row else { return kind.into() };
        let whole = span(text, raw[row].trim());
        let line = &lines[row];
        // An escape shifts the characters, and then the whole row has to be marked.
        match (text[whole.clone()].find(line).map(|quote| whole.start + quote), at) {
            (Some(start), Some(at)) => kind.at(start + at..start + line.ceil_char_boundary(at + 1)),
            _ => kind.at(whole),
        }
    })
}

/// The version that any of our RON files declares, found without parsing the rest.
pub fn declared_version(text: &str) -> Option<u64> {
    let digits = &text[ron_lexer::field_value(text, "version")?];
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().unwrap_or(u64::MAX))
}
