//! The greedy run, tuned: the same meals as [`search`](super::search) gives, but with no wave or
//! path to show. A property test holds the two equal.
//!
//! The method is a *bit-parallel breadth-first search* on *bitboards*, as in chess programs.
//!
//! | term | is |
//! |---|---|
//! | tile | 8 × 8 cells as one `u64`, in which cell `(row, col)` is bit `8 * row + col` |
//! | window | any 8 × 8 cells, shifted out of the four tiles that they lie in |
//! | ring | the cells at one distance from the shark |
//! | junction | a cell where corridors meet |
//!
//! # An example
//!
//! ```text
//! . S . .      The shark is bit 1. Shifts by 1 and by 8 give its neighbours all at once, and
//! . . . 1      masks remove what is blocked, already seen, or wrapped from another row.
//! . . 1 .      After three such rings, `ring & food` has bits 11 and 18.
//! ```
//!
//! Bits run in reading order, so the lowest, 11, is the topmost and then leftmost fish, at (1, 3).
//! The whole tie-break is one `trailing_zeros`.
//!
//! # Three ways to the nearest fish
//!
//! | while | it is found by |
//! |---|---|
//! | a rock or a larger fish can block | rings of bits, in [`bit_flood`] |
//! | the same, on a long run through corridors | Dijkstra's search, in [`junctions`] |
//! | nothing can block | rows plus columns, with no search, in [`open`] |

mod bit_flood;
mod codes;
mod junctions;
mod open;
mod tiles;

use super::{Cell, GreedyHunts, Position, Shark};
use junctions::Junctions;
use tiles::Tiles;

/// The fish to eat next: its place on the padded board, and how far the shark has to swim to it.
#[derive(Clone, Copy, Debug)]
struct NearestFish {
    row: usize,
    col: usize,
    distance: usize,
}

/// Runs to the end, shows `fed` the shark after each meal, and gives it as its last meal left it.
pub fn greedy_run(start: &Position, mut fed: impl FnMut(&Shark)) -> Shark {
    let mut tiles = Tiles::of(&start.board);
    let has_passages = !tiles.has_only_water_and_fish() && start.board.has_passages();
    if has_passages || start.rival.is_some() {
        return untuned_run(start, fed);
    }
    let mut shark = start.shark;
    let mut at = tiles::padded(shark.cell);
    let mut eat = |fish: NearestFish, shark: &mut Shark| {
        shark.cell = Cell::new((fish.row - tiles::SIDE) as u16, (fish.col - tiles::SIDE) as u16);
        shark.seconds += fish.distance as u64;
        shark.eat();
        fed(shark);
        (fish.row, fish.col)
    };

    if tiles.can_block(shark.size) && tiles.fish_left > 0 {
        let mut flood = bit_flood::BitFlood::new(&start.board, &tiles);
        // Short runs would not repay a look at the board's shape.
        let mut look_after = tiles.fish.len() as u64 / 16 + 200;
        while tiles.can_block(shark.size) && tiles.fish_left > 0 {
            let Some(fish) = flood.nearest(&tiles, at, shark.size) else { return shark };
            tiles.remove(fish);
            flood.remove(&tiles, fish);
            at = eat(fish, &mut shark);
            if shark.seconds > look_after && !tiles.has_only_water_and_fish() {
                look_after = u64::MAX;
                if let Some(mut junctions) = Junctions::of(&start.board, &tiles, at) {
                    while let Some(fish) = junctions.eat_nearest(shark.size) {
                        eat(fish, &mut shark);
                    }
                    return shark;
                }
            }
        }
    }
    let mut window = open::window_around(&tiles, at);
    while tiles.fish_left > 0 {
        let fish = open::nearest(&tiles, at, window);
        // Read before the fish is taken out, so that the next hunt need not wait for that write.
        window = open::window_around(&tiles, (fish.row, fish.col));
        tiles.remove(fish);
        at = eat(fish, &mut shark);
    }
    shark
}

/// For the pieces that the tiles cannot hold.
#[inline(never)]
fn untuned_run(start: &Position, mut fed: impl FnMut(&Shark)) -> Shark {
    let mut shark = start.shark;
    for (_, meal) in GreedyHunts::new(start.clone()) {
        shark = meal.shark;
        fed(&shark);
    }
    shark
}

/// The greedy shark just after its last meal.
pub fn greedy_end(start: &Position) -> Shark {
    greedy_run(start, |_| ())
}
