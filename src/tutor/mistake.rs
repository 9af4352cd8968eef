//! The catalogue of mistakes that public solutions and write-ups make.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::Order;

/// The most reported first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mistake {
    StartLeftOnBoard,
    EatsItself,
    TrailOfWalls,
    DirectionOrder,
    WaitsForUnreachable,
    StopsAtUnreachable,
    IgnoresBlockers,
    CountNotReset,
    GrowsLate,
    StartsAtOne,
    DistanceCap,
    SmallestFirst,
    EqualBlocks,
    EatsEqual,
    LeftBeforeTop,
    VisitedOnPop,
}

impl Mistake {
    const IDS: [(Self, &str); 16] = [
        (Self::StartLeftOnBoard, "start-left-on-board"),
        (Self::EatsItself, "eats-itself"),
        (Self::TrailOfWalls, "trail-of-walls"),
        (Self::DirectionOrder, "direction-order"),
        (Self::WaitsForUnreachable, "waits-for-unreachable"),
        (Self::StopsAtUnreachable, "stops-at-unreachable"),
        (Self::IgnoresBlockers, "ignores-blockers"),
        (Self::CountNotReset, "count-not-reset"),
        (Self::GrowsLate, "grows-late"),
        (Self::StartsAtOne, "starts-at-one"),
        (Self::DistanceCap, "distance-cap"),
        (Self::SmallestFirst, "smallest-first"),
        (Self::EqualBlocks, "equal-blocks"),
        (Self::EatsEqual, "eats-equal"),
        (Self::LeftBeforeTop, "left-before-top"),
        (Self::VisitedOnPop, "visited-on-pop"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::IDS.into_iter().map(|(mistake, _)| mistake)
    }

    pub const fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }

    /// The ways of making it, the most usual first.
    pub fn variants(self) -> Vec<Variant> {
        let details = match self {
            Self::DirectionOrder => Order::all().map(Detail::Order).collect(),
            // A cap under 10 would explain any early stop, and so nothing.
            Self::DistanceCap => {
                let usual = [50, 100, 49, 99];
                let others = (10..=400).rev().filter(|cap| !usual.contains(cap));
                usual.into_iter().chain(others).map(Detail::Cap).collect()
            }
            Self::TrailOfWalls => vec![Detail::Plain, Detail::FromStart],
            Self::IgnoresBlockers => vec![Detail::Plain, Detail::ReachableOnly],
            _ => vec![Detail::Plain],
        };
        details.into_iter().map(|detail| Variant { mistake: self, detail }).collect()
    }

    pub fn usual(self) -> Variant {
        self.variants()[0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    Plain,
    Order(Order),
    /// The longest swim that is still seen.
    Cap(u32),
    /// The start is a wall too.
    FromStart,
    /// It measures wrongly, but only to fish that it can reach.
    ReachableOnly,
}

/// One exact way of being wrong. It is written `id` or `id:detail`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub mistake: Mistake,
    pub detail: Detail,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mistake.id())?;
        match self.detail {
            Detail::Plain => Ok(()),
            Detail::Order(order) => write!(f, ":{order}"),
            Detail::Cap(cap) => write!(f, ":{cap}"),
            Detail::FromStart => f.write_str(":from-start"),
            Detail::ReachableOnly => f.write_str(":reachable"),
        }
    }
}

impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut variants = Mistake::all().flat_map(Mistake::variants);
        variants
            .find(|variant| variant.mistake.id() == text || variant.to_string() == text)
            .ok_or(())
    }
}
