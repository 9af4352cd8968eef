//! Dynamic programming over (fish eaten, last fish), a meal at a time.
//!
//! States whose bound cannot beat the best route are dropped, and of the rest only the `width`
//! most promising are kept. The least bound among those cut off holds for the whole problem, so a
//! search that never had to cut is a proof.

use super::{
    Effort, Stop,
    growth::Bounds,
    problem::{FAR, Order, Problem, Table},
    tree::{NEVER, Path, SCALE, Trees, scaled, whole_seconds},
};

type FishSet = u128;

/// States over all layers. At about 30 bytes each, with their tolls, this keeps within 1 GiB,
/// and within a quarter of that in a browser, where a phone may have no more to give.
const MOST_STATES: usize = if usize::BITS > 32 { 16_000_000 } else { 4_000_000 };

#[derive(Clone, Copy)]
struct State {
    left: FishSet,
    seconds: u32,
    /// No route through it costs less, in scaled units.
    bound: u32,
    step: Step,
    /// Which of the layer before's sets of tolls it inherits.
    tolls: u32,
}

#[derive(Clone, Copy)]
struct Step {
    node: u8,
    /// The state before, by its place in its layer.
    parent: u32,
}

pub struct Beam<'a> {
    problem: &'a Problem,
    bounds: &'a Bounds,
    /// By table and pair of nodes: the food that lies on a shortest way between them. Going
    /// there first costs nothing, so the direct swim need not be tried.
    between: Vec<Vec<FishSet>>,
}

/// What one meal leads to.
#[derive(Default)]
struct Layer {
    states: Vec<State>,
    tolls: Vec<i32>,
}

impl Layer {
    /// Gives the least bound of those that it drops.
    fn keep_best(&mut self, width: usize) -> i64 {
        if self.states.len() <= width {
            return NEVER;
        }
        let rank = |state: &State| (state.bound, state.left, state.step.node);
        let least_dropped = self.states.select_nth_unstable_by_key(width, rank).1.bound;
        self.states.truncate(width);
        least_dropped.into()
    }
}

impl<'a> Beam<'a> {
    /// `None` if there are too many fish for a set.
    pub fn new(problem: &'a Problem, bounds: &'a Bounds) -> Option<Self> {
        let fish = problem.fish();
        let between = |table: &Table| {
            let pairs = (0..=fish).flat_map(|from| (0..fish).map(move |to| (from, to)));
            let on_the_way = |(from, to): (usize, usize)| {
                let out = table.from(from);
                let back = table.from(to);
                let is_on = |&x: &usize| {
                    x != to && x != from && out[x].checked_add(back[x]) == Some(out[to])
                };
                (0..fish).filter(is_on).fold(0, |set, x| set | 1 << x)
            };
            pairs.map(on_the_way).collect()
        };
        (fish < FishSet::BITS as usize).then(|| Self {
            problem,
            bounds,
            between: problem.tables().iter().map(between).collect(),
        })
    }

    pub fn widest(&self) -> usize {
        MOST_STATES / self.problem.fish().max(16)
    }

    pub(super) fn search(&self, width: usize, effort: &mut Effort) -> Stop {
        let fish = self.problem.fish();
        let nodes = fish + 1;
        let step = Step { node: self.problem.start_node() as u8, parent: 0 };
        let start = State { left: (1 << fish) - 1, seconds: 0, bound: 0, step, tolls: 0 };
        let mut layer = Layer { states: vec![start], tolls: self.bounds.tolls.clone() };
        let mut trail: Vec<Vec<Step>> = Vec::new();
        let mut least_cut = NEVER;
        let mut expander = Expander::new(self, (effort.best.seconds() as i64 - 1) * SCALE);

        for eaten in 0..fish {
            layer.states.sort_unstable_by_key(|state| (state.left, state.bound, state.step.node));
            trail.push(layer.states.iter().map(|state| state.step).collect());
            let mut next = Layer::default();
            let mut first = 0;
            for group in layer.states.chunk_by(|a, b| a.left == b.left) {
                let tolls = &layer.tolls[group[0].tolls as usize * nodes..][..nodes];
                let work = expander.expand(eaten, group, first, tolls, &mut next);
                first += group.len() as u32;
                if next.states.len() > 3 * width {
                    least_cut = least_cut.min(next.keep_best(width));
                }
                effort.spend(work)?;
            }
            least_cut = least_cut.min(next.keep_best(width));
            layer = next;
            let least_open = layer.states.iter().map(|state| i64::from(state.bound)).min();
            effort.raise_bound(whole_seconds(least_cut.min(least_open.unwrap_or(NEVER))));
        }

        if let Some(end) = layer.states.iter().min_by_key(|state| (state.seconds, state.step.node))
        {
            effort.offer(self.problem, &order(end.step, &trail));
            effort.raise_bound(whole_seconds(least_cut).min(end.seconds.into()));
        }
        effort.spend(0)
    }
}

