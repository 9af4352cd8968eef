//! A lone shark among arches and currents: dynamic programming over (fish left, last fish).
//!
//! A meal on the way can shut an arch, so a swim must go round other food, and may cross the cell
//! of a fish that is gone. Swims are therefore put together from legs that touch no food's cell.

use std::{
    cmp::Reverse,
    ops::ControlFlow::{self, Continue},
};

use super::{
    KeepGoing, SearchProgress,
    candidates::{Candidates, FishSet, members, set_of},
    reach::{self, FAR},
};
use crate::{
    rules::{Board, Position, Run, Score, Shark},
    solver::run_for_meals,
};

/// States over all layers, which keeps a search within about 150 MB.
const MOST_STATES: usize = 12_000_000;

/// What holds while the shark has one size. Its nodes are the fish, and after them the start.
struct SizeStage {
    /// By node and fish: the length of the leg between them.
    legs: Vec<Vec<u32>>,
    /// By node: the fish that it could ever get to from there.
    onward: Vec<FishSet>,
    /// By fish: no swim to it from another fish is shorter, at this size or later.
    least_swims: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Predecessor {
    node: u8,
    /// The state before, by its place in its layer.
    parent: u32,
}

#[derive(Clone, Copy)]
struct OrderState {
    left: FishSet,
    seconds: u32,
    link: Predecessor,
    /// No route through it scores better.
    upper_bound: Score,
}

/// The soonest that the shark can be at a node, and from which state.
#[derive(Clone, Copy)]
struct BestArrival {
    seconds: u32,
    parent: u32,
}

struct Orders<'a> {
    start: &'a Position,
    candidates: &'a Candidates,
    stages: Vec<SizeStage>,
}

/// Keeps more states in each round. A round that drops none worth having is a proof.
pub fn search(
    start: &Position,
    candidates: &Candidates,
    progress: &mut SearchProgress,
) -> KeepGoing {
    let mut orders = Orders { start, candidates, stages: Vec::new() };
    let largest = candidates.sharks[candidates.cells.len()];
    for size in start.shark.size..=start.shark.size + orders.stage_index(&largest) as u32 {
        let stage = orders.measure(Shark { size, ..start.shark }, progress)?;
        orders.stages.push(stage);
    }
    let widest = MOST_STATES / candidates.cells.len().max(16);
    let mut width = 32;
    while width < widest {
        orders.round(width, progress)?;
        width *= 6;
    }
    orders.round(widest, progress)
}

