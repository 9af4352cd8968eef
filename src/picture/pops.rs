//! A search shown pop by pop, with its queue.

use super::{Colouring, Phrase, SearchShown, takes::Shot};
use crate::rules::{Count, Entry, Moment, Operation, Position, Trace};

/// In hundredths of a second.
const POP: u16 = 45;
/// However long a search is, it takes this many frames at most.
pub const MOST_FRAMES: usize = 24;

#[derive(Clone, Debug)]
pub struct Queue {
    /// In the order in which they would be popped. `None` if the search was too long to keep.
    pub entries: Option<Vec<Entry>>,
    pub pushes: Count,
}

impl Queue {
    pub fn at(moment: &Moment) -> Self {
        Self { entries: moment.queue.clone(), pushes: moment.tally.pushes }
    }
}

/// The first push, and then each pop with the pushes that it leads to.
pub fn shots(trace: &Trace, position: &Position) -> Vec<Shot> {
    let pops: Vec<(usize, Entry)> = trace.pops().collect();
    let skip = trace.operations.iter().position(|&operation| operation == Operation::Skip);
    let end = skip.unwrap_or(trace.last());
    let mut moments = vec![trace.moment(0)];
    for number in shown(pops.len()) {
        let next = pops.get(number + 1).map_or(end, |&(place, _)| place);
        moments
            .push(Moment { operation: Operation::Pop(pops[number].1), ..trace.moment(next - 1) });
    }
    if let Some(skip) = skip {
        moments.push(trace.moment(skip));
    }
    let shot = |moment: Moment| {
        let search = Shot::of_search(SearchShown::Operation(&moment, Colouring::Queue), position);
        let queue = Some(Queue::at(&moment));
        Shot { queue, caption: Some(Phrase::Operation(moment)), delay: POP, ..search }
    };
    moments.into_iter().map(shot).collect()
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
