//! The greedy run, tuned. It explains nothing, and a test holds it equal to the plain search.
//!
//! The board is cut into tiles of 8 × 8 cells, a bit for each cell. In reading order, the lowest
//! set bit is the topmost and then leftmost cell, so the tie-break costs nothing.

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
