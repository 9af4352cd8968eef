//! Boards on which the order of eating decides what gets eaten: those with arches, currents, a
//! rival or a shepherd.

mod cell_set;
mod detours;
mod menu;
mod orders;
mod race;
mod reach;
mod shepherd;
mod worlds;

#[cfg(test)]
mod tests;

use super::{Effort, Stop};
use crate::rules::Position;
use detours::Detours;
use menu::Menu;

/// Up to this many fish, an exact search finds a good route sooner than detours do.
const FEW_FISH: usize = 12;

pub fn improve(start: &Position, effort: &mut Effort) -> Stop {
    let prospects = reach::prospects(&start.board, &start.shark);
    effort.best.most_eaten = prospects.len() as u32;
    effort.spend(reach::work(&start.board))?;
    if !start.is_steered() {
        return shepherd::search(start, effort);
    }
    let mut detours = Detours::new(start, &effort.best);
    if let Some(menu) = Menu::new(start, &prospects) {
        if menu.cells.len() > FEW_FISH {
            detours.try_some(4 * menu.cells.len(), effort)?;
        }
        match start.rival {
            None => orders::search(start, &menu, effort)?,
            Some(rival) => race::search(start, rival, &menu, effort)?,
        }
    }
    // No proof fits in memory, but a better route may still turn up.
    detours = Detours::new(start, &effort.best);
    loop {
        detours.try_some(1, effort)?;
    }
}