fn order(mut step: Step, trail: &[Vec<Step>]) -> Order {
    let mut order = Order::new();
    for layer in trail.iter().rev() {
        order.push(step.node.into());
        step = layer[step.parent as usize];
    }
    order.reverse();
    order
}

/// Expands all the states that have the same fish left at once, so that they share one tree.
struct Expander<'a> {
    beam: &'a Beam<'a>,
    /// The highest cost that would still be an improvement.
    goal: i64,
    trees: Trees,
    left: Vec<u16>,
    /// By node: the cheapest arrival there, and from which state.
    entries: Vec<i64>,
    parents: Vec<u32>,
    tolls: Vec<i32>,
}

impl<'a> Expander<'a> {
    fn new(beam: &'a Beam, goal: i64) -> Self {
        let nodes = beam.problem.fish() + 1;
        Self {
            beam,
            goal,
            trees: Trees::default(),
            left: Vec::new(),
            entries: vec![NEVER; nodes],
            parents: vec![0; nodes],
            tolls: vec![0; nodes],
        }
    }

    /// Gives the work done. `first` is the group's place in its layer.
    fn expand(
        &mut self,
        eaten: usize,
        group: &[State],
        first: u32,
        tolls: &[i32],
        next: &mut Layer,
    ) -> usize {
        const ROUNDS: usize = 12;
        let Beam { problem, bounds, .. } = *self.beam;
        let left = group[0].left;
        self.left.clear();
        self.left.extend((0..problem.fish() as u16).filter(|fish| left >> fish & 1 == 1));
        self.find_entries(eaten, group, first);
        self.tolls.copy_from_slice(tolls);

        let path = Path { table: problem.last_table(), fish: &self.left, entries: &self.entries };
        let uses_tree = !bounds.split_is_better || eaten >= problem.growing;
        let rest = if uses_tree {
            Some(self.trees.tighten(&path, &mut self.tolls, self.goal, ROUNDS))
        } else {
            None
        };
        let fines: i64 = self.left.iter().map(|&fish| bounds.fine(fish.into())).sum();
        let before = next.states.len();
        let inherited = (next.tolls.len() / tolls.len()) as u32;
        for fish in self.left.iter().map(|&fish| usize::from(fish)) {
            let by_tree = rest.map_or(0, |rest| rest + i64::from(self.tolls[fish]));
            let by_growth = bounds.after(eaten + 1, fish, fines - bounds.fine(fish));
            let bound = self.entries[fish] + by_tree.max(by_growth).max(0);
            if bound <= self.goal {
                next.states.push(State {
                    left: left & !(1 << fish),
                    seconds: (self.entries[fish] / SCALE) as u32,
                    bound: bound as u32,
                    step: Step { node: fish as u8, parent: self.parents[fish] },
                    tolls: inherited,
                });
            }
        }
        if next.states.len() > before {
            next.tolls.extend_from_slice(&self.tolls);
        }
        200 + 6 * group.len() * self.left.len()
            + rest.map_or(0, |_| ROUNDS / 2 * Trees::work(&path))
    }

    fn find_entries(&mut self, eaten: usize, group: &[State], first: u32) {
        let problem = self.beam.problem;
        self.entries.fill(NEVER);
        for (place, state) in (first..).zip(group) {
            let from = usize::from(state.step.node);
            let steps = problem.table_for(eaten).from(from);
            let between = &self.beam.between[problem.table_index(eaten)][from * problem.fish()..];
            for fish in self.left.iter().map(|&fish| usize::from(fish)) {
                let entry = i64::from(state.seconds) * SCALE + scaled(steps[fish]);
                if steps[fish] != FAR
                    && between[fish] & state.left == 0
                    && entry < self.entries[fish]
                {
                    self.entries[fish] = entry;
                    self.parents[fish] = place;
                }
            }
        }
    }
}
