//! Boards for tests: drawn by hand, or at random from a fixed seed.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Board, Content, Extent, Position, Shark};
use crate::level::Level;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(16236),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A position from rows in a level file's notation.
pub fn drawn(rows: &[&str]) -> Position {
    let level: Level = format!("(rows: {rows:?})").parse().unwrap();
    level.start().clone()
}

/// Rectangles with rocks and every size of fish. Small fish are commoner, so that runs are long.
pub fn positions(max_side: u16) -> impl Strategy<Value = Position> {
    let start_size = prop_oneof![6 => Just(2), 2 => 1..5u32, 2 => 5..14u32];
    (1..=max_side, 1..=max_side, 1..30u32, 1..6u32, start_size).prop_flat_map(
        |(rows, cols, water, rocks, size)| {
            let extent = Extent::new(rows, cols);
            let content = prop_oneof![
                water => Just(Content::Water),
                rocks => Just(Content::Rock),
                8 => (1..=2u32).prop_map(Content::numbered),
                8 => (1..=8u32).prop_map(Content::numbered),
            ];
            let cells = prop::collection::vec(content, extent.area());
            (cells, 0..extent.area()).prop_map(move |(mut cells, shark)| {
                cells[shark] = Content::Water;
                let shark = Shark::new(extent.cell(shark), size);
                Position { board: Board::new(extent, cells), shark }
            })
        },
    )
}
