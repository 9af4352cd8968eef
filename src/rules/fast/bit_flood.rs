//! The nearest food among obstacles: a breadth-first search that moves a whole tile's front at once.

use super::{
    NearestFish,
    codes::Codes,
    tiles::{self, APEX, FIRST_COLUMN, LAST_COLUMN, SIDE, Tiles, bit},
};
use crate::rules::Board;

const BORDER: u64 = FIRST_COLUMN | LAST_COLUMN | 0xff | 0xff << 56;

// A tile's words. They are an array so that the allocator can give zeroed pages that cost
// nothing until the shark comes near.
const OPEN: usize = 0;
const FOOD: usize = 1;
/// Open, and not yet reached by this search.
const UNSEEN: usize = 2;
const FRONT: usize = 3;
/// The size, up to 9, for which `OPEN` and `FOOD` were worked out.
const SIZE: usize = 4;
/// The search for which `UNSEEN` was set.
const SEARCH: usize = 5;
/// The last search that has set `UNSEEN` for the four tiles around it.
const SURROUNDED: usize = 6;
/// The cells from which this search may yet cross into another tile.
const EXITS: usize = 7;

/// The cells beside these, within the tile.
fn beside(cells: u64) -> u64 {
    cells << SIDE | cells >> SIDE | (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1
}

/// The cells beside these in the tiles above, to the left, to the right and below.
fn beyond(cells: u64) -> [u64; 4] {
    [cells << 56, (cells & FIRST_COLUMN) << 7, (cells & LAST_COLUMN) >> 7, cells >> 56]
}

/// A breadth-first search that advances 64 cells at a time, as the bits of a word.
pub struct BitFlood<'a> {
    board: &'a Board,
    words: Vec<[u64; 8]>,
    size: u32,
    search: u64,
    /// The tiles that the last ring lies in, with its cells in each.
    front: Vec<(usize, u64)>,
    next: Vec<usize>,
}

