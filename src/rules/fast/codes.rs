//! From the board's cells to bits, sixteen cells to an instruction.

use wide::{CmpEq, CmpLt, i8x16};

use super::tiles::{FIRST_COLUMN, SIDE};
use crate::rules::{Board, Content};

// A cell's code is its fish's size, or one of these. Arches and currents count as rocks.
const WATER: i8 = 9;
const ROCK: i8 = 10;

/// Written so that a loop of it compiles to vector instructions, which a `match` does not.
fn code(content: Content) -> i8 {
    let unless_water = if let Content::Fish(size) = content { size as i8 } else { ROCK };
    if let Content::Water = content { WATER } else { unless_water }
}

/// What the cells of one tile hold.
pub struct Codes {
    pairs_of_rows: [i8x16; 4],
    /// The cells that are on the board. The others' codes mean nothing.
    inside: u64,
}

impl Codes {
    /// The tile whose first cell that is.
    #[inline(always)]
    pub fn of(board: &Board, row: usize, col: usize) -> Self {
        let (width, height) = (usize::from(board.extent().cols), usize::from(board.extent().rows));
        let (rows, cols) = (SIDE.min(height - row), SIDE.min(width - col));
        let mut cells = [[Content::Water; SIDE]; SIDE];
        for (line, cells) in cells.iter_mut().enumerate() {
            let rest = &board.values()[(row + line.min(rows - 1)) * width + col..];
            *cells = rest.first_chunk().copied().unwrap_or_else(|| filled_up(rest));
        }
        let mut codes = [[0; 16]; 4];
        for (slot, &content) in codes.as_flattened_mut().iter_mut().zip(cells.as_flattened()) {
            *slot = code(content);
        }
        Self {
            pairs_of_rows: codes.map(i8x16::new),
            inside: u64::MAX >> (64 - rows * SIDE) & (FIRST_COLUMN * (0xff >> (SIDE - cols))),
        }
    }

    #[inline(always)]
    fn cells_where(&self, test: impl Fn(i8x16) -> i8x16) -> u64 {
        let bits =
            |pair: usize| u64::from(test(self.pairs_of_rows[pair]).to_bitmask()) << (16 * pair);
        (bits(0) | bits(1) | bits(2) | bits(3)) & self.inside
    }

    #[inline(always)]
    pub fn fish_below(&self, size: u32) -> u64 {
        let limit = i8x16::splat(size.min(WATER as u32) as i8);
        self.cells_where(|codes| codes.simd_lt(limit))
    }

    #[inline(always)]
    pub fn water(&self) -> u64 {
        self.cells_where(|codes| codes.simd_eq(i8x16::splat(WATER)))
    }

    #[inline(always)]
    pub fn rocks(&self) -> u64 {
        self.cells_where(|codes| codes.simd_eq(i8x16::splat(ROCK)))
    }
}

#[inline(never)]
fn filled_up(last_cells: &[Content]) -> [Content; SIDE] {
    std::array::from_fn(|place| last_cells.get(place).copied().unwrap_or_default())
}
