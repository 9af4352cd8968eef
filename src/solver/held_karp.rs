//! Held and Karp's bound, which is quick for any number of fish but overlooks the shark's growth.
//!
//! A route is a spanning tree, with a way in and an end, in which every fish has two edges.
//! Dropping that last condition gives a bound. A multiplier added to each fish's edges changes every route by
//! the same amount but not every tree, so multipliers can be tuned until the tree is nearly a
//! route.

use std::ops::ControlFlow::{self, Continue};

use super::{
    SearchProgress,
    problem::{FAR, Problem},
};

/// Multipliers are whole numbers of this fraction of a second, which keeps the arithmetic exact.
const SCALE: i64 = 64;
const MOST_ROUNDS: usize = 200;

/// A fish that the tree has not reached yet.
#[derive(Clone, Copy)]
struct Outside {
    fish: usize,
    nearest: usize,
    cost: i64,
}

/// A tree over some of the fish, with an end.
struct Tree {
    /// With the multipliers on its edges, less twice each fish's.
    cost: i64,
    /// By fish: how many edges it has.
    edges: Vec<i64>,
}

/// A price for each fish, tuned to raise the Held-Karp lower bound.
pub struct LagrangeMultipliers<'a> {
    problem: &'a Problem,
    by_fish: Vec<i64>,
}

impl<'a> LagrangeMultipliers<'a> {
    /// Raises the bound as it goes.
    pub(super) fn tune(
        problem: &'a Problem,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), Self> {
        let all: Vec<usize> = (0..problem.fish()).collect();
        let first_swims = problem.table_for(0).from(problem.start_node());
        let work = Self::work(all.len());
        let rounds = (400_000_000 / work).min(2 * all.len()).min(MOST_ROUNDS) as i64;
        let mut multipliers = Self { problem, by_fish: vec![0; all.len()] };
        for left in (1..=rounds).rev() {
            let Tree { mut cost, mut edges } = multipliers.cheapest_tree(&all);
            let food = all.iter().filter(|&&fish| first_swims[fish] != FAR);
            let ways_in = food.map(|&fish| {
                (i64::from(first_swims[fish]) * SCALE + multipliers.by_fish[fish], fish)
            });
            if let Some((way_in, fish)) = ways_in.min() {
                cost += way_in;
                edges[fish] += 1;
            }
            progress.raise_bound(whole_seconds(cost));
            progress.spend(work)?;
            // From a quarter of an average swim down to the least there is.
            let stride = 1 + cost.max(0) / all.len() as i64 / 4 * left.pow(2) / rounds.pow(2);
            for (multiplier, edges) in multipliers.by_fish.iter_mut().zip(edges) {
                *multiplier += stride * (edges - 2);
            }
        }
        Continue(multipliers)
    }

    /// What a tree over that many fish takes.
    pub fn work(fish: usize) -> usize {
        fish * (fish + 20) + 100
    }

    /// Gives the least seconds, once at one of these fish, to eat them all.
    pub fn least_seconds_for(&self, fish: &[usize]) -> impl Fn(usize) -> f64 + use<'_> {
        let cost = self.cheapest_tree(fish).cost;
        move |first| (cost + self.by_fish[first]) as f64 / SCALE as f64
    }

    /// By Prim's method. There has to be a fish.
    fn cheapest_tree(&self, among: &[usize]) -> Tree {
        let multipliers = &self.by_fish;
        let mut joined = among[0];
        let end = among.iter().copied().min_by_key(|&fish| multipliers[fish]).unwrap_or(joined);
        let mut tree = Tree {
            cost: multipliers[end] - 2 * among.iter().map(|&fish| multipliers[fish]).sum::<i64>(),
            edges: vec![0; multipliers.len()],
        };
        tree.edges[end] += 1;
        let mut outside: Vec<_> = among[1..]
            .iter()
            .map(|&fish| Outside { fish, nearest: joined, cost: i64::MAX })
            .collect();
        while !outside.is_empty() {
            let steps = self.problem.last_table().from(joined);
            let mut least = i64::MAX;
            let mut chosen = 0;
            for (place, other) in outside.iter_mut().enumerate() {
                let cost = i64::from(steps[other.fish]) * SCALE
                    + multipliers[joined]
                    + multipliers[other.fish];
                other.nearest = if cost < other.cost { joined } else { other.nearest };
                other.cost = other.cost.min(cost);
                chosen = if other.cost < least { place } else { chosen };
                least = least.min(other.cost);
            }
            let Outside { fish, nearest, cost } = outside.swap_remove(chosen);
            joined = fish;
            tree.cost += cost;
            tree.edges[fish] += 1;
            tree.edges[nearest] += 1;
        }
        tree
    }
}

fn whole_seconds(cost: i64) -> i64 {
    (cost + SCALE - 1).div_euclid(SCALE)
}