impl<'a> BitFlood<'a> {
    pub fn new(board: &'a Board, tiles: &Tiles) -> Self {
        Self {
            board,
            words: vec![[0; 8]; tiles.fish.len()],
            size: 0,
            search: 0,
            front: Vec::new(),
            next: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, tiles: &Tiles, NearestFish { row, col, .. }: NearestFish) {
        self.words[tiles.index(row, col)][FOOD] &= !bit(row, col);
    }

    #[inline(always)]
    fn tile(&mut self, tiles: &Tiles, index: usize) -> &mut [u64; 8] {
        if self.words[index][SIZE] != u64::from(self.size) {
            self.work_out(tiles, index);
        }
        &mut self.words[index]
    }

    #[inline(never)]
    fn work_out(&mut self, tiles: &Tiles, index: usize) {
        let (tile_row, tile_col) = (index / tiles.across, index % tiles.across);
        let words = &mut self.words[index];
        words[SIZE] = self.size.into();
        if (1..tiles.down - 1).contains(&tile_row) && (1..tiles.across - 1).contains(&tile_col) {
            let codes = Codes::of(self.board, (tile_row - 1) * SIDE, (tile_col - 1) * SIDE);
            words[OPEN] = codes.water() | codes.fish_below(self.size + 1);
            words[FOOD] = codes.fish_below(self.size) & tiles.fish[index];
        }
    }

    /// Most hunts end within one window around the shark, which never leaves the registers.
    #[inline(always)]
    pub fn nearest(
        &mut self,
        tiles: &Tiles,
        (row, col): (usize, usize),
        size: u32,
    ) -> Option<NearestFish> {
        self.size = size.min(APEX);
        let (top, left) = (row - 3, col - 3);
        let first = tiles.index(top, left);
        let mut open = [0; 4];
        let mut food = [0; 4];
        let corners = [first, first + 1, first + tiles.across, first + tiles.across + 1];
        for (corner, index) in corners.into_iter().enumerate() {
            let words = self.tile(tiles, index);
            open[corner] = words[OPEN];
            food[corner] = words[FOOD];
        }
        let mut ring = bit(3, 3);
        let food = tiles::window(food, top, left);
        let mut unseen = tiles::window(open, top, left) & !ring;
        let mut distance = 0;
        // Once a ring touches the border, the next may have cells outside.
        while ring & BORDER == 0 && ring != 0 {
            ring = beside(ring) & unseen;
            unseen ^= ring;
            distance += 1;
            if ring & food != 0 {
                let bit = (ring & food).trailing_zeros() as usize;
                return Some(NearestFish {
                    row: top + bit / SIDE,
                    col: left + bit % SIDE,
                    distance,
                });
            }
        }

        self.spread(tiles, (row, col))
    }

    #[inline(never)]
    fn spread(&mut self, tiles: &Tiles, (row, col): (usize, usize)) -> Option<NearestFish> {
        let home = tiles.index(row, col);
        let mut distance = 0;
        self.search += 1;
        self.enter(tiles, home);
        self.surround(tiles, home);
        self.words[home][UNSEEN] &= !bit(row, col);
        self.front.clear();
        self.front.push((home, bit(row, col)));
        while !self.front.is_empty() {
            distance += match self.front[..] {
                [only] => self.follow_corridors([only]),
                [one, other] => self.follow_corridors([one, other]),
                _ => 0,
            };

            distance += 1;
            if self.add_ring(tiles) {
                let tied =
                    self.front.iter().map(|&(index, ring)| (index, ring & self.words[index][FOOD]));
                let place = |(index, tied): (usize, u64)| {
                    let bit = tied.trailing_zeros() as usize;
                    (
                        index / tiles.across * SIDE + bit / SIDE,
                        index % tiles.across * SIDE + bit % SIDE,
                    )
                };
                let (row, col) = tied.filter(|&(_, tied)| tied != 0).map(place).min()?;
                return Some(NearestFish { row, col, distance });
            }
        }
        None
    }

    #[inline(always)]
    fn enter(&mut self, tiles: &Tiles, index: usize) {
        let search = self.search;
        let words = self.tile(tiles, index);
        words[UNSEEN] = if words[SEARCH] == search { words[UNSEEN] } else { words[OPEN] };
        words[SEARCH] = search;
    }

    fn surround(&mut self, tiles: &Tiles, index: usize) {
        self.words[index][SURROUNDED] = self.search;
        let mut exits = 0;
        for (way, beside) in around(tiles, index).into_iter().enumerate() {
            self.enter(tiles, beside);
            exits |= beyond(self.words[beside][UNSEEN])[3 - way];
        }
        self.words[index][EXITS] = exits;
    }

    /// Tells whether the new ring has food.
    #[inline(always)]
    fn add_ring(&mut self, tiles: &Tiles) -> bool {
        if self.next.len() < 5 * self.front.len() {
            self.next.resize(10 * self.front.len(), 0);
        }
        let words = &mut self.words[..];
        let next = &mut self.next[..];
        let mut count = 0;
        // Without a branch, since which way a front goes cannot be predicted.
        let mut reach = |words: &mut [u64; 8], index: usize, cells: u64| {
            let new = cells & words[UNSEEN];
            next[count] = index;
            count += usize::from((new != 0) & (words[FRONT] == 0));
            words[FRONT] |= new;
        };
        let front = &mut self.front[..];
        let mut spilling = 0;
        for place in 0..front.len() {
            let (index, ring) = front[place];
            reach(&mut words[index], index, beside(ring));
            front[spilling] = (index, ring);
            spilling += usize::from(ring & words[index][EXITS] != 0);
        }
        for &(index, ring) in &front[..spilling] {
            for (index, cells) in around(tiles, index).into_iter().zip(beyond(ring)) {
                reach(&mut words[index], index, cells);
            }
        }
        self.front.clear();
        let mut food = 0;
        for place in 0..count {
            let index = self.next[place];
            let words = &mut self.words[index];
            let ring = std::mem::take(&mut words[FRONT]);
            words[UNSEEN] ^= ring;
            food |= ring & words[FOOD];
            self.front.push((index, ring));
            if words[SURROUNDED] != self.search {
                self.surround(tiles, index);
            }
        }
        food != 0
    }

    /// A front in one or two tiles, as in a corridor, is kept in registers until it could leave
    /// them or meet food. Gives the rings that it added.
    #[inline(always)]
    fn follow_corridors<const N: usize>(&mut self, front: [(usize, u64); N]) -> usize {
        let mut rings = [0; N];
        let mut exits = [0; N];
        let mut unseen = [0; N];
        let mut food = [0; N];
        let mut added = 0;
        for (i, (index, ring)) in front.into_iter().enumerate() {
            let words = &self.words[index];
            rings[i] = ring;
            unseen[i] = words[UNSEEN];
            food[i] = words[FOOD];
            exits[i] = words[EXITS];
        }
        loop {
            let next: [u64; N] = std::array::from_fn(|i| beside(rings[i]) & unseen[i]);
            let stop = (0..N).fold(0, |stop, i| stop | rings[i] & exits[i] | next[i] & food[i]);
            if stop != 0 || next.iter().fold(0, |any, ring| any | ring) == 0 {
                break;
            }
            unseen = std::array::from_fn(|i| unseen[i] ^ next[i]);
            rings = next;
            added += 1;
        }
        for (i, (index, ring)) in self.front.iter_mut().enumerate().take(N) {
            *ring = rings[i];
            self.words[*index][UNSEEN] = unseen[i];
        }
        added
    }
}

fn around(tiles: &Tiles, index: usize) -> [usize; 4] {
    [index - tiles.across, index - 1, index + 1, index + tiles.across]
}
