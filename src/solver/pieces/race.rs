//! A shark and a rival: a breadth-first search, a second at a time.
//!
//! When a fish is eaten decides where the rival goes next, so dawdling can pay and no order of
//! meals says enough. Every step is tried instead, for all of the shark's cells at once.

use std::{
    cmp::Reverse,
    collections::HashMap,
    ops::ControlFlow::{self, Continue},
    rc::Rc,
};

use super::{
    KeepGoing, SearchProgress,
    candidates::{Candidates, members},
    cell_set::CellSet,
    race_states::{OpenWater, RaceState, RaceStates},
};
use crate::{
    rules::{Cell, Direction, Position, Score, Shark},
    solver::finished,
};

/// Words of 64 bits, which keeps a search within about 250 MB.
const MOST_MEMORY: usize = 30_000_000;

/// The cells that the shark can be in at one second, in one world, and at no earlier second.
struct RaceFront {
    state: RaceState,
    cells: CellSet,
    open_water: Rc<OpenWater>,
    /// The front a second before, by its place among all fronts.
    parent: usize,
    /// No route through it scores better.
    upper_bound: Score,
}

struct RaceSearch<'a> {
    start: &'a Position,
    candidates: &'a Candidates,
    states: RaceStates<'a>,
    /// Those of every second so far, in order.
    fronts: Vec<RaceFront>,
    /// Those of the second that is being worked out.
    next: Vec<RaceFront>,
    second: u64,
    seen: HashMap<RaceState, CellSet>,
}

/// Keeps more fronts in each round. A round that drops none worth having is a proof.
pub fn search(
    start: &Position,
    rival: Shark,
    candidates: &Candidates,
    progress: &mut SearchProgress,
) -> KeepGoing {
    let mut race = RaceSearch {
        start,
        candidates,
        states: RaceStates::new(start, rival, candidates),
        fronts: Vec::new(),
        next: Vec::new(),
        second: 0,
        seen: HashMap::new(),
    };
    let first = RaceState { left: candidates.all(), meals: 0, rival: rival.cell };
    let mut width = 32;
    while let Some(unseen) = race.round(first, width, progress)? {
        progress.conclude(unseen)?;
        width *= 8;
    }
    Continue(())
}

impl RaceSearch<'_> {
    /// Gives the best upper bound of the fronts that it dropped, or `None` if it ran out of memory.
    fn round(
        &mut self,
        first: RaceState,
        width: usize,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), Option<Score>> {
        self.fronts.clear();
        self.seen.clear();
        self.second = 0;
        let cells = CellSet::of(self.start.board.extent(), [self.start.shark.cell]);
        self.add_front(first, cells, 0, progress);
        let mut unseen = Score::default();
        while !self.next.is_empty() {
            self.next.sort_by_key(|front| Reverse(front.upper_bound));
            unseen = unseen.max(self.next.get(width).map_or(unseen, |dropped| dropped.upper_bound));
            self.next.truncate(width);
            let oldest = self.fronts.len();
            self.fronts.append(&mut self.next);
            self.second += 1;
            for index in oldest..self.fronts.len() {
                self.advance(index, progress);
                progress.spend(std::mem::take(&mut self.states.work))?;
                if self.memory() > MOST_MEMORY {
                    return Continue(None);
                }
            }
        }
        Continue(Some(unseen))
    }

    fn memory(&self) -> usize {
        let sets = self.fronts.len() + self.next.len() + self.seen.len();
        sets * (CellSet::words_for(self.start.board.extent()) + 18) + self.states.memory()
    }

    /// Adds the fronts that follow from one: one for each meal within a step, and one for no meal.
    fn advance(&mut self, index: usize, progress: &mut SearchProgress) {
        let RaceFront { state, cells, open_water, upper_bound, .. } = &self.fronts[index];
        if *upper_bound <= progress.best.score {
            return;
        }
        let state = *state;
        let mut hungry = open_water.spread(cells, &self.start.board);
        for fish in members(state.left & self.candidates.food[usize::from(state.meals)]) {
            let cell = self.candidates.cells[fish];
            if !hungry.contains(cell) {
                continue;
            }
            hungry.remove(cell);
            let fed =
                RaceState { left: state.left & !(1 << fish), meals: state.meals + 1, ..state };
            if (Score { eaten: fed.meals.into(), seconds: self.second }) > progress.best.score {
                progress.best.offer(&finished(self.start, &self.steps_to(cell, index)));
            }
            let after = self.states.after_rival(fed);
            self.add_front(after, CellSet::of(self.start.board.extent(), [cell]), index, progress);
        }
        let after = self.states.after_rival(state);
        self.add_front(after, hungry, index, progress);
    }

    /// Unless nothing new or better can come of it.
    fn add_front(
        &mut self,
        state: RaceState,
        mut cells: CellSet,
        parent: usize,
        progress: &SearchProgress,
    ) {
        let extent = self.start.board.extent();
        self.states.work += 350 + 12 * CellSet::words_for(extent);
        let more = self.candidates.edible(state.meals.into(), state.left).count_ones();
        let upper_bound =
            Score { eaten: u32::from(state.meals) + more, seconds: self.second + u64::from(more) };
        if upper_bound <= progress.best.score {
            return;
        }
        let open_water = self.states.open_water(state);
        cells.keep_only(&open_water.near_food);
        cells.keep_unseen(self.seen.entry(state).or_insert_with(|| CellSet::of(extent, [])));
        if !cells.is_empty() {
            self.next.push(RaceFront { state, cells, open_water, parent, upper_bound });
        }
    }

    /// The steps from the start to a cell that is one step on from that front.
    fn steps_to(&self, mut cell: Cell, mut index: usize) -> Vec<Direction> {
        let mut steps = Vec::new();
        for _ in 0..self.second {
            let front = &self.fronts[index];
            let mut ways = front.open_water.ways_into(cell, &self.start.board);
            let (from, step) =
                ways.find(|&(from, _)| front.cells.contains(from)).expect("it spread from there");
            steps.push(step);
            cell = from;
            index = front.parent;
        }
        steps.reverse();
        steps
    }
}
