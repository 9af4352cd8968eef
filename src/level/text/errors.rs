//! Says why rows that have no reading are not a board of the exercise's own form.

use super::{
    block::Above,
    forms::Rows,
    lookalikes::stray_cell,
    prose::Prose,
    row::Row,
    square::Square,
    tokens::{BoardToken, BoardTokenKind},
};
use crate::level::{
    ReadErrorKind, SideLimit,
    error::{SpannedError, excerpt},
};

/// How many cells it has as a row, with its digits run together or not.
pub fn width(row: &Row, text: &str) -> Option<usize> {
    match row.lone() {
        Some(number) => number.digits(text).map(|digits| digits.len()),
        None => Some(row.filled().len()).filter(|&width| width > 0),
    }
}

pub fn too_large(size: BoardToken, text: &str, limit: SideLimit) -> Option<SpannedError> {
    let kind = ReadErrorKind::TooLarge { side: excerpt(size.text(text)), limit };
    (size.value(text)? > limit.0.into()).then(|| kind.at(size.span()))
}

pub fn explain(rows: Rows, above: &Above, below: Option<&Prose>) -> SpannedError {
    let head = &rows.rows[0];
    let Err(error) = check(rows, above, below) else {
        return ReadErrorKind::UnreadableBoard.at(head.span());
    };
    let mut same_width = rows.rows.iter().take_while(|row| row.cells.len() == head.cells.len());
    let has_blank_water =
        same_width.any(|row| row.filled().iter().any(|cell| cell.kind == BoardTokenKind::Empty));
    let is_a_sheet = has_blank_water
        || (head.has(BoardTokenKind::Empty)
            && !rows.rows.iter().any(|row| row.has(BoardTokenKind::Digit(0))));
    let is_square = rows.rows.len() == head.cells.len();
    match error.kind {
        ReadErrorKind::MissingRows { .. } | ReadErrorKind::RowWidth { .. }
            if is_a_sheet && !is_square =>
        {
            ReadErrorKind::EmptyCell.at(head.span())
        }
        _ => error,
    }
}

fn check(rows: Rows, above: &Above, below: Option<&Prose>) -> Result<(), SpannedError> {
    let Rows { text, limit, .. } = rows;
    let head = &rows.rows[0];
    let is_sheet = rows.rows.len() > 1
        && rows.rows.len() == head.cells.len()
        && rows.rows.iter().all(|row| row.cells.len() == head.cells.len());
    let next_width = rows.rows.get(1).and_then(|next| width(next, text));
    let is_first_row = head.lone().is_some_and(|lone| {
        let is_one_of_several = width(head, text) > Some(1)
            && rows.rows.get(1).is_none_or(|next| next.lone().is_some());
        lone.text(text).starts_with('0')
            || (is_one_of_several && lone.value(text) != next_width.map(|width| width as u64))
    });
    let size = match *head.filled() {
        _ if is_sheet || is_first_row => None,
        [size] => Some(size),
        [size, _] if rows.size_line().is_some() && next_width != Some(2) => Some(size),
        _ => None,
    };
    if let Some(error) = size.and_then(|size| too_large(size, text, limit)) {
        return Err(error);
    }
    let side = match size {
        Some(size) => size.value(text).unwrap_or(0) as usize,
        None if is_sheet => head.cells.len(),
        None => width(head, text).unwrap_or(0),
    };
    if side > limit.0.into() {
        return Err(ReadErrorKind::TooLarge { side: side.to_string(), limit }.at(head.span()));
    }
    let mut square = Square::new(side);
    let mut body = rows
        .rows
        .iter()
        .skip(usize::from(size.is_some()))
        .filter(|row| is_sheet || !row.is_empty());
    let mut is_run_together = None;
    for found in 0..side.max(1) {
        let row = body
            .next()
            .filter(|row| is_sheet || is_run_together != Some(false) || row.lone().is_none());
        let Some(row) = row else {
            return Err(missing_row(found, side, size.is_none().then_some(above), below, rows));
        };
        let cells: Vec<BoardToken> = match row.lone() {
            _ if is_sheet => row.cells.clone(),
            Some(number) => rows.digits_of(number).collect(),
            None => row.filled().to_vec(),
        };
        if cells.len() != side {
            return Err(
                ReadErrorKind::RowWidth { cells: cells.len(), expected: side }.at(row.span())
            );
        }
        cells.into_iter().try_for_each(|cell| square.add(cell, text))?;
        is_run_together = Some(row.lone().is_some());
    }
    square.finish().map(drop).ok_or(ReadErrorKind::NoShark.at(head.span()))
}

/// It is often the fault of a neighbour: a mistyped row that was taken for prose, or a board that
/// these rows overfill.
fn missing_row(
    found: usize,
    side: usize,
    above: Option<&Above>,
    below: Option<&Prose>,
    rows: Rows,
) -> SpannedError {
    let head = rows.rows[0].span();
    let in_row_above = match above {
        Some(&Above::Board(before)) if before == side => {
            Some(ReadErrorKind::ExtraRow { side }.at(head.clone()))
        }
        Some(Above::Prose(line)) => stray_cell(line, side, rows.text),
        _ => None,
    };
    let in_row_below = below.and_then(|line| stray_cell(line, side, rows.text));
    in_row_above.or(in_row_below).unwrap_or(ReadErrorKind::MissingRows { found, side }.at(head))
}
