//! The board as bits. A margin of one empty tile all round spares every test for an edge.

use super::{NearestFish, codes::Codes};
use crate::rules::{Board, Cell, Shark};

pub const SIDE: usize = 8;
pub const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
pub const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// From this size on, every fish is food.
pub const APEX: u32 = Shark::FULL_GROWN;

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
    pub fn of(board: &Board) -> Self {
        let (rows, cols) = (usize::from(board.extent().rows), usize::from(board.extent().cols));
        let (down, across) = (rows.div_ceil(SIDE) + 2, cols.div_ceil(SIDE) + 2);
        let words_across = across.div_ceil(64);
        let fish = vec![0; down * across];
        let occupied = vec![0; down * words_across];
        let mut tiles =
            Self { across, down, fish, occupied, words_across, fish_left: 0, free_from: 0 };
        let mut rocks = 0;
        let mut giants = 0;
        for tile_row in 1..down - 1 {
            for tile_col in 1..across - 1 {
                let codes = Codes::of(board, (tile_row - 1) * SIDE, (tile_col - 1) * SIDE);
                let fish = codes.fish_below(APEX);
                rocks |= codes.rocks();
                giants |= fish ^ codes.fish_below(7);
                tiles.stock(tile_row, tile_col, fish);
            }
        }
        tiles.free_from = match (rocks, giants) {
            (0, 0) => 7,
            (0, _) => APEX,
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

    pub fn has_only_water_and_fish(&self) -> bool {
        self.free_from <= APEX
    }

    pub fn can_block(&self, size: u32) -> bool {
        size < self.free_from
    }

    /// The tiles within the margin, each with its index and its first cell.
    pub fn inner(&self) -> impl Iterator<Item = (usize, (usize, usize))> {
        let across = self.across;
        let tile = move |row: usize, col: usize| (row * across + col, (row * SIDE, col * SIDE));
        (1..self.down - 1).flat_map(move |row| (1..across - 1).map(move |col| tile(row, col)))
    }

    pub fn index(&self, row: usize, col: usize) -> usize {
        row / SIDE * self.across + col / SIDE
    }

    #[inline(always)]
    pub fn window(&self, row: usize, col: usize) -> u64 {
        let first = self.index(row, col);
        let across = self.across;
        let tiles = &self.fish[first..first + across + 2];
        window([tiles[0], tiles[1], tiles[across], tiles[across + 1]], row, col)
    }

    pub fn occupied(&self, tile_row: usize) -> &[u64] {
        &self.occupied[tile_row * self.words_across..][..self.words_across]
    }

    #[inline(always)]
    pub fn remove(&mut self, NearestFish { row, col, .. }: NearestFish) {
        let index = self.index(row, col);
        self.fish[index] &= !bit(row, col);
        let emptied = u64::from(self.fish[index] == 0) << (col / SIDE % 64);
        self.occupied[row / SIDE * self.words_across + col / SIDE / 64] &= !emptied;
        self.fish_left -= 1;
    }
}
