//! Why this fish, and why the run is over.

use super::say;
use crate::rules::{Blocked, Cell, Content, Ending, FishSize, Reason, Shark, Standing};

pub fn reason(reason: &Reason) -> String {
    let Reason { cell, distance, nearest, topmost } = *reason;
    let id = match (nearest, topmost) {
        (1, _) => "reason-nearest",
        (_, 1) => "reason-topmost",
        _ if topmost == nearest => "reason-leftmost",
        _ => "reason-topmost-then-leftmost",
    };
    say!(id, cell = cell.to_string(), distance = distance, nearest = nearest, topmost = topmost)
}

pub fn ending(ending: &Ending) -> String {
    match ending {
        Ending::NoFishLeft => say!("ending-no-fish"),
        Ending::NothingSmaller(left) => say!("ending-nothing-smaller", left = left),
        Ending::WalledOff(cells) => {
            say!("ending-walled-off", count = cells.len(), cells = some_of(cells))
        }
    }
}

fn some_of(cells: &[Cell]) -> String {
    const NAMED: usize = 4;
    let named: Vec<String> = cells.iter().take(NAMED).map(Cell::to_string).collect();
    match cells.len().saturating_sub(NAMED) {
        0 => named.join(", "),
        more => say!("and-more", some = named.join(", "), more = more),
    }
}

pub fn fish(size: FishSize, standing: Standing) -> String {
    let id = match standing {
        Standing::Food => "cell-food",
        Standing::Passable => "cell-passable",
        Standing::Blocking => "cell-blocking",
    };
    say!(id, size = size.get())
}

/// What a cell holds, and how far the shark would have to swim to it.
pub fn cell(cell: Cell, content: Content, shark: &Shark, distance: Option<usize>) -> String {
    let holds = match content {
        _ if cell == shark.cell => say!("cell-shark", size = shark.size),
        Content::Water => say!("cell-water"),
        Content::Rock => say!("cell-rock"),
        Content::Fish(size) => fish(size, shark.standing(size)),
    };
    let how_far = match distance {
        Some(0) => String::new(),
        Some(steps) => say!("cell-distance", steps = steps),
        None if shark.can_enter(content) => say!("cell-unreachable"),
        None => say!("cell-closed"),
    };
    format!("{cell}  {holds}\n{how_far}").trim_end().to_owned()
}

pub fn blocked(blocked: Blocked, shark: &Shark) -> String {
    match blocked {
        Blocked::Edge => say!("blocked-edge"),
        Blocked::Rock => say!("blocked-rock"),
        Blocked::Fish(fish) => say!("blocked-fish", fish = fish.get(), size = shark.size),
    }
}
