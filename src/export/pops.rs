//! A search shown pop by pop, with its queue.

use super::frames::Frame;
use crate::{
    art::{Colouring, Phrase, SearchShown},
    rules::{Count, Operation, QueueEntry, SearchState, Trace},
};

/// In hundredths of a second.
const POP: u16 = 45;
/// However long a search is, it takes this many frames at most.
pub const MOST_FRAMES: usize = 24;

/// The search's queue in one frame.
#[derive(Clone, Debug)]
pub struct QueueSnapshot {
    /// In the order in which they would be popped. `None` if the search was too long to keep.
    pub entries: Option<Vec<QueueEntry>>,
    pub pushes: Count,
}

impl QueueSnapshot {
    pub fn at(state: &SearchState) -> Self {
        Self { entries: state.queue.clone(), pushes: state.cost.pushes }
    }
}

/// The first push, and then each pop with the pushes that it leads to.
pub fn frames(trace: &Trace) -> Vec<Frame> {
    let pops: Vec<(usize, QueueEntry)> = trace.pops().collect();
    let skip = trace.operations.iter().position(|&operation| operation == Operation::Skip);
    let end = skip.unwrap_or(trace.last());
    let mut moments = vec![trace.state_at(0)];
    for number in shown(pops.len()) {
        let next = pops.get(number + 1).map_or(end, |&(place, _)| place);
        moments.push(SearchState {
            operation: Operation::Pop(pops[number].1),
            ..trace.state_at(next - 1)
        });
    }
    if let Some(skip) = skip {
        moments.push(trace.state_at(skip));
    }
    let frame = |state: SearchState| {
        let search = Frame::of_search(SearchShown::Operation(&state, Colouring::Queue));
        let queue = Some(QueueSnapshot::at(&state));
        Frame { queue, caption: Some(Phrase::Operation(state)), delay: POP, ..search }
    };
    moments.into_iter().map(frame).collect()
}

/// Which pops get a frame: the first ones all, since they teach the pattern, and the rest evenly.
fn shown(pops: usize) -> Vec<usize> {
    // The first push, a skip and the verdict have a frame each.
    const MOST: usize = MOST_FRAMES - 3;
    const UNBROKEN: usize = 12;
    if pops <= MOST {
        return (0..pops).collect();
    }
    let spread = MOST - UNBROKEN;
    let later = (1..=spread).map(|part| UNBROKEN - 1 + (pops - UNBROKEN) * part / spread);
    (0..UNBROKEN).chain(later).collect()
}
