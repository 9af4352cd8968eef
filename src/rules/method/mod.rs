//! Five ways in which people program the search, run one operation at a time.
//!
//! [`Searcher`](super::Searcher) is the rule. These are its imitations, with a real queue, heap or stack,
//! and the programs in `assets/listings` follow them line for line.

mod count;
mod frontier;
mod mark_on_pop_cost;
mod order;
mod search_state;
mod trace;
mod tracer;

#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Extent;
pub use count::{Count, SearchCost};
pub use order::DirectionOrder;
pub use search_state::SearchState;
pub use trace::{Operation, QueueEntry, Refusal, Trace};
pub use tracer::Tracer;

/// It is written as its id, or as `first-found:RDLU`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// Finishes the ring, and then takes its least food.
    #[default]
    Rings,
    /// A heap on distance, row and column: the first food popped is the prey.
    PriorityQueue,
    /// The same with a plain queue, which is wrong whatever the order.
    FirstFound(DirectionOrder),
    /// Like `Rings`, but a cell is marked only as it leaves the queue, so it can be queued again.
    MarkOnPop,
    /// Takes the newest entry first, so its distances are those of the way that it came, not the shortest.
    Stack,
}

impl Method {
    pub const ALL: [Self; 5] = [
        Self::Rings,
        Self::PriorityQueue,
        Self::FirstFound(DirectionOrder::USUAL),
        Self::MarkOnPop,
        Self::Stack,
    ];

    /// A stack searches the whole board for each meal, which on a longer side than this takes too long to wait for.
    pub const LONGEST_SIDE_FOR_A_STACK: u16 = 64;

    pub fn id(self) -> &'static str {
        match self {
            Self::Rings => "rings",
            Self::PriorityQueue => "priority-queue",
            Self::FirstFound(_) => "first-found",
            Self::MarkOnPop => "mark-on-pop",
            Self::Stack => "stack",
        }
    }

    /// In which it looks at a cell's neighbours.
    pub fn order(self) -> DirectionOrder {
        if let Self::FirstFound(order) = self { order } else { DirectionOrder::USUAL }
    }

    /// Whether it always chooses the fish that the rules do.
    pub fn keeps_the_rules(self) -> bool {
        !matches!(self, Self::FirstFound(_) | Self::Stack)
    }

    /// With a rival about. A stack that did could turn back and forth for ever, so it searches
    /// again only when either shark has eaten.
    pub fn searches_each_second(self) -> bool {
        self != Self::Stack
    }

    pub fn is_quick_on(self, extent: Extent) -> bool {
        self != Self::Stack || extent.rows.max(extent.cols) <= Self::LONGEST_SIDE_FOR_A_STACK
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.order() {
            DirectionOrder::USUAL => f.write_str(self.id()),
            order => write!(f, "{}:{order}", self.id()),
        }
    }
}

impl FromStr for Method {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("first-found:") {
            Some(order) => order.parse().map(Self::FirstFound),
            None => Self::ALL.into_iter().find(|method| method.id() == text).ok_or(()),
        }
    }
}
