//! The engine against two baselines, in one run: `cargo bench --no-default-features --bench engine`.

mod baselines;
mod boards;

use std::{hint::black_box, sync::LazyLock};

use baby_shark::Level;
use boards::Board;
use divan::{Bencher, counter::ItemsCount};

fn main() {
    divan::main();
}

/// Several boards, so that the processor cannot learn one by heart. The baselines' answers are
/// checked against the engine's as they run.
struct Case {
    boards: Vec<(Board, Level, u64)>,
    meals: u32,
}

impl Case {
    fn new(count: u64, board: impl Fn(u64) -> Board) -> Self {
        let mut boards = Vec::new();
        let mut meals = 0;
        let mut seed = 0;
        while boards.len() < count as usize {
            let board = board(seed);
            seed += 1;
            let level = board.level();
            let outcome = level.solve();
            // A shark that is hemmed in at the start measures nothing.
            if outcome.eaten > 20 {
                meals += outcome.eaten;
                boards.push((board, level, outcome.seconds));
            }
        }
        Self { boards, meals }
    }

    fn time(&self, bencher: Bencher, solve: impl Fn(&Board, &Level) -> u64 + Sync) {
        bencher.counter(ItemsCount::new(self.meals)).bench(|| {
            for (board, level, seconds) in &self.boards {
                assert_eq!(solve(black_box(board), black_box(level)), *seconds);
            }
        });
    }
}

macro_rules! cases {
    ($($name:ident: $count:literal x $board:expr$(, against $($baseline:ident $samples:literal),+)?;)*) => {$(
        mod $name {
            use super::*;

            static CASE: LazyLock<Case> = LazyLock::new(|| Case::new($count, $board));

            #[divan::bench(sample_count = 9, sample_size = 1)]
            fn engine(bencher: Bencher) {
                CASE.time(bencher, |_, level| level.solve().seconds);
            }

            $($(#[divan::bench(sample_count = $samples, sample_size = 1)]
            fn $baseline(bencher: Bencher) {
                CASE.time(bencher, |board, _| baselines::$baseline(board));
            })+)?
        }
    )*};
}

cases! {
    half_full_20: 2000 x |seed| Board::open(20).stocked(500, seed), against careful 9, textbook 9;
    half_full_1024: 1 x |seed| Board::open(1024).stocked(500, seed), against careful 9, textbook 1;
    half_full_4096: 1 x |seed| Board::open(4096).stocked(500, seed), against careful 3;
    sparse_4096: 1 x |seed| Board::open(4096).stocked(1, seed), against careful 3;
    maze_511: 2 x |seed| Board::maze(511, seed).stocked(20, seed), against careful 5;
    maze_half_full_511: 2 x |seed| Board::maze(511, seed).stocked(500, seed), against careful 5;
    looped_maze_511: 2 x |seed| Board::looped_maze(511, seed).stocked(20, seed), against careful 5;
    comb_512: 1 x |_| Board::comb(512, 1), against careful 3;
    comb_1024: 1 x |_| Board::comb(1024, 1), against careful 1;
    comb_2048: 1 x |_| Board::comb(2048, 1);
    comb_4096: 1 x |_| Board::comb(4096, 1);
    wide_comb_512: 1 x |_| Board::comb(512, 2), against careful 3;
    spiral_511: 2 x |seed| Board::spiral(511).stocked(20, seed), against careful 5;
    rocks_half_full_1024: 1 x |seed| Board::rocky(1024, seed).stocked(500, seed), against careful 5;
    rocks_sparse_1024: 1 x |seed| Board::rocky(1024, seed).stocked(10, seed), against careful 5;
}
