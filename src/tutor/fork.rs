//! Where a mistaken shark first parts from the right one.

use super::{Choice, Prediction, Variant, mistaken::Mistaken};
use crate::rules::{Cell, GreedyHunts, Position, Reason, Run};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    /// Up to here they eat the same fish at the same seconds.
    pub second: u64,
    /// The mistaken shark's size at the start and after each of those meals.
    pub sizes: Vec<u32>,
    /// `None` if the run is rightly over.
    pub right: Option<Reason>,
    pub wrong: Choice,
    /// The mistaken search, in the order that it met the cells.
    pub queue: Vec<Cell>,
    /// It may equal the right answer all the same.
    pub result: Prediction,
}

impl Fork {
    /// `None` if the mistake changes no meal on this board, or the board is not a plain one.
    pub fn find(start: &Position, variant: Variant) -> Option<Self> {
        if !start.is_plain() {
            return None;
        }
        let mut hunts = GreedyHunts::new(start.clone());
        let mut mistaken = Mistaken::new(start, variant);
        let mut sizes = Vec::new();
        loop {
            sizes.push(mistaken.size);
            let right = hunts.next().map(|(prey, _)| prey.reason());
            let wrong = mistaken.choose();
            match (right, wrong) {
                (None, Choice::Stops) => return None,
                (Some(right), Choice::Eats { cell, distance })
                    if (right.cell, right.distance) == (cell, distance as usize) =>
                {
                    mistaken.eat(cell, distance);
                }
                _ => {
                    return Some(Self {
                        second: mistaken.seconds,
                        sizes,
                        right,
                        wrong,
                        queue: mistaken.queue,
                        result: variant.predict(start),
                    });
                }
            }
        }
    }

    /// The mistaken shark's board at `second`. Up to the fork it swims as the `right` one does, though
    /// it may be of another size.
    pub fn position_at(&self, right: &Run, second: u64) -> Position {
        let mut position = right.position_at(second);
        if let Some(&size) = self.sizes.get(position.shark.eaten as usize) {
            position.shark.size = size;
        }
        position
    }
}
