//! What marking on pop costs, worked out without running it.
//!
//! Such a search pushes a cell once for each shortest way to it, so the pushes of a cell are the
//! sum of those of the cells before it. That takes one pass, however many there are.

use std::collections::HashMap;

use super::{Count, QueueEntry, Trace};
use crate::rules::{Cell, Direction, Hunt, Shark, Terrain};

/// A cell of a ring.
#[derive(Debug, Default)]
struct CountedCell {
    pushes: Count,
    /// The places in the next ring of the cells that it pushes, in that order.
    onward: Vec<usize>,
}

/// Puts the whole search's figures into the trace.
pub(super) fn count(hunt: &Hunt, terrain: &impl Terrain, shark: &Shark, trace: &mut Trace) {
    let rings = rings_of(hunt, terrain, shark);
    let entries = hunt
        .within(hunt.radius())
        .map(|(cell, distance)| QueueEntry { distance: distance as u32, cell });
    trace.pushed = entries.zip(rings.iter().flatten().map(|node| node.pushes)).collect();
    trace.cost.pushes = rings.iter().map(|ring| entries_in(ring)).sum();
    trace.cost.peak = peak(&rings);
}

fn rings_of(hunt: &Hunt, terrain: &impl Terrain, shark: &Shark) -> Vec<Vec<CountedCell>> {
    let mut rings = vec![vec![CountedCell { pushes: Count::ONE, onward: Vec::new() }]];
    for distance in 0..hunt.radius() {
        let places: HashMap<Cell, usize> =
            hunt.ring(distance + 1).iter().copied().zip(0..).collect();
        let mut outer: Vec<CountedCell> =
            (0..places.len()).map(|_| CountedCell::default()).collect();
        for (node, &cell) in rings[distance].iter_mut().zip(hunt.ring(distance)) {
            for way in Direction::ALL {
                let next = cell.towards(way);
                if let Some(&place) = places.get(&next)
                    && shark.check_step(terrain.content(cell), way, terrain.content(next)).is_ok()
                {
                    outer[place].pushes += node.pushes;
                    node.onward.push(place);
                }
            }
        }
        rings.push(outer);
    }
    rings
}

fn entries_in(ring: &[CountedCell]) -> Count {
    ring.iter().map(|node| node.pushes).sum()
}

/// The queue is longest part of the way through some ring. Few rings are large enough to ask.
fn peak(rings: &[Vec<CountedCell>]) -> Count {
    let mut peak = rings.iter().map(|ring| entries_in(ring)).max().unwrap_or_default();
    let mut ceilings: Vec<(Count, usize)> =
        rings.iter().map(|ring| ceiling(ring)).zip(0..).collect();
    ceilings.sort_unstable();
    for (ceiling, distance) in ceilings.into_iter().rev() {
        if ceiling <= peak {
            break;
        }
        let rise = swing_through(&rings[..=distance]).highest;
        peak = peak.max(entries_in(&rings[distance]) + Count::new(rise as u128));
    }
    peak
}

/// The queue's length if the ring's dead ends were all popped last.
fn ceiling(ring: &[CountedCell]) -> Count {
    let left_by =
        |node: &CountedCell| Count::new(node.pushes.get() * node.onward.len().max(1) as u128);
    ring.iter().map(left_by).sum()
}

/// How the queue's length changes over a stretch of pops.
#[derive(Clone, Copy, Debug, Default)]
struct Swing {
    total: i128,
    highest: i128,
}

impl Swing {
    fn of_one_pop(node: &CountedCell) -> Self {
        let total = node.onward.len() as i128 - 1;
        Self { total, highest: total.max(0) }
    }

    fn then(self, next: Self) -> Self {
        Self {
            total: self.total + next.total,
            highest: self.highest.max(self.total + next.highest),
        }
    }
}

/// Over all the pops of the last ring. The entries that descend from one cell are popped one after
/// another, so each cell's swing is made of those of the cells that it pushes.
fn swing_through(rings: &[Vec<CountedCell>]) -> Swing {
    let (last, inner) = rings.split_last().expect("there is the shark's own ring");
    let mut swings: Vec<Swing> = last.iter().map(Swing::of_one_pop).collect();
    for ring in inner.iter().rev() {
        let of_node = |node: &CountedCell| {
            node.onward.iter().map(|&place| swings[place]).fold(Swing::default(), Swing::then)
        };
        swings = ring.iter().map(of_node).collect();
    }
    swings[0]
}
