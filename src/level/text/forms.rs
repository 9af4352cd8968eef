//! The forms in which rows make a board. Each proposes a reading, and none knows of the others.

use super::{
    row::Row,
    square::{SHARK, Square},
    tokens::{BoardToken, BoardTokenKind, is_quote},
};
use crate::level::{Level, SideLimit};

/// One way to read some rows as a board.
#[derive(Clone, Debug)]
pub struct BoardReading {
    /// How many rows it takes.
    pub rows: usize,
    pub side: usize,
    /// `None` if the rows could mean such a board, but do not say enough to be read as it.
    pub board: Option<Level>,
}

/// The rows from the one at which a board may start, with what a form needs to know of the rest.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub rows: &'a [Row],
    pub text: &'a str,
    pub limit: SideLimit,
    pub is_code: bool,
    /// A lone number is a size line when a row follows it, so that row needs a size of its own.
    pub is_under_a_number: bool,
    /// Empty rows are above it, and above those there is no title.
    pub is_under_a_bare_gap: bool,
}

impl Rows<'_> {
    pub fn readings(self) -> Vec<BoardReading> {
        let mut readings = Vec::new();
        if let Some(side) = self.size_line() {
            readings.extend(self.square(1, side));
            readings.extend(self.sheet_under_size(side));
            readings.extend(self.run_together(1, side));
            readings.extend(self.rows.get(1).and_then(|line| self.flat(2, side, line.filled())));
        }
        let first = self.rows[0].filled();
        if let [size, cells @ ..] = first {
            readings.extend(self.side(*size).and_then(|side| self.flat(1, side, cells)));
            readings.extend(self.run_together_on_one_line());
            readings.extend(size.digits(self.text).and_then(|row| self.run_together(0, row.len())));
        }
        if self.is_under_a_number {
            return readings;
        }
        // An empty corner with labels beside and below it is never water.
        if let Some(labelled) = self.labelled() {
            readings.push(labelled);
            return readings;
        }
        readings.extend(self.square(0, first.len()).filter(|reading| reading.side > 1));
        readings.extend(self.sheet());
        readings.extend(self.under_column_numbers());
        readings.extend(self.beside_row_numbers());
        readings
    }

    /// `N`, or `N N`.
    pub fn size_line(self) -> Option<usize> {
        match *self.rows[0].filled() {
            // Among empty cells, a 1 is a fish.
            [size] => self.side(size).filter(|&side| side > 1 || self.rows[0].cells.len() == 1),
            [rows, cols] => {
                self.side(rows).filter(|&side| side > 1 && self.side(cols) == Some(side))
            }
            _ => None,
        }
    }

    fn side(self, size: BoardToken) -> Option<usize> {
        size.value(self.text)
            .filter(|side| (1..=self.limit.0.into()).contains(side))
            .map(|side| side as usize)
    }

    /// `None` unless the cells are a board with one shark.
    fn read(
        self,
        rows: usize,
        side: usize,
        cells: impl IntoIterator<Item = BoardToken>,
    ) -> Option<BoardReading> {
        if side > self.limit.0.into() {
            return None;
        }
        let mut square = Square::new(side);
        cells.into_iter().try_for_each(|cell| square.add(cell, self.text)).ok()?;
        Some(BoardReading { rows, side, board: Some(square.finish()?) })
    }

    /// The exercise's own form, from the row `first` on, with any empty cells as padding around it.
    fn square(self, first: usize, side: usize) -> Option<BoardReading> {
        let below = self.rows.iter().enumerate().skip(first);
        let filled = below.filter(|(_, row)| !row.is_empty()).take(side);
        let rows: Vec<_> = filled.take_while(|(_, row)| row.filled().len() == side).collect();
        let (&(top, top_row), &(bottom, _)) = (rows.first()?, rows.get(side - 1)?);
        let cells = || rows.iter().flat_map(|(_, row)| row.filled()).copied();
        let is_aligned = rows.iter().all(|(_, row)| row.indent() == top_row.indent())
            && (top_row.cells.len() == side || self.rows[0].indent() <= top_row.indent());
        let has_gaps = bottom - top >= side;
        // Where water is not written, an empty row may be water.
        let is_whole = cells().all(|cell| cell.kind != BoardTokenKind::Empty)
            && (!has_gaps || cells().any(|cell| cell.kind == BoardTokenKind::Digit(0)));
        self.read(bottom + 1, side, cells()).filter(|_| is_aligned && is_whole)
    }

    /// A spreadsheet with its water left empty.
    fn sheet(self) -> Vec<BoardReading> {
        let side = self.rows[0].cells.len();
        let Some(rows) = self.rows_of_width(0, side, side).filter(|_| side > 1) else {
            return Vec::new();
        };
        let is_empty_column =
            |col: usize| rows.iter().all(|row| row.cells[col].kind == BoardTokenKind::Empty);
        let has_empty_row = rows[0].is_empty() || rows[side - 1].is_empty();
        let has_empty_column = is_empty_column(0) || is_empty_column(side - 1);
        let has = |kind| rows.iter().any(|row| row.has(kind));
        if !has(BoardTokenKind::Empty)
            || (has(BoardTokenKind::Digit(0)) && (has_empty_row || has_empty_column))
        {
            return Vec::new();
        }
        let Some(whole) = self.read(side, side, rows.iter().flat_map(|row| row.cells.clone()))
        else {
            return Vec::new();
        };
        let rival = |side| BoardReading { rows: whole.rows, side, board: None };
        // Spreadsheets drop the empty rows and columns at the end, so those may be missing.
        let could_be_a_size = rows[0].indent() == 0
            && rows[0].lone().is_some_and(|lone| lone.kind != BoardTokenKind::Digit(SHARK));
        let size = self.size_line().filter(|&size| could_be_a_size && size + 1 >= side);
        let mut readings: Vec<BoardReading> = size.map(rival).into_iter().collect();
        if has_empty_row && has_empty_column && side > 2 {
            readings.push(rival(side - 1));
        }
        if self.is_under_a_bare_gap {
            readings.push(rival(side + 1));
        }
        readings.push(whole);
        readings
    }

    /// The size says where such a sheet starts and ends.
    fn sheet_under_size(self, side: usize) -> Option<BoardReading> {
        let rows = self.rows.get(1..=side)?;
        self.within(1 + side, side, rows, self.rows[0].indent())
    }

    /// Column numbers or letters, with row numbers below the corner.
    pub fn labelled(self) -> Option<BoardReading> {
        let header = &self.rows[0];
        let side = header.filled().len();
        let rows = self.rows.get(1..=side).filter(|_| side > 1)?;
        let numbers = rows[0].indent();
        let has_corner = header.indent() == numbers + 1 || header.cells.len() == side;
        let is_header = header.is_letters() || self.counts_up(header.filled().iter());
        let is_labelled = is_header && has_corner && self.has_row_numbers(rows);
        self.within(1 + side, side, rows, numbers + 1).filter(|_| is_labelled)
    }

    /// Two numbers that count up are too likely to be chance, here and beside the rows.
    fn under_column_numbers(self) -> Option<BoardReading> {
        let header = self.rows[0].filled();
        self.square(1, header.len()).filter(|_| header.len() > 2 && self.counts_up(header.iter()))
    }

    fn beside_row_numbers(self) -> Option<BoardReading> {
        let side = self.rows[0].filled().len().checked_sub(1).filter(|&side| side > 2)?;
        let rows = self.rows.get(..side).filter(|rows| self.has_row_numbers(rows))?;
        let is_full = |row: &Row| {
            row.filled().len() == side + 1 && row.filled().iter().all(|cell| cell.is_number())
        };
        self.within(side, side, rows, rows[0].indent() + 1).filter(|_| rows.iter().all(is_full))
    }

    /// All the cells on one line.
    fn flat(self, rows: usize, side: usize, cells: &[BoardToken]) -> Option<BoardReading> {
        let fits =
            side > 1 && cells.len() == side * side && cells.iter().all(|cell| cell.is_number());
        fits.then(|| self.read(rows, side, cells.iter().copied()))?
    }

    /// A number for each row, as in `090`.
    fn run_together(self, first: usize, side: usize) -> Option<BoardReading> {
        let numbers = self.run_together_rows(first, side)?;
        self.read(first + side, side, numbers.into_iter().flat_map(|row| self.digits_of(row)))
    }

    pub fn run_together_rows(self, first: usize, side: usize) -> Option<Vec<BoardToken>> {
        let places = first..first + side;
        places.map(|place| self.run_together_row(place, side)).collect()
    }

    pub fn run_together_row(self, place: usize, side: usize) -> Option<BoardToken> {
        let number = self.rows.get(place)?.lone()?;
        let below = self.rows.get(place + 1).map(|row| row.filled().len() as u64);
        let is_size_line = below > Some(1) && number.value(self.text) == below;
        (side > 1 && number.digits(self.text)?.len() == side && !is_size_line).then_some(number)
    }

    fn run_together_on_one_line(self) -> Option<BoardReading> {
        let numbers = self.rows[0].filled();
        let side = numbers.len();
        // `[100, 190, 100]` is three numbers, and so is `19 20`.
        let is_quoted = numbers[0].text(self.text).starts_with(is_quote);
        let could_be_rows = side > 1 && (is_quoted || (side > 2 && !self.is_code));
        let is_row =
            |number: &BoardToken| number.digits(self.text).is_some_and(|row| row.len() == side);
        let cells = numbers.iter().flat_map(|&number| self.digits_of(number));
        (could_be_rows && numbers.iter().all(is_row)).then(|| self.read(1, side, cells))?
    }

    pub fn digits_of(self, number: BoardToken) -> impl Iterator<Item = BoardToken> {
        let digits = number.digits(self.text).unwrap_or_default().into_iter();
        digits.map(move |digit| BoardToken::new(BoardTokenKind::Digit(digit), number.span()))
    }

    /// The board in `side` columns of those rows, from `left` on, with nothing to the right of it.
    fn within(self, taken: usize, side: usize, rows: &[Row], left: usize) -> Option<BoardReading> {
        let fits = |row: &Row| {
            let is_inside = row.indent() + row.filled().len() <= left + side || row.is_empty();
            row.cells.len() >= left + side && is_inside
        };
        let has_labels = rows.iter().all(|row| row.indent() + 1 == left);
        let is_clear_on_the_left = rows.iter().all(|row| row.indent() >= left);
        let cells = rows.iter().flat_map(|row| &row.cells[left..left + side]).copied();
        (rows.iter().all(fits) && (has_labels || is_clear_on_the_left))
            .then(|| self.read(taken, side, cells))?
    }

    fn rows_of_width(&self, first: usize, count: usize, width: usize) -> Option<&[Row]> {
        let rows = self.rows.get(first..first + count)?;
        rows.iter().all(|row| row.cells.len() == width).then_some(rows)
    }

    fn has_row_numbers(self, rows: &[Row]) -> bool {
        let is_aligned = |row: &Row| !row.is_empty() && row.indent() == rows[0].indent();
        rows.iter().all(is_aligned) && self.counts_up(rows.iter().map(|row| &row.filled()[0]))
    }

    /// From 0 or from 1.
    fn counts_up<'t>(self, cells: impl Iterator<Item = &'t BoardToken>) -> bool {
        let mut values = cells.map(|cell| cell.value(self.text));
        let Some(first) = values.next().flatten().filter(|&first| first < 2) else { return false };
        values.zip(first + 1..).all(|(value, expected)| value == Some(expected))
    }
}
