//! Small changes that widen the gap between the greedy shark and the best route.

use oorandom::Rand32;

use super::{Brush, Draft, Patch, layout::below};
use crate::{
    Best, route,
    rules::{Cell, Direction},
};

const MOST_CHANGES: usize = 3;
const TRIES_FOR_EACH: usize = 60;
const WORK_FOR_EACH: u64 = 30_000_000;

/// A trickier draft and the seconds that it gains, if one turns up. No fewer fish get eaten.
pub fn trickier(draft: &Draft, seed: u64, wanted: impl Fn() -> bool) -> Option<(Draft, u64)> {
    // The gap is in fish, and then in seconds.
    let judge = |draft: &Draft, work: u64| {
        let level = draft.level()?;
        let best = route::fastest(level.start(), &[], |_: &Best, done| done < work && wanted());
        Some(((best.eaten() - best.greedy_eaten, best.seconds_saved()), best.eaten()))
    };
    let mut random = Rand32::new(seed);
    let (first_gap, eaten) = judge(draft, 20 * WORK_FOR_EACH)?;
    let mut gap = first_gap;
    let mut trickiest = draft.clone();
    for _ in 0..MOST_CHANGES {
        let base = trickiest.clone();
        for _ in 0..TRIES_FOR_EACH {
            if !wanted() {
                break;
            }
            let tried = Draft { cells: nudged(&base.cells, &mut random), ..base.clone() };
            if let Some((new_gap, new_eaten)) = judge(&tried, WORK_FOR_EACH)
                && new_gap > gap
                && new_eaten >= eaten
            {
                gap = new_gap;
                trickiest = tried;
            }
        }
    }
    (gap > first_gap).then_some((trickiest, gap.1.saturating_sub(first_gap.1)))
}

/// A fish or a shark changes places with what is a step or two away. Rocks, arches and currents
/// are the level's shape, and stay.
fn nudged(patch: &Patch, random: &mut Rand32) -> Patch {
    let is_alive = |&cell: &Cell| patch.at(cell).is_single() || patch.board[cell].fish().is_some();
    let alive: Vec<Cell> = patch.extent().cells().filter(is_alive).collect();
    let from = alive[below(alive.len(), random)];
    let steps = 1 + below(2, random);
    let mut to = from;
    for _ in 0..steps {
        to = to.towards(Direction::ALL[below(4, random)]);
    }
    let mut nudged = patch.clone();
    if patch.extent().contains(to) && (patch.at(to) == Brush::WATER || is_alive(&to)) {
        nudged.paint(from, patch.at(to));
        nudged.paint(to, patch.at(from));
    }
    nudged
}
