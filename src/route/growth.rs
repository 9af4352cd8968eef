//! Bounds for the whole problem, and a table that prices the growing phase apart.
//!
//! While the shark grows it cannot eat the largest fish, so it crosses the board once for the
//! small ones and again for those. One tree over all the fish overlooks that. Here the first part
//! is a walk that obeys the sizes but may repeat a fish, at a fine, and the second is a tree.

use std::ops::ControlFlow::{self, Continue};

use super::{
    Effort,
    problem::Problem,
    tree::{NEVER, Path, SCALE, Trees, scaled, whole_seconds},
};

pub struct Bounds {
    /// Tolls for the search to start from.
    pub tolls: Vec<i32>,
    /// Whether the split bound beat the single tree, which is then not worth its time while growing.
    pub split_is_better: bool,
    fines: Vec<i64>,
    /// By meals eaten and node: the least cost from there on, with fines.
    onward: Vec<Vec<i64>>,
}

impl Bounds {
    pub(super) fn find(problem: &Problem, effort: &mut Effort) -> ControlFlow<(), Self> {
        let nodes = problem.fish() + 1;
        let all: Vec<u16> = (0..problem.fish() as u16).collect();
        let (early, late): (Vec<u16>, _) =
            all.iter().partition(|&&fish| problem.is_early(fish.into()));
        let entries: Vec<i64> =
            problem.table_for(0).from(problem.start_node()).iter().map(|&s| scaled(s)).collect();
        let whole = Path { table: problem.last_table(), fish: &all, entries: &entries };
        let (tolls, _, single) = tune(&whole, effort)?;
        let mut bounds =
            Self { tolls, split_is_better: false, fines: vec![0; nodes], onward: Vec::new() };
        if problem.growing == 0 || problem.growing * early.len().pow(2) > 20_000_000 {
            return Continue(bounds);
        }

        let (tolls, rest, _) =
            tune(&Path { fish: &late, entries: &vec![0; nodes], ..whole }, effort)?;
        let finish = |node: usize| {
            let steps = problem.last_table().from(node);
            let via = |fish: usize| scaled(steps[fish]) + i64::from(tolls[fish]) + rest;
            late.iter().map(|&fish| via(fish.into())).min().unwrap_or(0)
        };
        let finishes: Vec<i64> = (0..nodes).map(finish).collect();
        let split = bounds.tune_fines(problem, &early, &finishes, effort)?;
        if split > single {
            bounds.tolls = tolls;
            bounds.split_is_better = true;
        }
        Continue(bounds)
    }

    /// A bound on all that follows `eaten` meals, the last at `node`. `fines` is the sum of
    /// [`Self::fine`] over the fish that are left.
    pub fn after(&self, eaten: usize, node: usize, fines: i64) -> i64 {
        self.onward.get(eaten).map_or(0, |costs| costs[node] - fines)
    }

    pub fn fine(&self, fish: usize) -> i64 {
        self.fines[fish]
    }

    fn tune_fines(
        &mut self,
        problem: &Problem,
        early: &[u16],
        finishes: &[i64],
        effort: &mut Effort,
    ) -> ControlFlow<(), i64> {
        const ROUNDS: i64 = 150;
        let mut best = i64::MIN;
        let mut fines = self.fines.clone();
        for round in 0..ROUNDS {
            let (onward, visits) = cheapest_walk(problem, early, &fines, finishes);
            let bound = onward[0][problem.start_node()] - fines.iter().sum::<i64>();
            if bound > best {
                best = bound;
                self.onward = onward;
                self.fines = fines.clone();
                effort.raise_bound(whole_seconds(bound));
            }
            let stride = 1 + SCALE * (ROUNDS - round).pow(2) / ROUNDS.pow(2);
            for fish in early.iter().map(|&fish| usize::from(fish)) {
                fines[fish] = (fines[fish] + stride * (visits[fish] - 1)).max(0);
            }
            effort.spend(2 * problem.growing * early.len().pow(2))?;
        }
        Continue(best)
    }
}

/// Gives the tolls, `rest` as [`Trees::tighten`] does, and the bound.
fn tune(path: &Path, effort: &mut Effort) -> ControlFlow<(), (Vec<i32>, i64, i64)> {
    let mut trees = Trees::default();
    let mut tolls = vec![0; path.entries.len()];
    let mut rest = 0;
    let mut bound = 0;
    // In bouts, so that a large board can be interrupted. Each aims a little above the last.
    let rounds = (20_000_000 / Trees::work(path).max(1)).clamp(2, 40);
    for bout in 0..6 {
        let goal = if bout == 0 {
            i64::MIN
        } else {
            let best = effort.best.seconds() as i64 * SCALE;
            best.min(bound + (bound >> (bout + 1)) + SCALE)
        };
        rest = trees.tighten(path, &mut tolls, goal, rounds);
        let entry =
            |&fish: &u16| path.entries[usize::from(fish)] + i64::from(tolls[usize::from(fish)]);
        bound = rest + path.fish.iter().map(entry).min().unwrap_or(0);
        effort.raise_bound(whole_seconds(bound));
        effort.spend(rounds * Trees::work(path))?;
    }
    Continue((tolls, rest, bound))
}

/// The table of onward costs, and how often the cheapest walk from the start visits each fish.
fn cheapest_walk(
    problem: &Problem,
    early: &[u16],
    fines: &[i64],
    finishes: &[i64],
) -> (Vec<Vec<i64>>, Vec<i64>) {
    let early = || early.iter().map(|&fish| usize::from(fish));
    let best_next = |meal: usize, node: usize, later: &[i64]| {
        let steps = problem.table_for(meal).from(node);
        let options = early().filter(|&fish| fish != node);
        options
            .map(|fish| ((scaled(steps[fish]) + fines[fish] + later[fish]).min(NEVER), fish))
            .min()
    };
    let mut onward = vec![vec![NEVER; finishes.len()]; problem.growing];
    onward.push(finishes.to_vec());
    for meal in (0..problem.growing).rev() {
        for node in early().chain([problem.start_node()]) {
            onward[meal][node] =
                best_next(meal, node, &onward[meal + 1]).map_or(NEVER, |next| next.0);
        }
    }
    let mut visits = vec![0; finishes.len()];
    let mut node = problem.start_node();
    for meal in 0..problem.growing {
        node = best_next(meal, node, &onward[meal + 1]).map_or(node, |next| next.1);
        visits[node] += 1;
    }
    (onward, visits)
}
