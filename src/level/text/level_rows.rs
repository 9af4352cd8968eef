//! A level's rows with nothing around them, such as `1.bS.2`. Unlike other boards in a text, they may
//! make a rectangle.

use std::ops::Range;

use crate::{
    level::{
        About, Level, ReadErrorKind, SideLimit,
        decode::is_line_break,
        error::SpannedError,
        ron_file::NEWEST_VERSION,
        rows::{self, RowError},
    },
    rules::Shark,
};

/// What the lines at the start of a text are.
pub enum RowsFound {
    /// With how many bytes they take.
    Rows(Result<Level, SpannedError>, usize),
    /// No level's rows start within that many bytes.
    NoneWithin(usize),
}

/// The lines from `start` on.
pub fn find(text: &str, start: usize, limit: SideLimit) -> RowsFound {
    let mut blocks: Vec<Vec<Range<usize>>> = vec![Vec::new()];
    let mut above = None;
    let mut at = start;
    // So that the LF of a CR LF is not taken for a blank line.
    let mut follows_a_return = false;
    for line in text[start..].split_inclusive(is_line_break) {
        let span = at..at + line.trim_end().len();
        at += line.len();
        match line.trim() {
            "" if above.is_some() && follows_a_return && line == "\n" => {}
            "" if above.is_some() => blocks.push(Vec::new()),
            row if belongs(row, above) => {
                above = Some(row);
                blocks.last_mut().expect("there is a first").push(span);
            }
            _ => break,
        }
        follows_a_return = line.ends_with('\r');
    }
    let lines = of_one_board(text, &blocks);
    let length = lines.last().map_or(0, |last| last.end - start);
    let rows: Vec<&str> = lines.iter().map(|span| &text[span.clone()]).collect();
    let has_shark = rows.iter().any(|row| row.contains('S'));
    if !has_shark || matches!(rows[..], [only] if !is_surely_a_row(only)) {
        return RowsFound::NoneWithin(length);
    }
    let rows: Vec<String> = rows.into_iter().map(String::from).collect();
    let level = rows::read(&rows, NEWEST_VERSION, limit).map_err(|RowError { kind, row, at }| {
        let line = &lines[row.unwrap_or(0)];
        kind.at(at.map_or(line.clone(), |at| line.start + at..line.start + at + 1))
    });
    let level = level.and_then(|contents| {
        let start =
            contents.into_start(Shark::USUAL_START_SIZE, 0).ok_or(ReadErrorKind::NoShark)?;
        Ok(Level::new(About::default(), start))
    });
    RowsFound::Rows(level, length)
}

/// Blank lines may lie within a board. But after a whole one, they set off an answer or the next board.
fn of_one_board(text: &str, blocks: &[Vec<Range<usize>>]) -> Vec<Range<usize>> {
    let has_shark =
        |block: &[Range<usize>]| block.iter().any(|row| text[row.clone()].contains('S'));
    let is_an_answer = |block: &[Range<usize>]| matches!(block, [only] if text[only.clone()].trim().bytes().all(|byte| byte.is_ascii_digit()));
    let is_whole = blocks[0].len() > 1 && has_shark(&blocks[0]);
    let goes_on = |block: &&Vec<_>| !(is_whole && (has_shark(block) || is_an_answer(block)));
    blocks[0].iter().chain(blocks[1..].iter().take_while(goes_on).flatten()).cloned().collect()
}

/// `See...`, `Sec. 3` and a heading `S1` are in the alphabet too.
fn is_surely_a_row(line: &str) -> bool {
    let water = line.matches('.').count();
    let has_fish = line.contains(|c| ('1'..='8').contains(&c));
    let is_in_alphabet = line.chars().all(|c| c.is_whitespace() || rows::is_symbol(c));
    is_in_alphabet && has_fish && water >= line.matches(char::is_lowercase).count().max(1)
}

/// A row that is ragged, or has one mistyped cell, belongs too, so that it is refused with the rest.
fn belongs(line: &str, above: Option<&str>) -> bool {
    let cells = |line: &str| line.chars().filter(|c| !c.is_whitespace()).count();
    let foreign =
        line.chars().filter(|&c| !c.is_whitespace() && !rows::is_symbol(c)).take(2).count();
    match foreign {
        0 => {
            cells(line) > 1
                && (line.contains('.') || above.is_none_or(|above| cells(above) == cells(line)))
        }
        1 => line.contains('.') && cells(line) > 2,
        _ => false,
    }
}
