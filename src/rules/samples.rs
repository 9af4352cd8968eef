//! Boards for tests: drawn by hand, or at random from a fixed seed.

use oorandom::Rand32;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{ArchSize, Board, Content, Direction, Extent, Position, Run, Shark};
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
                Position::new(Board::new(extent, cells), shark)
            })
        },
    )
}

/// Which pieces a sample has, besides water, fish and rocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SampleKind {
    Arches,
    Currents,
    Rival,
    Shepherd,
    /// Arches and currents.
    Passages,
    RivalAndPassages,
    ShepherdAndPassages,
}

impl SampleKind {
    pub const STEERED: [Self; 5] =
        [Self::Arches, Self::Currents, Self::Rival, Self::Passages, Self::RivalAndPassages];
    pub const SHEPHERDED: [Self; 2] = [Self::Shepherd, Self::ShepherdAndPassages];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::STEERED.into_iter().chain(Self::SHEPHERDED)
    }

    /// Endless starts, the same each time, with sides from 3 to `max_side` and up to `most_fish`.
    pub fn samples(self, max_side: u16, most_fish: u32) -> impl Iterator<Item = Position> {
        let mut random = Rand32::new(16236 + self as u64);
        std::iter::repeat_with(move || self.sample(max_side, most_fish, &mut random))
    }

    fn sample(self, max_side: u16, most_fish: u32, random: &mut Rand32) -> Position {
        use SampleKind::*;
        let mut side = || random.rand_range(3..u32::from(max_side) + 1) as u16;
        let extent = Extent::new(side(), side());
        let mut cells: Vec<_> = extent.cells().collect();
        cells.sort_by_cached_key(|_| random.rand_u32());
        let size = pick(&[2, 2, 2, 2, 3], random);
        let mut sharks =
            cells.split_off(cells.len() - 2).into_iter().map(|at| Shark::new(at, size));
        let mut start =
            Position::new(Board::filled(extent, Content::Water), sharks.next().unwrap());
        match self {
            Rival | RivalAndPassages => start.rival = sharks.next(),
            Shepherd | ShepherdAndPassages => start.shepherd = pick(&[1, 2, 3], random),
            Arches | Currents | Passages => {}
        }

        let few = extent.area() as u32 / 6 + 1;
        let mut contents = Vec::new();
        if !matches!(self, Currents | Rival | Shepherd) {
            for _ in 0..=random.rand_range(0..few) {
                // Mostly narrow ones, which a shark outgrows in a short run.
                let widest = pick(&[1, 1, 2, 5], random);
                contents.push(Content::arch(pick(&ArchSize::ALL[..widest], random)));
            }
        }
        if !matches!(self, Arches | Rival | Shepherd) {
            for _ in 0..=random.rand_range(0..few) {
                contents.push(Content::current(pick(&Direction::ALL, random)));
            }
        }
        for _ in 0..random.rand_range(most_fish / 2..most_fish + 1) {
            contents.push(Content::numbered(pick(&[1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4], random)));
        }
        contents.extend(vec![Content::Rock; random.rand_range(0..few + 1) as usize]);
        for (cell, content) in cells.into_iter().zip(contents) {
            start.board[cell] = content;
        }
        start
    }
}

fn pick<T: Copy>(choices: &[T], random: &mut Rand32) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

/// A whole run that begins with up to `steps` aimless ones, and is finished by the greedy shark.
pub fn wandering(start: &Position, steps: usize, random: &mut Rand32) -> Run {
    let mut run = Run::new(start.clone());
    for _ in 0..steps {
        let _blocked = run.extend(&[pick(&Direction::ALL, random)]);
    }
    run.drop_steps_after_the_end();
    run.finish_greedily(|_| ());
    run
}