impl Orders<'_> {
    fn stage_index(&self, shark: &Shark) -> usize {
        shark.size.min(Shark::FULL_GROWN).saturating_sub(self.start.shark.size) as usize
    }

    fn stage(&self, meals: usize) -> &SizeStage {
        &self.stages[self.stage_index(&self.candidates.sharks[meals])]
    }

    fn measure(&self, shark: Shark, progress: &mut SearchProgress) -> ControlFlow<(), SizeStage> {
        let fish = &self.candidates.cells;
        let emptied = reach::without_fish(&self.start.board);
        let mut legs = Vec::new();
        let mut onward = Vec::new();
        let mut least_swims = vec![FAR; fish.len()];
        for (node, &cell) in fish.iter().chain([&self.start.shark.cell]).enumerate() {
            let to_each_fish = |board: &Board| -> Vec<u32> {
                let distances = reach::distances(board, &Shark { cell, ..shark });
                fish.iter().map(|&cell| distances[cell]).collect()
            };
            legs.push(to_each_fish(&self.start.board));
            let shortest = to_each_fish(&emptied);
            onward.push(set_of((0..fish.len()).filter(|&other| shortest[other] != FAR)));
            for other in (0..fish.len()).filter(|&other| other != node && node < fish.len()) {
                least_swims[other] = least_swims[other].min(shortest[other]);
            }
            progress.spend(2 * reach::work(&emptied))?;
        }
        Continue(SizeStage { legs, onward, least_swims })
    }

    fn round(&self, width: usize, progress: &mut SearchProgress) -> KeepGoing {
        let fish = self.candidates.cells.len();
        let link = Predecessor { node: fish as u8, parent: 0 };
        let upper_bound = progress.best.bound();
        let mut layer =
            vec![OrderState { left: self.candidates.all(), seconds: 0, link, upper_bound }];
        let mut trail: Vec<Vec<Predecessor>> = Vec::new();
        let mut unseen = Score::default();
        let mut arrivals = Vec::new();
        for meals in 0..fish {
            layer.sort_unstable_by_key(|state| (state.left, state.link.node));
            trail.push(layer.iter().map(|state| state.link).collect());
            let mut next = Vec::new();
            let mut first = 0;
            for group in layer.chunk_by(|a, b| a.left == b.left) {
                self.find_arrivals(meals, group, first, &mut arrivals);
                first += group.len() as u32;
                let food = members(group[0].left & self.candidates.food[meals]);
                for node in food.filter(|&node| arrivals[node].seconds < FAR) {
                    let state = self.after_meal(meals + 1, group[0].left, node, arrivals[node]);
                    let score = Score { eaten: meals as u32 + 1, seconds: state.seconds.into() };
                    if score > progress.best.score {
                        progress.best.offer(&self.swim(state.link, &trail));
                    }
                    if state.upper_bound > progress.best.score {
                        next.push(state);
                    }
                }
                if next.len() > 2 * width {
                    unseen = unseen.max(keep_best(&mut next, width));
                }
                progress.spend(3 * fish * meals + (fish - meals) * (150 + fish))?;
            }
            unseen = unseen.max(keep_best(&mut next, width));
            layer = next;
        }
        progress.conclude(unseen)
    }

    /// Dijkstra's search over the nodes, from all the states that have the same fish left.
    /// `first` is the group's place in its layer.
    fn find_arrivals(
        &self,
        meals: usize,
        group: &[OrderState],
        first: u32,
        arrivals: &mut Vec<BestArrival>,
    ) {
        let legs = &self.stage(meals).legs;
        arrivals.clear();
        arrivals.resize(legs.len(), BestArrival { seconds: FAR, parent: 0 });
        let mut open = self.candidates.all() & !group[0].left;
        for (parent, state) in (first..).zip(group) {
            arrivals[usize::from(state.link.node)] = BestArrival { seconds: state.seconds, parent };
            open |= 1 << state.link.node;
        }
        while let Some(node) = members(open).min_by_key(|&node| arrivals[node].seconds) {
            open &= !(1 << node);
            let BestArrival { seconds, parent } = arrivals[node];
            for (arrival, &leg) in arrivals.iter_mut().zip(&legs[node]) {
                if seconds + leg < arrival.seconds {
                    *arrival = BestArrival { seconds: seconds + leg, parent };
                }
            }
        }
    }

    /// The state once the fish `node` has been taken out of `left`, as meal number `meals`.
    fn after_meal(
        &self,
        meals: usize,
        left: FishSet,
        node: usize,
        arrival: BestArrival,
    ) -> OrderState {
        let BestArrival { seconds, parent } = arrival;
        let stage = self.stage(meals);
        let left = left & !(1 << node);
        let edible = self.candidates.edible(meals, left & stage.onward[node]);
        let swims: u64 = members(edible).map(|fish| u64::from(stage.least_swims[fish])).sum();
        let eaten = meals as u32 + edible.count_ones();
        let upper_bound = Score { eaten, seconds: u64::from(seconds) + swims };
        OrderState { left, seconds, link: Predecessor { node: node as u8, parent }, upper_bound }
    }

    /// Swims to the meals that end with `last` by the rules themselves, so the run is legal
    /// whatever the legs say.
    fn swim(&self, last: Predecessor, trail: &[Vec<Predecessor>]) -> Run {
        let mut link = last;
        let mut meals = Vec::new();
        for layer in trail.iter().rev() {
            meals.push(self.candidates.cells[usize::from(link.node)]);
            link = layer[link.parent as usize];
        }
        run_for_meals(self.start, meals.into_iter().rev())
    }
}

/// Gives the best upper bound of those that it drops.
fn keep_best(states: &mut Vec<OrderState>, width: usize) -> Score {
    if states.len() <= width {
        return Score::default();
    }
    let rank = |state: &OrderState| (Reverse(state.upper_bound), state.left, state.link.node);
    let best_dropped = states.select_nth_unstable_by_key(width, rank).1.upper_bound;
    states.truncate(width);
    best_dropped
}
