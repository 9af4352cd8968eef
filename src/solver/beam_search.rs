//! Dynamic programming over (fish left, last fish), a meal at a time.
//!
//! States whose bound cannot beat the best route are dropped, and of the rest only the most
//! promising are kept. The least bound among those cut off holds for the whole problem, so a search
//! that never had to cut is a proof. On a small board it is far quicker than the linear program,
//! above all where many routes tie.

use super::{
    KeepGoing, SearchProgress,
    held_karp::LagrangeMultipliers,
    problem::{FAR, MealOrder, Problem, Table},
};

type SmallFishSet = u64;

#[derive(Clone, Copy)]
struct BeamState {
    left: SmallFishSet,
    last: usize,
    seconds: u32,
    /// No route through it takes less.
    bound: f64,
    /// The state before, by its place in its layer.
    parent: usize,
}

struct Beam<'a> {
    problem: &'a Problem,
    multipliers: &'a LagrangeMultipliers<'a>,
    /// By table and pair of nodes: the food that lies on a shortest way between them. Going
    /// there first costs nothing, so the direct swim need not be tried.
    between: Vec<Vec<SmallFishSet>>,
}

/// Searches as widely as is likely to pay for that many fish.
pub fn search(
    problem: &Problem,
    multipliers: &LagrangeMultipliers,
    progress: &mut SearchProgress,
) -> KeepGoing {
    let widths: &[usize] = match problem.fish() {
        ..=36 => &[64, 1024],
        37..64 => &[64],
        _ => return KeepGoing::Continue(()),
    };
    let between =
        problem.tables().iter().map(|table| food_between(table, problem.fish())).collect();
    progress.spend(problem.tables().len() * problem.fish().pow(3))?;
    let beam = Beam { problem, multipliers, between };
    widths.iter().try_for_each(|&width| beam.search(width, progress))
}

fn food_between(table: &Table, fish: usize) -> Vec<SmallFishSet> {
    let pairs = (0..=fish).flat_map(|from| (0..fish).map(move |to| (from, to)));
    let on_the_way = |(from, to): (usize, usize)| {
        let (out, back) = (table.from(from), table.from(to));
        let is_on = |&other: &usize| {
            other != to && other != from && out[other].checked_add(back[other]) == Some(out[to])
        };
        (0..fish).filter(is_on).fold(0, |set, other| set | 1 << other)
    };
    pairs.map(on_the_way).collect()
}

impl Beam<'_> {
    fn search(&self, width: usize, progress: &mut SearchProgress) -> KeepGoing {
        let fish = self.problem.fish();
        let goal = progress.best.seconds() as f64 - 1.0;
        let start = BeamState {
            left: (1 << fish) - 1,
            last: self.problem.start_node(),
            seconds: 0,
            bound: 0.0,
            parent: 0,
        };
        let mut layers = vec![vec![start]];
        let mut least_cut = f64::INFINITY;
        for meal in 0..fish {
            let mut next = Vec::new();
            let mut first = 0;
            for group in layers[meal].chunk_by(|a, b| a.left == b.left) {
                next.extend(self.expand(meal, group, first).filter(|state| state.bound <= goal));
                first += group.len();
                progress.spend(
                    2 * LagrangeMultipliers::work(fish - meal) + 10 * group.len() * (fish - meal),
                )?;
            }
            if next.len() > width {
                let rank =
                    |state: &BeamState| (state.bound.max(0.0).to_bits(), state.left, state.last);
                least_cut = least_cut.min(next.select_nth_unstable_by_key(width, rank).1.bound);
                next.truncate(width);
            }
            next.sort_unstable_by_key(|state| (state.left, state.last));
            layers.push(next);
        }
        if let Some(&end) = layers[fish].iter().min_by_key(|state| state.seconds) {
            progress.offer(self.problem, &order(end, &layers));
        }
        progress.raise_bound(least_cut.ceil() as i64);
        progress.spend(0)
    }

    /// Takes all the states that have the same fish left at once, so that they share one tree.
    /// `first` is the group's place in its layer.
    fn expand(
        &self,
        meal: usize,
        group: &[BeamState],
        first: usize,
    ) -> impl Iterator<Item = BeamState> {
        let problem = self.problem;
        let left = group[0].left;
        let fish: Vec<usize> = (0..problem.fish()).filter(|fish| left >> fish & 1 == 1).collect();
        let least_seconds = self.multipliers.least_seconds_for(&fish);
        let between = &self.between[problem.table_index(meal)];
        fish.into_iter().filter_map(move |to| {
            let arrival = |(parent, state): (usize, &BeamState)| {
                let steps = problem.table_for(meal).from(state.last)[to];
                let is_worth_trying =
                    steps != FAR && between[state.last * problem.fish() + to] & left == 0;
                is_worth_trying.then(|| (state.seconds + u32::from(steps), parent))
            };
            let (seconds, parent) = (first..).zip(group).filter_map(arrival).min()?;
            let bound = f64::from(seconds) + least_seconds(to);
            Some(BeamState { left: left & !(1 << to), last: to, seconds, bound, parent })
        })
    }
}

fn order(mut state: BeamState, layers: &[Vec<BeamState>]) -> MealOrder {
    let mut order = MealOrder::new();
    for layer in layers.iter().rev().skip(1) {
        order.push(state.last as u16);
        state = layer[state.parent];
    }
    order.reverse();
    order
}
