//! What an opening remembers of the fish that it has eaten.
//!
//! To remember all would be as hard as the whole problem. Each fish has a few others that it keeps
//! in mind, and an opening forgets a fish at the first meal that does not. This is known as an
//! ng-route. The lists grow wherever the cheapest openings eat a fish twice.

use super::part::Node;
use crate::solver::problem::{FAR, Problem};

/// With more, finding the cheapest opening costs more than the better bound saves.
const LONGEST_LIST: usize = 12;
const LONGEST_LOOP: usize = 6;

/// A bit for each fish on the list of the last one eaten, which is itself the first.
pub type Recent = u16;

pub const ONLY_THE_LAST: Recent = 1;

/// For each fish, the neighbours that a relaxed route remembers having eaten.
pub struct NgSets {
    lists: Vec<Vec<Node>>,
    /// By a fish and another: the other's bit on its list, or 0.
    bits: Vec<Recent>,
    /// By a fish and the next: the bits of the first's list that are on the other's too.
    shared: Vec<Recent>,
}

impl NgSets {
    /// At first each fish keeps in mind the nearest other at each size of the shark.
    pub fn new(problem: &Problem) -> Self {
        let nodes = problem.fish() + 1;
        let mut ng_sets = Self {
            lists: vec![Vec::new(); nodes],
            bits: vec![0; nodes * nodes],
            shared: vec![0; nodes * nodes],
        };
        for node in 0..nodes as Node {
            ng_sets.keep_in_mind(node, node);
        }
        for table in problem.tables() {
            for node in 0..problem.fish() {
                let steps = table.from(node);
                let others = (0..problem.fish()).filter(|&other| {
                    other != node && steps[other] != FAR && problem.is_early(other)
                });
                if let Some(nearest) = others.min_by_key(|&other| steps[other]) {
                    ng_sets.keep_in_mind(node as Node, nearest as Node);
                }
            }
        }
        ng_sets
    }

    fn pair(&self, first: Node, second: Node) -> usize {
        usize::from(first) * self.lists.len() + usize::from(second)
    }

    /// The bit that, if it is set at `from`, says that `to` is eaten.
    pub fn bar(&self, from: Node, to: Node) -> Recent {
        self.bits[self.pair(from, to)]
    }

    /// The bits at `from` that a swim to `to` does not forget.
    pub fn kept(&self, from: Node, to: Node) -> Recent {
        self.shared[self.pair(from, to)]
    }

    /// The same fish as bits on the list of `to`, with `to` itself.
    pub fn carried(&self, mut kept: Recent, from: Node, to: Node) -> Recent {
        let mut recent = ONLY_THE_LAST;
        while kept != 0 {
            let fish = self.lists[usize::from(from)][kept.trailing_zeros() as usize];
            recent |= self.bits[self.pair(to, fish)];
            kept &= kept - 1;
        }
        recent
    }

    /// Rules out each return to a fish in that order for which the lists have room. Tells whether
    /// the order is now ruled out.
    pub fn learn_from(&mut self, order: &[Node]) -> bool {
        let mut is_ruled_out = false;
        for (meal, &fish) in order.iter().enumerate() {
            let Some(before) = order[..meal].iter().rposition(|&other| other == fish) else {
                continue;
            };
            let between = &order[before + 1..meal];
            if between.len() <= LONGEST_LOOP
                && between.iter().all(|&other| self.has_room(other, fish))
            {
                for &other in between {
                    self.keep_in_mind(other, fish);
                }
                is_ruled_out = true;
            }
        }
        is_ruled_out
    }

    fn has_room(&self, node: Node, fish: Node) -> bool {
        self.bits[self.pair(node, fish)] != 0 || self.lists[usize::from(node)].len() < LONGEST_LIST
    }

    fn keep_in_mind(&mut self, node: Node, fish: Node) {
        let place = self.pair(node, fish);
        if self.bits[place] != 0 {
            return;
        }
        self.bits[place] = 1 << self.lists[usize::from(node)].len();
        self.lists[usize::from(node)].push(fish);
        for other in 0..self.lists.len() as Node {
            let its_bit = self.bits[self.pair(other, fish)];
            if its_bit != 0 {
                let (there, back) = (self.pair(node, other), self.pair(other, node));
                self.shared[there] |= self.bits[place];
                self.shared[back] |= its_bit;
            }
        }
    }
}
