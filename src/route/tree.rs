//! The Held-Karp bound on a path through given fish.
//!
//! Such a path is a spanning tree, with a way in and an end, in which every fish has two edges.
//! Dropping that last condition gives a bound. A toll on each fish's edges changes every path by
//! the same amount but not every tree, so tolls can be tuned until the tree is nearly a path.

use super::problem::{FAR, Table};

/// Tolls are whole numbers of this fraction of a second, which keeps the arithmetic exact.
pub const SCALE: i64 = 64;
/// Larger than any real cost, with room left to add.
pub const NEVER: i64 = i64::MAX / 8;

pub fn scaled(steps: u16) -> i64 {
    if steps == FAR { NEVER } else { i64::from(steps) * SCALE }
}

pub fn whole_seconds(cost: i64) -> i64 {
    (cost + SCALE - 1).div_euclid(SCALE)
}

/// One path to bound.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    pub table: &'a Table,
    pub fish: &'a [u16],
    /// By node: the cost of beginning with that fish.
    pub entries: &'a [i64],
}

#[derive(Clone, Copy)]
struct Outside {
    node: u16,
    nearest: u16,
    toll: i32,
    cost: i32,
}

/// Scratch space, kept between bounds.
#[derive(Default)]
pub struct Trees {
    outside: Vec<Outside>,
    /// By node: how many edges it has over two.
    excess: Vec<i32>,
    trial: Vec<i32>,
}

impl Trees {
    pub fn work(path: &Path) -> usize {
        path.fish.len() * (path.fish.len() + 20)
    }

    /// Improves `tolls` for up to `rounds`, or until the bound passes `goal`. Gives `rest`: a path
    /// that begins with a fish costs at least its entry, plus its toll, plus `rest`.
    pub fn tighten(&mut self, path: &Path, tolls: &mut [i32], goal: i64, rounds: usize) -> i64 {
        self.trial.clear();
        self.trial.extend_from_slice(tolls);
        let mut best = i64::MIN;
        let mut best_rest = 0;
        let mut boldness = 64;
        let mut stalled = 0;
        for _ in 0..rounds {
            let (entry, rest) = self.span(path);
            if entry + rest > best {
                best = entry + rest;
                best_rest = rest;
                stalled = 0;
                tolls.copy_from_slice(&self.trial);
            } else if stalled > rounds / 16 {
                boldness /= 2;
                stalled = 0;
            } else {
                stalled += 1;
            }
            let excess = |&fish: &u16| i64::from(self.excess[usize::from(fish)]);
            let norm: i64 = path.fish.iter().map(|fish| excess(fish).pow(2)).sum();
            if best > goal || norm == 0 || boldness == 0 {
                break;
            }
            let gap = (goal + SCALE - entry - rest).min(8 * SCALE * norm);
            let stride = (gap * boldness / 64 / norm).max(1) as i32;
            for fish in path.fish.iter().map(|&fish| usize::from(fish)) {
                self.trial[fish] += stride * self.excess[fish];
            }
        }
        best_rest
    }

    /// The cheapest way in, and the cheapest tree and end, under the trial tolls (Prim).
    fn span(&mut self, path: &Path) -> (i64, i64) {
        let Self { outside, excess, trial: tolls } = self;
        excess.clear();
        excess.resize(tolls.len(), -2);
        let toll = |node: u16| i64::from(tolls[usize::from(node)]);
        let cheapest =
            |cost: &dyn Fn(u16) -> i64| path.fish.iter().map(|&fish| (cost(fish), fish)).min();
        let entry_cost = |fish: u16| path.entries[usize::from(fish)] + toll(fish);
        let Some((entry, first)) = cheapest(&entry_cost) else { return (0, 0) };
        let Some((end, last)) = cheapest(&toll) else { return (0, 0) };
        excess[usize::from(first)] += 1;
        excess[usize::from(last)] += 1;
        let mut rest = end - 2 * path.fish.iter().map(|&fish| toll(fish)).sum::<i64>();

        let waiting =
            |&node: &u16| Outside { node, nearest: node, toll: toll(node) as i32, cost: i32::MAX };
        outside.clear();
        outside.extend(path.fish.iter().map(waiting));
        let mut joined = outside.swap_remove(0);
        while !outside.is_empty() {
            let steps = path.table.from(joined.node.into());
            let mut least = i32::MAX;
            let mut chosen = 0;
            for (index, other) in outside.iter_mut().enumerate() {
                let cost = i32::from(steps[usize::from(other.node)]) * SCALE as i32
                    + joined.toll
                    + other.toll;
                other.nearest = if cost < other.cost { joined.node } else { other.nearest };
                other.cost = other.cost.min(cost);
                chosen = if other.cost < least { index } else { chosen };
                least = least.min(other.cost);
            }
            joined = outside.swap_remove(chosen);
            rest += i64::from(least);
            excess[usize::from(joined.node)] += 1;
            excess[usize::from(joined.nearest)] += 1;
        }
        (entry, rest)
    }
}
