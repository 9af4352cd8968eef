//! Small changes that widen the gap between the greedy shark and the best route.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::{Brush, Draft, Patch};
use crate::{
    Best,
    generator::below,
    rules::{Cell, Direction, Grid},
    solver,
};

const MOST_CHANGES: usize = 3;
const TRIES_FOR_EACH: usize = 60;
const WORK_FOR_EACH: u64 = 30_000_000;
/// For the draft as it came and as it goes, whose gaps are reported.
const CAREFUL_WORK: u64 = 20 * WORK_FOR_EACH;

/// A draft whose fish were moved to cost the greedy shark more, and how much more.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trickier {
    pub draft: Draft,
    /// Each fish or shark that is somewhere else now: from where, and to where.
    pub moved: Vec<(Cell, Cell)>,
    /// How many more fish the greedy shark loses than before.
    pub more_fish: u32,
    /// How many more seconds it loses, which may be none if it loses more fish.
    pub more_seconds: u64,
}

/// What the greedy shark loses against the best. One fish outweighs any seconds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    fish: u32,
    seconds: u64,
}

impl Gap {
    fn of(best: &Best) -> Self {
        Self { fish: best.eaten() - best.greedy_eaten, seconds: best.seconds_saved() }
    }
}

/// A trickier draft, if one turns up. Its best route eats no fewer fish.
pub fn trickier(draft: &Draft, seed: u64, wanted: impl Fn() -> bool) -> Option<Trickier> {
    let solve = |draft: &Draft, work: u64| {
        let level = draft.level()?;
        Some(solver::fastest(level.start(), &[], |_: &Best, done| done < work && wanted()))
    };
    let mut random = Rand32::new(seed);
    let first = solve(draft, CAREFUL_WORK)?;
    let mut gap = Gap::of(&first);
    let mut trickiest = draft.clone();
    let mut swaps = Vec::new();
    for _ in 0..MOST_CHANGES {
        let base = trickiest.clone();
        let mut best_swap = None;
        for _ in (0..TRIES_FOR_EACH).take_while(|_| wanted()) {
            let Some(swap) = nudge(&base.cells, &mut random) else { continue };
            let tried = Draft { cells: swapped(&base.cells, swap), ..base.clone() };
            let best = solve(&tried, WORK_FOR_EACH)?;
            if Gap::of(&best) > gap && best.eaten() >= first.eaten() {
                gap = Gap::of(&best);
                trickiest = tried;
                best_swap = Some(swap);
            }
        }
        swaps.extend(best_swap);
    }
    if swaps.is_empty() {
        return None;
    }
    let before = Gap::of(&first);
    let after = gap.max(Gap::of(&solve(&trickiest, CAREFUL_WORK)?));
    Some(Trickier {
        draft: trickiest,
        moved: moved_by(&swaps, &draft.cells),
        more_fish: after.fish - before.fish,
        more_seconds: after.seconds.saturating_sub(before.seconds),
    })
}

/// A fish or a shark, and a cell a step or two away to change places with. Rocks, arches and
/// currents are the level's shape, and stay.
fn nudge(patch: &Patch, random: &mut Rand32) -> Option<(Cell, Cell)> {
    let is_alive = |&cell: &Cell| patch.at(cell).is_single() || patch.board[cell].fish().is_some();
    let alive: Vec<Cell> = patch.extent().cells().filter(is_alive).collect();
    let from = alive[below(alive.len(), random)];
    let steps = 1 + below(2, random);
    let mut to = from;
    for _ in 0..steps {
        to = to.towards(Direction::ALL[below(4, random)]);
    }
    let can_move = patch.extent().contains(to) && (patch.at(to) == Brush::WATER || is_alive(&to));
    (can_move && patch.at(to) != patch.at(from)).then_some((from, to))
}

fn swapped(patch: &Patch, (from, to): (Cell, Cell)) -> Patch {
    let mut swapped = patch.clone();
    swapped.paint(from, patch.at(to));
    swapped.paint(to, patch.at(from));
    swapped
}

/// A piece that was moved twice is listed once.
fn moved_by(swaps: &[(Cell, Cell)], original: &Patch) -> Vec<(Cell, Cell)> {
    let mut came_from = Grid::from_fn(original.extent(), |cell| cell);
    for &(one, other) in swaps {
        let displaced = came_from[other];
        came_from[other] = came_from[one];
        came_from[one] = displaced;
    }
    let moves = came_from.iter().map(|(to, &from)| (from, to));
    moves.filter(|&(from, to)| from != to && original.at(from) != Brush::WATER).collect()
}
