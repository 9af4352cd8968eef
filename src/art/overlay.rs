//! Decides what a board shows of a search: the tints of its water, its marks and its caption.
//! The window and exported pictures both ask here, so they cannot disagree.

use emath::Align2;
use serde::{Deserialize, Serialize};

use super::{
    Mark, Phrase,
    palette::{self, CORAL, GOLD, TEXT, Tint, WAVE},
};
use crate::{
    mistakes::{Decision, Divergence},
    rules::{Cell, Count, Direction, Ending, Hunt, Operation, Reason, SearchState, Shark, Terrain},
};

/// More rings than this would say no more.
const MOST_RINGS: usize = 500;

/// What the water of a search that is shown by operations tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colouring {
    /// Which cells wait in the queue.
    #[default]
    Queue,
    /// How often each was pushed.
    Heat,
}

/// The last part of a search that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Front {
    Ring(usize),
    /// By its place in the search's trace.
    Operation(usize),
}

impl Front {
    pub fn place(self) -> usize {
        let (Self::Ring(place) | Self::Operation(place)) = self;
        place
    }
}

/// How much of a search is on show.
#[derive(Clone, Copy, Debug)]
pub enum SearchShown<'a> {
    Nothing,
    /// Every ring up to that distance.
    Rings(&'a Hunt, usize),
    Operation(&'a SearchState, Colouring),
}

impl SearchShown<'_> {
    /// The cells whose water is not of its own colour.
    pub fn tints(self) -> Vec<(Cell, Tint)> {
        match self {
            Self::Nothing => Vec::new(),
            Self::Rings(hunt, radius) => palette::wave(hunt, radius).collect(),
            Self::Operation(state, Colouring::Queue) => palette::queue(state).collect(),
            Self::Operation(state, Colouring::Heat) => palette::heat(state).collect(),
        }
    }

    /// Each reached cell's distance, and what was last done. `is_seen` spares a large board the rest.
    pub fn marks(self, is_seen: impl Fn(Cell) -> bool) -> Vec<Mark> {
        let mut marks = Vec::new();
        match self {
            Self::Nothing => {}
            Self::Rings(hunt, radius) => {
                for (cell, distance) in
                    hunt.within(radius).skip(1).filter(|&(cell, _)| is_seen(cell))
                {
                    marks.push(Mark::label(cell, distance.to_string(), TEXT));
                }
            }
            Self::Operation(state, colouring) => {
                for (&cell, reached) in state.cells.iter().filter(|&(&cell, _)| is_seen(cell)) {
                    if colouring == Colouring::Heat {
                        marks.push(Mark::label(cell, times(reached.pushes), TEXT));
                        continue;
                    }
                    // Waiting in the queue shows by shape as well as by colour.
                    marks.extend((reached.queued > 0).then_some(Mark::Frame(cell, TEXT, 1.5)));
                    marks.push(Mark::label(cell, reached.distance.to_string(), TEXT));
                    marks.extend(repeated_pushes(cell, reached.pushes));
                }
                marks.extend(last_operation(state));
            }
        }
        marks
    }
}

/// For a cell that has been pushed more than once.
pub fn repeated_pushes(cell: Cell, pushes: Count) -> Option<Mark> {
    let corner = Align2::LEFT_BOTTOM;
    (pushes > Count::ONE).then(|| Mark::Label { cell, corner, text: times(pushes), colour: CORAL })
}

/// It has to fit in a cell.
fn times(pushes: Count) -> String {
    match pushes.get() {
        few @ ..10_000 => format!("×{few}"),
        many => format!("×{:.0e}", many as f64),
    }
}

fn last_operation(state: &SearchState) -> Vec<Mark> {
    let Some(popped) = state.current.map(|entry| entry.cell) else { return Vec::new() };
    let frame = Mark::Frame(popped, GOLD, 3.0);
    match (state.operation, state.neighbour()) {
        (Operation::Push(..), Some(to)) => {
            vec![Mark::Arrow { from: popped, to, colour: GOLD }, frame]
        }
        (Operation::Refuse(way, _), _) => vec![Mark::Barrier(popped, way, CORAL), frame],
        (Operation::Pop(_), _) => vec![frame],
        _ => Vec::new(),
    }
}

/// The marks and the caption that tell what a shark does next.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub marks: Vec<Mark>,
    pub caption: Phrase,
}

impl Overlay {
    /// `way` is what is left of the way there. `tied` are the fish that lost the tie-break.
    pub fn of_prey(
        shark: &Shark,
        way: &[Direction],
        tied: &[Cell],
        reason: Reason,
        terrain: &impl Terrain,
    ) -> Self {
        let mut marks = vec![Mark::path(shark.cell, way, terrain, GOLD)];
        marks.extend(tied.iter().map(|&cell| Mark::Ring(cell, TEXT)));
        marks.extend(shark.cell.along(way).last().map(|prey| Mark::Ring(prey, GOLD)));
        Self { marks, caption: Phrase::Reason(reason) }
    }

    pub fn of_ending(ending: &Ending, is_seen: impl Fn(Cell) -> bool) -> Self {
        let out_of_reach = if let Ending::WalledOff(cells) = ending { &cells[..] } else { &[] };
        let seen = out_of_reach.iter().copied().filter(|&cell| is_seen(cell)).take(MOST_RINGS);
        let marks = seen.map(|cell| Mark::Ring(cell, CORAL)).collect();
        Self { marks, caption: Phrase::Ending(ending.clone()) }
    }

    /// A wrong shark's choice, and the order in which its search met the cells.
    pub fn of_divergence(divergence: &Divergence) -> Self {
        let mut marks = Vec::new();
        if let Decision::Eats { cell, .. } = divergence.wrong {
            marks.push(Mark::Ring(cell, CORAL));
        }
        for (place, &cell) in divergence.queue.iter().enumerate().skip(1) {
            marks.push(Mark::label(cell, format!("#{place}"), WAVE));
        }
        Self { marks, caption: Phrase::Choice(divergence.wrong) }
    }
}

/// What the rival is after, and how it means to get there.
pub fn rivals_plan(rival: &Shark, hunt: &Hunt, terrain: &impl Terrain) -> Vec<Mark> {
    let Some(prey) = &hunt.prey else { return Vec::new() };
    vec![Mark::path(rival.cell, &prey.path, terrain, CORAL), Mark::Outline(prey.cell(), CORAL)]
}
