//! The nearest fish once nothing can block, when distance is rows plus columns and no search is
//! needed. It looks ever wider: one window, then four, then an index of the occupied tiles.

use std::hint::select_unpredictable;

use super::{
    NearestFish,
    tiles::{SIDE, Tiles},
};

/// The cells of a window that are `distance` from its cell `(row, col)`.
const fn ring(row: usize, col: usize, distance: usize) -> u64 {
    let mut cells = 0;
    let mut bit = 0;
    while bit < 64 {
        cells |= ((row.abs_diff(bit / SIDE) + col.abs_diff(bit % SIDE) == distance) as u64) << bit;
        bit += 1;
    }
    cells
}

#[inline(always)]
pub fn window_around(tiles: &Tiles, (row, col): (usize, usize)) -> u64 {
    tiles.window(row - 3, col - 3)
}

/// There has to be a fish. What `window` says of the shark's own cell does not matter.
#[inline(always)]
pub fn nearest(tiles: &Tiles, (row, col): (usize, usize), window: u64) -> NearestFish {
    const RINGS: [u64; 3] = [ring(3, 3, 1), ring(3, 3, 2), ring(3, 3, 3)];
    let [one, two, three] = [window & RINGS[0], window & RINGS[1], window & RINGS[2]];
    let tied = select_unpredictable(one != 0, one, select_unpredictable(two != 0, two, three));
    if tied == 0 {
        return within_seven(tiles, row, col).unwrap_or_else(|| anywhere(tiles, row, col));
    }
    let bit = tied.trailing_zeros() as usize;
    let distance = 1 + usize::from(one == 0) + usize::from(one | two == 0);
    NearestFish { row: row - 3 + bit / SIDE, col: col - 3 + bit % SIDE, distance }
}

/// Four windows, each with the shark in a corner.
#[inline(always)]
fn within_seven(tiles: &Tiles, row: usize, col: usize) -> Option<NearestFish> {
    const CORNERS: [(usize, usize); 4] = [(7, 7), (7, 0), (0, 7), (0, 0)];
    const fn rings(distance: usize) -> [u64; 4] {
        [ring(7, 7, distance), ring(7, 0, distance), ring(0, 7, distance), ring(0, 0, distance)]
    }
    const RINGS: [[u64; 4]; 4] = [rings(4), rings(5), rings(6), rings(7)];
    // Spelt out, because `map` on an array is not inlined here.
    let windows = [
        tiles.window(row - 7, col - 7),
        tiles.window(row - 7, col),
        tiles.window(row, col - 7),
        tiles.window(row, col),
    ];
    let tied_at = |ring: usize| windows.iter().zip(RINGS[ring]).map(|(window, ring)| window & ring);
    let any_at = |ring: usize| tied_at(ring).fold(0, |any, tied| any | tied);
    let [four, five, six, seven] = [any_at(0), any_at(1), any_at(2), any_at(3)];
    if four | five | six | seven == 0 {
        return None;
    }
    // Counted, since WebKit 2.50's optimiser miscompiles a mask of the rings that have a fish.
    let ring = usize::from(four == 0)
        + usize::from(four | five == 0)
        + usize::from(four | five | six == 0);
    // Places in the 15 × 15 cells around the shark, 16 to a row.
    let place = |(tied, (up, left)): (u64, (usize, usize))| {
        let bit = tied.trailing_zeros() as usize;
        select_unpredictable(
            tied == 0,
            usize::MAX,
            (7 - up + bit / SIDE) * 16 + 7 - left + bit % SIDE,
        )
    };
    let least = tied_at(ring).zip(CORNERS).map(place).min()?;
    Some(NearestFish { row: row + least / 16 - 7, col: col + least % 16 - 7, distance: ring + 4 })
}

