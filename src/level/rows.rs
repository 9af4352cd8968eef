//! A board as rows of characters, the way that level files and stored progress write it.

use super::{Fault, SideLimit, decode::plain};
use crate::rules::{Board, Cell, Content, Extent};

/// A fault, with the row that it is in and the byte of that row, as far as it has them.
pub(super) struct RowFault {
    pub fault: Fault,
    pub row: Option<usize>,
    pub at: Option<usize>,
}

/// The characters that are cells, with where each stands in the row.
fn symbols(row: &str) -> impl Iterator<Item = (usize, char)> {
    let plain_symbols = row.char_indices().filter_map(|(at, c)| Some((at, plain(c)?)));
    plain_symbols.filter(|(_, symbol)| !symbol.is_whitespace())
}

pub(super) fn read(rows: &[String], limit: SideLimit) -> Result<(Board, Option<Cell>), RowFault> {
    let within_limit = |side: usize, row| match u16::try_from(side) {
        Ok(side) if side <= limit.0 => Ok(side),
        _ => Err(RowFault {
            fault: Fault::TooLarge { side: side.to_string(), limit },
            row,
            at: None,
        }),
    };
    let mut extent = Extent::new(within_limit(rows.len(), None)?, 0);
    let mut cells = Vec::new();
    let mut shark = None;
    for (row, line) in rows.iter().enumerate() {
        let refuse = |fault, at| Err(RowFault { fault, row: Some(row), at });
        let width = within_limit(symbols(line).count(), Some(row))?;
        for (col, (at, symbol)) in (0..).zip(symbols(line)) {
            let cell = Cell::new(row as u16, col);
            cells.push(match symbol {
                '.' => Content::Water,
                '#' => Content::Rock,
                '0'..='8' => Content::numbered(symbol as u32 - '0' as u32),
                'S' | 's' | '9' => {
                    if let Some(first) = shark {
                        return refuse(Fault::TwoSharks(first, cell), Some(at));
                    }
                    shark = Some(cell);
                    Content::Water
                }
                _ => return refuse(Fault::UnknownSymbol(symbol), Some(at)),
            });
        }
        if row == 0 {
            extent.cols = width;
        } else if width != extent.cols {
            return refuse(
                Fault::RaggedRow { row, cells: width.into(), expected: extent.cols.into() },
                None,
            );
        }
    }
    if cells.is_empty() {
        return Err(RowFault { fault: Fault::NoRows, row: None, at: None });
    }
    Ok((Board::new(extent, cells), shark))
}

/// The board, and the shark if it has one.
pub fn board_from_rows(rows: &[String], limit: SideLimit) -> Option<(Board, Option<Cell>)> {
    read(rows, limit).ok()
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
