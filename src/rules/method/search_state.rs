//! A search as it stands after one of its operations. It is always worked out from the start, so
//! it is the same from whichever side it is reached.

use std::collections::BTreeMap;

use super::{Count, Method, Operation, QueueEntry, SearchCost, Trace, frontier::Frontier};
use crate::rules::Cell;

/// A search as it stands after one of its operations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchState {
    pub method: Method,
    /// The one that has just been done.
    pub operation: Operation,
    /// The entry last popped.
    pub current: Option<QueueEntry>,
    /// In the order in which they would be popped. `None` once operations have been skipped.
    pub queue: Option<Vec<QueueEntry>>,
    /// Each cell that has been pushed.
    pub cells: BTreeMap<Cell, Reached>,
    pub cost: SearchCost,
}

/// What a search knows about a cell that it has pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub distance: u32,
    pub pushes: Count,
    /// How many of its entries are in the queue.
    pub queued: usize,
}

impl Trace {
    /// After the operation at that place, or after the last if there are fewer.
    pub fn state_at(&self, place: usize) -> SearchState {
        let done = &self.operations[..=place.min(self.last())];
        let mut state = SearchState {
            method: self.method,
            operation: done[done.len() - 1],
            current: None,
            queue: None,
            cells: BTreeMap::new(),
            cost: SearchCost::default(),
        };
        if done.contains(&Operation::Skip) {
            state.take_totals(self);
        } else {
            state.replay(done);
        }
        state
    }
}

impl SearchState {
    fn take_totals(&mut self, trace: &Trace) {
        self.cost = trace.cost;
        let reached = |&(QueueEntry { distance, cell }, pushes): &(QueueEntry, Count)| {
            (cell, Reached { distance, pushes, queued: 0 })
        };
        self.cells = trace.pushed.iter().map(reached).collect();
    }

    fn replay(&mut self, operations: &[Operation]) {
        let mut frontier = Frontier::of(self.method);
        for &operation in operations {
            match operation {
                Operation::Start(entry) | Operation::Push(_, entry) => {
                    frontier.push(entry);
                    self.cost.note_push(frontier.len());
                    let fresh =
                        Reached { distance: entry.distance, pushes: Count::ZERO, queued: 0 };
                    let reached = self.cells.entry(entry.cell).or_insert(fresh);
                    reached.pushes += Count::ONE;
                    reached.queued += 1;
                }
                Operation::Pop(entry) => {
                    self.current = frontier.pop();
                    self.cells.entry(entry.cell).and_modify(|reached| reached.queued -= 1);
                }
                _ => {}
            }
        }
        self.queue = Some(frontier.in_order_of_popping());
    }

    /// The cell that the operation pushed or refused. It may lie off the board.
    pub fn neighbour(&self) -> Option<Cell> {
        match self.operation {
            Operation::Push(way, _) | Operation::Refuse(way, _) => {
                Some(self.current?.cell.towards(way))
            }
            _ => None,
        }
    }
}
