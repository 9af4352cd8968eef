//! The boards that a solution is tried on. All are classic ones, and the same on every machine.

mod chosen;
mod shapes;

use std::sync::LazyLock;

use oorandom::Rand32;

pub use chosen::{Mutant, Mutation};
pub use shapes::winding_way;

use super::{Mistake, shrink::side_and_fish_count, witness};
use crate::{
    level::catalogue,
    rules::{Position, Terrain},
};

/// How many examples the exercise has. They are the first boards of the suite.
pub const EXAMPLES: usize = 6;
use shapes::{LARGEST, detours, extremes, random_board, swims};

/// Each board costs a start of the program, so random ones only make up this number.
pub const SUITE_LENGTH: usize = 124;

/// Why a board is in the suite.
#[derive(Clone, Debug)]
pub enum BoardPurpose {
    Example,
    /// At a known mistake.
    Aimed,
    /// To kill these, which the examples, the aimed boards and the extremes let through.
    Chosen(Vec<Mutant>),
    Extreme,
    Random,
}

impl BoardPurpose {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Example => "example",
            Self::Aimed => "aimed",
            Self::Chosen(_) => "chosen",
            Self::Extreme => "extreme",
            Self::Random => "random",
        }
    }
}

/// Many boards, the small ones first, to look among for one that shows something.
pub static POOL: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut random = Rand32::new(2);
    let counts = [(2, 20), (3, 150), (4, 200), (5, 200), (7, 40), (10, 20)];
    let sides = counts.into_iter().flat_map(|(side, count)| vec![side; count]);
    let mut pool: Vec<Position> = sides.map(|side| random_board(side, &mut random)).collect();
    for side in 8..=13 {
        pool.extend(detours(side, &mut random));
    }
    pool.extend(extremes());
    pool.extend(swims());
    pool
});

pub fn suite() -> Vec<Position> {
    suite_with_purposes().into_iter().map(|(board, _)| board).collect()
}

/// The examples, and then the rest from light to heavy, so that a wrong answer is found before
/// a time-out.
pub fn suite_with_purposes() -> Vec<(Position, BoardPurpose)> {
    let mut suite: Vec<_> = examples().map(|board| (board, BoardPurpose::Example)).collect();
    let mut add = |board: Position, purpose| {
        if suite.iter().all(|(other, _)| *other != board) {
            suite.push((board, purpose));
        }
        suite.len()
    };
    let aimed = aimed().into_iter().map(|board| (board, BoardPurpose::Aimed));
    let extremes = extremes().into_iter().map(|board| (board, BoardPurpose::Extreme));
    let chosen = chosen::chosen().map(|(board, mutants)| (board, BoardPurpose::Chosen(mutants)));
    for (board, purpose) in aimed.chain(extremes).chain(chosen) {
        add(board, purpose);
    }
    let mut random = Rand32::new(1);
    for side in [4, 5, 6, 7, 8, 10, 5, 6, 7, 13, 16, LARGEST].into_iter().cycle() {
        if add(random_board(side, &mut random), BoardPurpose::Random) >= SUITE_LENGTH {
            break;
        }
    }
    suite[EXAMPLES..].sort_by_cached_key(|(board, _)| weight(board));
    suite
}

pub fn examples() -> impl Iterator<Item = Position> {
    let found = (1..=EXAMPLES).filter_map(|number| catalogue::find(&format!("example-{number}")));
    found.map(|example| example.level().start().clone())
}

/// The least board for each mistake, and one for each other way of making it that those miss.
fn aimed() -> Vec<Position> {
    // The extremes have the long swims, the open water and the full boards that these need.
    let mistakes = || {
        Mistake::all()
            .filter(|mistake| *mistake != Mistake::DistanceCap && !mistake.is_about_cost())
    };
    let mut boards: Vec<Position> = mistakes().map(Mistake::usual).filter_map(witness).collect();
    for variant in mistakes().flat_map(Mistake::variants) {
        if !boards.iter().any(|board| variant.fails_on(board)) {
            boards.extend(witness(variant));
        }
    }
    boards
}

/// The side, and then the cells that are no wall: open water and food are what a search pays for.
fn weight(start: &Position) -> (u16, usize) {
    let walls = start.board.fish().filter(|(_, size)| size.get() == 6).count();
    (side_and_fish_count(start).0, start.board.extent().area() - walls)
}
