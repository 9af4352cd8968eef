//! The choices that a solution makes, each independent of the others. The default is the rules.

use serde::{Deserialize, Serialize};

use crate::rules::DirectionOrder;

/// Every decision that a solution has to make. The default is the rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Policies {
    pub marker: Marker,
    pub passing: Passing,
    pub eating: Eating,
    pub choosing: Choosing,
    pub growing: Growing,
    pub stopping: Stopping,
}

/// What becomes of the 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marker {
    #[default]
    Cleared,
    LeftAtStart,
    /// The same, with an exception that lets the shark through it.
    PassableAtStart,
    /// It is under the shark, and is met at distance 0.
    Carried,
    /// It is under the shark, whose cell is not marked as visited, so it is met at distance 2.
    /// Once eaten it is gone, for good unless the next meal writes it again.
    SwumBackTo {
        is_rewritten: bool,
    },
    Trail {
        from_start: bool,
    },
}

/// Which fish the shark swims through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passing {
    #[default]
    UpToOwnSize,
    OnlySmaller,
    Anything {
        only_to_reachable: bool,
    },
}

/// Which fish the shark eats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Eating {
    #[default]
    OnlySmaller,
    UpToOwnSize,
}

/// Which of the fish in reach the shark goes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choosing {
    #[default]
    NearestTopLeft,
    NearestLeftTop,
    /// Within the row, the first that it meets.
    NearestTop(DirectionOrder),
    FirstMet(DirectionOrder),
    Smallest,
    /// By rows plus columns, among the fish that it can reach.
    Manhattan,
    /// By the distances that a search with a stack gives.
    ByStack(DirectionOrder),
}

/// When the shark grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Growing {
    #[default]
    AtOwnSize,
    PastOwnSize,
    CountRunsOn,
    FromSizeOne,
}

/// When the run ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stopping {
    #[default]
    NoFoodInReach,
    NoFoodAtAll,
    AnyFoodOutOfReach,
    NoFoodWithin(u32),
}

/// One policy, other than the rules have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PolicyChange {
    Marker(Marker),
    Passing(Passing),
    Eating(Eating),
    Choosing(Choosing),
    Growing(Growing),
    Stopping(Stopping),
    /// No policy: the meals are right, and only the work is too much.
    Cost,
}

impl Policies {
    pub fn with(self, change: PolicyChange) -> Self {
        match change {
            PolicyChange::Marker(marker) => Self { marker, ..self },
            PolicyChange::Passing(passing) => Self { passing, ..self },
            PolicyChange::Eating(eating) => Self { eating, ..self },
            PolicyChange::Choosing(choosing) => Self { choosing, ..self },
            PolicyChange::Growing(growing) => Self { growing, ..self },
            PolicyChange::Stopping(stopping) => Self { stopping, ..self },
            PolicyChange::Cost => self,
        }
    }
}

impl PolicyChange {
    /// The usual starting values of a least distance, and one less.
    pub const USUAL_CAPS: [u32; 4] = [50, 100, 49, 99];

    /// All the ways of making the same change, the most usual first.
    pub fn variations(self) -> Vec<Self> {
        let either = |make: fn(bool) -> Self| vec![make(false), make(true)];
        let in_any_order = |make: fn(DirectionOrder) -> Choosing| {
            DirectionOrder::all().map(make).map(Self::Choosing).collect()
        };
        match self {
            Self::Marker(Marker::Trail { .. }) => {
                either(|from_start| Self::Marker(Marker::Trail { from_start }))
            }
            Self::Marker(Marker::SwumBackTo { .. }) => {
                either(|for_good| Self::Marker(Marker::SwumBackTo { is_rewritten: !for_good }))
            }
            Self::Passing(Passing::Anything { .. }) => {
                either(|only_to_reachable| Self::Passing(Passing::Anything { only_to_reachable }))
            }
            Self::Choosing(Choosing::FirstMet(_)) => in_any_order(Choosing::FirstMet),
            Self::Choosing(Choosing::NearestTop(_)) => in_any_order(Choosing::NearestTop),
            Self::Choosing(Choosing::ByStack(_)) => in_any_order(Choosing::ByStack),
            // A cap under 10 would explain any early stop, and so nothing.
            Self::Stopping(Stopping::NoFoodWithin(_)) => {
                let others = (10..=400).rev().filter(|cap| !Self::USUAL_CAPS.contains(cap));
                let caps = Self::USUAL_CAPS.into_iter().chain(others);
                caps.map(Stopping::NoFoodWithin).map(Self::Stopping).collect()
            }
            _ => vec![self],
        }
    }

    pub fn order(self) -> Option<DirectionOrder> {
        match self {
            Self::Choosing(
                Choosing::FirstMet(order) | Choosing::NearestTop(order) | Choosing::ByStack(order),
            ) => Some(order),
            _ => None,
        }
    }

    pub fn cap(self) -> Option<u32> {
        if let Self::Stopping(Stopping::NoFoodWithin(cap)) = self { Some(cap) } else { None }
    }

    /// What tells it from its other variations, in writing.
    pub fn detail(self) -> Option<String> {
        match self {
            Self::Marker(Marker::Trail { from_start: true }) => Some("from-start".into()),
            Self::Marker(Marker::SwumBackTo { is_rewritten: false }) => Some("for-good".into()),
            Self::Passing(Passing::Anything { only_to_reachable: true }) => {
                Some("reachable".into())
            }
            _ => self
                .order()
                .map(|order| order.to_string())
                .or(self.cap().map(|cap| cap.to_string())),
        }
    }
}
