//! The board as bits. A margin of one empty tile all round spares every test for an edge.

use super::Found;
use crate::rules::{Board, Cell, Content};

pub const SIDE: usize = 8;
pub const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
pub const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

// A cell's code is its fish's size, or one of these.
pub const WATER: u8 = 9;
pub const ROCK: u8 = 10;

/// Written so that a loop of it compiles to vector instructions, which a `match` does not.
fn code(content: Content) -> u8 {
    let unless_rock = if let Content::Fish(size) = content { size as u8 } else { WATER };
    if let Content::Rock = content { ROCK } else { unless_rock }
}

/// The top bit of each of the eight codes that is less than `limit`.
pub fn codes_below(codes: u64, limit: u8) -> u64 {
    !((codes | LAST_COLUMN) - FIRST_COLUMN * u64::from(limit)) & LAST_COLUMN
}

/// One row of a tile, from the top bits of eight bytes.
pub fn gather(tops: u64) -> u64 {
    tops.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

/// The board as bytes, to be read eight at a time.
pub struct Codes {
    bytes: Vec<u8>,
    rows: usize,
    cols: usize,
}

impl Codes {
    pub fn of(board: &Board) -> Self {
        let mut bytes = Vec::with_capacity(board.values().len() + SIDE);
        bytes.extend(board.values().iter().map(|&content| code(content)));
        bytes.extend([WATER; SIDE]);
        Self { bytes, rows: board.extent().rows.into(), cols: board.extent().cols.into() }
    }

    /// The rows of the tile whose first cell that is, each with the place of its bits in a tile.
    /// Columns past the board's edge are `filler`, and rows past it are left out.
    #[inline(always)]
    pub fn tile(&self, row: usize, col: usize, filler: u8) -> impl Iterator<Item = (u64, usize)> {
        let inside = u64::MAX >> (8 * (col + SIDE).saturating_sub(self.cols));
        let fill = (FIRST_COLUMN * u64::from(filler)) & !inside;
        (0..SIDE.min(self.rows - row)).map(move |line| {
            let eight = self.bytes[(row + line) * self.cols + col..]
                .first_chunk()
                .unwrap_or(&[WATER; SIDE]);
            (u64::from_le_bytes(*eight) & inside | fill, line * SIDE)
        })
    }
}

pub fn padded(cell: Cell) -> (usize, usize) {
    (usize::from(cell.row) + SIDE, usize::from(cell.col) + SIDE)
}

pub fn bit(row: usize, col: usize) -> u64 {
    1 << (row % SIDE * SIDE + col % SIDE)
}

/// The 8 × 8 cells from `(row, col)` on, out of the four tiles that they lie in.
#[inline(always)]
pub fn window([top_left, top_right, low_left, low_right]: [u64; 4], row: usize, col: usize) -> u64 {
    let (down, right) = (row % SIDE * SIDE, col % SIDE);
    let column = |top: u64, low: u64| ((u128::from(low) << 64 | u128::from(top)) >> down) as u64;
    let from_left = FIRST_COLUMN * (0xff >> right);
    column(top_left, low_left) >> right & from_left
        | column(top_right, low_right) << (SIDE - right) & !from_left
}

/// Where the fish are.
pub struct Tiles {
    pub across: usize,
    pub down: usize,
    pub fish: Vec<u64>,
    /// A bit for each tile that has a fish, each row of tiles starting a new word.
    occupied: Vec<u64>,
    words_across: usize,
    pub fish_left: usize,
    /// From this size on, every fish is food and nothing is in the way.
    free_from: u32,
}

impl Tiles {
    pub fn of(codes: &Codes) -> Self {
        let Codes { rows, cols, .. } = *codes;
        let (down, across) = (rows.div_ceil(SIDE) + 2, cols.div_ceil(SIDE) + 2);
        let words_across = across.div_ceil(64);
        let (fish, occupied) = (vec![0; down * across], vec![0; down * words_across]);
        let mut tiles =
            Self { across, down, fish, occupied, words_across, fish_left: 0, free_from: 0 };
        let (mut rocks, mut giants) = (0, 0);
        for tile_row in 1..down - 1 {
            for tile_col in 1..across - 1 {
                let mut fish = 0;
                for (row, place) in codes.tile((tile_row - 1) * SIDE, (tile_col - 1) * SIDE, WATER)
                {
                    fish |= gather(codes_below(row, WATER)) << place;
                    rocks |= codes_below(row, ROCK) ^ LAST_COLUMN;
                    giants |= codes_below(row, WATER) ^ codes_below(row, 7);
                }
                tiles.stock(tile_row, tile_col, fish);
            }
        }
        tiles.free_from = match (rocks, giants) {
            (0, 0) => 7,
            (0, _) => WATER.into(),
            _ => u32::MAX,
        };
        tiles
    }

    fn stock(&mut self, tile_row: usize, tile_col: usize, fish: u64) {
        self.fish[tile_row * self.across + tile_col] = fish;
        self.occupied[tile_row * self.words_across + tile_col / 64] |=
            u64::from(fish != 0) << (tile_col % 64);
        self.fish_left += fish.count_ones() as usize;
    }

    pub fn can_block(&self, size: u32) -> bool {
        size < self.free_from
    }

    pub fn index(&self, row: usize, col: usize) -> usize {
        row / SIDE * self.across + col / SIDE
    }

    #[inline(always)]
    pub fn window(&self, row: usize, col: usize) -> u64 {
        let (first, across) = (self.index(row, col), self.across);
        let tiles = &self.fish[first..first + across + 2];
        window([tiles[0], tiles[1], tiles[across], tiles[across + 1]], row, col)
    }

    pub fn occupied(&self, tile_row: usize) -> &[u64] {
        &self.occupied[tile_row * self.words_across..][..self.words_across]
    }

    #[inline(always)]
    pub fn remove(&mut self, Found { row, col, .. }: Found) {
        let index = self.index(row, col);
        self.fish[index] &= !bit(row, col);
        let emptied = u64::from(self.fish[index] == 0) << (col / SIDE % 64);
        self.occupied[row / SIDE * self.words_across + col / SIDE / 64] &= !emptied;
        self.fish_left -= 1;
    }
}