/// By column and by a row's eight bits: the distance to the nearest, times 64, plus its column.
static NEAREST_IN_ROW: [[u16; 256]; SIDE] = {
    let mut table = [[0x4000; 256]; SIDE];
    let mut entry = 0;
    while entry < SIDE * 256 * SIDE {
        let from = entry >> 11;
        let bits = entry >> 3 & 255;
        let col = entry & 7;
        let rank = (from.abs_diff(col) * 64 + col) as u16;
        if bits >> col & 1 == 1 && rank < table[from][bits] {
            table[from][bits] = rank;
        }
        entry += 1;
    }
    table
};

/// Distance, row and column in one number, so that the least is the one to eat.
type Rank = u64;

#[inline(always)]
fn best_in_tile(
    tiles: &Tiles,
    (tile_row, tile_col): (usize, usize),
    row: usize,
    col: usize,
) -> Rank {
    let (top, left) = (tile_row * SIDE, tile_col * SIDE);
    let (near_row, near_col) = (row.clamp(top, top + 7), col.clamp(left, left + 7));
    let rows = tiles.fish[tile_row * tiles.across + tile_col].to_le_bytes();
    let table = &NEAREST_IN_ROW[near_col % SIDE];
    let rank = |line: usize| {
        usize::from(table[usize::from(rows[line])])
            + (near_row % SIDE).abs_diff(line) * 64
            + line * SIDE
    };
    let least = (1..SIDE).map(rank).fold(rank(0), usize::min);
    let distance = least / 64 + row.abs_diff(near_row) + col.abs_diff(near_col);
    (distance as u64) << 32
        | ((top + least / SIDE % SIDE) as u64) << 16
        | (left + least % SIDE) as u64
}

/// Goes outwards by rows of tiles, and along each only as far as could beat the best so far.
#[inline(never)]
fn anywhere(tiles: &Tiles, row: usize, col: usize) -> NearestFish {
    let home = row / SIDE;
    let mut best = Rank::MAX;
    for offset in 0..tiles.down {
        let gaps = [
            (offset * SIDE + row % SIDE).saturating_sub(7),
            (offset * SIDE).saturating_sub(row % SIDE),
        ];
        if gaps[0].min(gaps[1]) > (best >> 32) as usize {
            break;
        }
        let lines =
            [home.wrapping_sub(offset), if offset == 0 { usize::MAX } else { home + offset }];
        for (tile_row, gap) in lines.into_iter().zip(gaps).filter(|&(line, _)| line < tiles.down) {
            let occupied = tiles.occupied(tile_row);
            let could_beat = |best: Rank, tile_col: usize| {
                let near_col = col.clamp(tile_col * SIDE, tile_col * SIDE + 7);
                gap + col.abs_diff(near_col) <= (best >> 32) as usize
            };
            let mut left = col / SIDE + 1;
            while let Some(tile_col) = last_before(occupied, left)
                && could_beat(best, tile_col)
            {
                best = best.min(best_in_tile(tiles, (tile_row, tile_col), row, col));
                left = tile_col;
            }
            let mut right = col / SIDE + 1;
            while let Some(tile_col) = first_from(occupied, right)
                && could_beat(best, tile_col)
            {
                best = best.min(best_in_tile(tiles, (tile_row, tile_col), row, col));
                right = tile_col + 1;
            }
        }
    }
    NearestFish {
        row: (best >> 16 & 0xffff) as usize,
        col: (best & 0xffff) as usize,
        distance: (best >> 32) as usize,
    }
}

#[inline(always)]
fn first_from(words: &[u64], from: usize) -> Option<usize> {
    let mut word = from / 64;
    let mut bits = words[from / 64] & u64::MAX << (from % 64);
    while bits == 0 {
        word += 1;
        bits = *words.get(word)?;
    }
    Some(word * 64 + bits.trailing_zeros() as usize)
}

#[inline(always)]
fn last_before(words: &[u64], end: usize) -> Option<usize> {
    let mut word = end / 64;
    let mut bits = words[end / 64] & !(u64::MAX << (end % 64));
    while bits == 0 {
        word = word.checked_sub(1)?;
        bits = words[word];
    }
    Some(word * 64 + bits.ilog2() as usize)
}
