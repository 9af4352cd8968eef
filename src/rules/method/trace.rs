//! The record of one search.

use super::{Count, Method, SearchCost};
use crate::rules::{Blocked, Cell, Direction};

/// What a queue holds. The least is the nearest, then the topmost, then the leftmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueueEntry {
    pub distance: u32,
    pub cell: Cell,
}

/// Why a neighbour was not pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Visited,
    Blocked(Blocked),
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Pushes the shark's own cell.
    Start(QueueEntry),
    Pop(QueueEntry),
    /// The neighbour that way of the entry last popped.
    Push(Direction, QueueEntry),
    Refuse(Direction, Refusal),
    /// The queue holds exactly the ring at that distance, with that much food in it.
    EndRing {
        distance: u32,
        food: usize,
    },
    /// Stands for all the operations that were counted and not kept.
    Skip,
    Choose(QueueEntry),
    RunDry,
}

/// Every operation of one search, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub method: Method,
    /// The last is `Choose` or `RunDry`.
    pub operations: Vec<Operation>,
    pub cost: SearchCost,
    /// Each cell's first entry, and how often it was pushed in all.
    pub(super) pushed: Vec<(QueueEntry, Count)>,
}

impl Trace {
    /// More than any search of a classic board takes, unless it explodes.
    pub const MOST_OPERATIONS: usize = 20_000;

    pub fn last(&self) -> usize {
        self.operations.len() - 1
    }

    /// The places of the operations that pop.
    pub fn pops(&self) -> impl Iterator<Item = (usize, QueueEntry)> {
        self.operations.iter().enumerate().filter_map(|(place, operation)| match *operation {
            Operation::Pop(entry) => Some((place, entry)),
            _ => None,
        })
    }

    /// The places just before the first pop of each ring, where the queue holds that ring alone.
    pub fn ring_ends(&self) -> impl Iterator<Item = usize> {
        let mut ring = None;
        let firsts = self
            .pops()
            .filter(move |(_, entry)| ring.replace(entry.distance) != Some(entry.distance));
        firsts.map(|(place, _)| place - 1)
    }
}
