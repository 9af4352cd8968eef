//! Boards on which the order of eating decides what gets eaten: those with arches, currents, a
//! rival or a shepherd.

mod candidates;
mod cell_set;
mod detours;
mod orders;
mod race;
mod race_states;
mod reach;
mod shepherd;

#[cfg(test)]
mod tests;

use super::{KeepGoing, SearchProgress};
use crate::rules::Position;
use candidates::Candidates;
use detours::Detours;

/// Up to this many fish, an exact search finds a good route sooner than detours do.
const FEW_FISH: usize = 12;

pub fn improve(start: &Position, progress: &mut SearchProgress) -> KeepGoing {
    let prospects = reach::prospects(&start.board, &start.shark);
    progress.best.most_eaten = prospects.len() as u32;
    progress.spend(reach::work(&start.board))?;
    if !start.is_steered() {
        return shepherd::search(start, progress);
    }
    let mut detours = Detours::new(start, &progress.best);
    if let Some(candidates) = Candidates::new(start, &prospects) {
        if candidates.cells.len() > FEW_FISH {
            detours.try_some(4 * candidates.cells.len(), progress)?;
        }
        match start.rival {
            None => orders::search(start, &candidates, progress)?,
            Some(rival) => race::search(start, rival, &candidates, progress)?,
        }
    }
    // No proof fits in memory, but a better route may still turn up.
    detours = Detours::new(start, &progress.best);
    loop {
        detours.try_some(1, progress)?;
    }
}
