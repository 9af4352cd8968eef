//! A board as rows of characters, the way that level files and stored progress write it.

use super::{ReadErrorKind, SideLimit, decode::plain, ron_file::NEWEST_VERSION};
use crate::rules::{ArchSize, Board, Cell, Content, Direction, Extent, Piece, Position, Shark};

/// What rows hold. A draft's may lack the shark.
pub struct RowContents {
    pub board: Board,
    pub shark: Option<Cell>,
    pub rival: Option<Cell>,
}

impl RowContents {
    /// `None` without a shark.
    pub fn into_start(self, size: u32, shepherd: u8) -> Option<Position> {
        let new_shark = |cell| Shark::new(cell, size);
        let shark = new_shark(self.shark?);
        Some(Position { board: self.board, shark, rival: self.rival.map(new_shark), shepherd })
    }
}

/// A fault, with the row that it is in and the byte of that row, as far as it has them.
pub(super) struct RowError {
    pub kind: ReadErrorKind,
    pub row: Option<usize>,
    pub at: Option<usize>,
}

/// The characters that are cells, with where each stands in the row.
fn symbols(row: &str) -> impl Iterator<Item = (usize, char)> {
    let plain_symbols = row.char_indices().filter_map(|(at, c)| Some((at, plain(c)?)));
    plain_symbols.filter(|(_, symbol)| !symbol.is_whitespace())
}

fn symbol_for(content: Content) -> char {
    match content.piece() {
        Piece::Water => '.',
        Piece::Rock | Piece::PlacedRock => '#',
        Piece::Fish(size) => char::from(b'0' + size as u8),
        Piece::Arch(size) => char::from(b'a' + size as u8 - 1),
        Piece::Current(Direction::Up) => '^',
        Piece::Current(Direction::Left) => '<',
        Piece::Current(Direction::Right) => '>',
        Piece::Current(Direction::Down) => 'v',
    }
}

fn passage(symbol: char) -> Option<Content> {
    let arches = ArchSize::ALL.map(Content::arch);
    let currents = Direction::ALL.map(Content::current);
    arches.into_iter().chain(currents).find(|&content| symbol_for(content) == symbol)
}

/// Whether it stands for a cell.
pub(super) fn is_symbol(symbol: char) -> bool {
    matches!(symbol, '.' | '#' | '0'..='9' | 'S' | 's') || is_of_version_2(symbol)
}

fn is_of_version_2(symbol: char) -> bool {
    symbol == 'R' || passage(symbol).is_some()
}

/// `version` is that of the level file, and says which symbols there are.
pub(super) fn read(
    rows: &[String],
    version: u64,
    limit: SideLimit,
) -> Result<RowContents, RowError> {
    let within_limit = |side: usize, row| match u16::try_from(side) {
        Ok(side) if side <= limit.0 => Ok(side),
        _ => Err(RowError {
            kind: ReadErrorKind::TooLarge { side: side.to_string(), limit },
            row,
            at: None,
        }),
    };
    let mut extent = Extent::new(within_limit(rows.len(), None)?, 0);
    let mut cells = Vec::new();
    let mut shark = None;
    let mut rival = None;
    for (row, line) in rows.iter().enumerate() {
        let refuse = |kind, at| Err(RowError { kind, row: Some(row), at });
        let width = within_limit(symbols(line).count(), Some(row))?;
        for (col, (at, symbol)) in (0..).zip(symbols(line)) {
            let cell = Cell::new(row as u16, col);
            cells.push(match symbol {
                '.' => Content::Water,
                '#' => Content::Rock,
                '0'..='8' => Content::numbered(symbol as u32 - '0' as u32),
                'S' | 's' | '9' => {
                    if let Some(first) = shark {
                        return refuse(ReadErrorKind::TwoSharks(first, cell), Some(at));
                    }
                    shark = Some(cell);
                    Content::Water
                }
                _ if version < 2 && is_of_version_2(symbol) => {
                    return refuse(ReadErrorKind::NeedsVersion2(symbol.to_string()), Some(at));
                }
                'R' => {
                    if let Some(first) = rival {
                        return refuse(ReadErrorKind::TwoRivals(first, cell), Some(at));
                    }
                    rival = Some(cell);
                    Content::Water
                }
                _ if let Some(content) = passage(symbol) => content,
                _ => return refuse(ReadErrorKind::UnknownSymbol(symbol), Some(at)),
            });
        }
        if row == 0 {
            extent.cols = width;
        } else if width != extent.cols {
            return refuse(
                ReadErrorKind::RaggedRow { row, cells: width.into(), expected: extent.cols.into() },
                None,
            );
        }
    }
    if cells.is_empty() {
        return Err(RowError { kind: ReadErrorKind::NoRows, row: None, at: None });
    }
    Ok(RowContents { board: Board::new(extent, cells), shark, rival })
}

pub fn read_rows(rows: &[String], limit: SideLimit) -> Option<RowContents> {
    read(rows, NEWEST_VERSION, limit).ok()
}

/// The rows as a level file writes them.
pub fn row_notation(
    board: &Board,
    shark: Option<Cell>,
    rival: Option<Cell>,
) -> impl Iterator<Item = String> {
    (0..board.extent().rows).map(move |row| {
        let mut line = String::new();
        for cell in (0..board.extent().cols).map(|col| Cell::new(row, col)) {
            line.push(match board[cell] {
                _ if shark == Some(cell) => 'S',
                _ if rival == Some(cell) => 'R',
                content => symbol_for(content),
            });
            line.push(' ');
        }
        line.pop();
        line
    })
}

/// [`row_notation`], with the sharks where they are in that position.
pub fn rows_of(position: &Position) -> impl Iterator<Item = String> {
    let rival = position.rival.map(|rival| rival.cell);
    row_notation(&position.board, Some(position.shark.cell), rival)
}
