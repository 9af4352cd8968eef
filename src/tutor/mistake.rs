//! The catalogue of mistakes that public solutions and write-ups make.

use std::{fmt, mem, str::FromStr};

use serde::{Deserialize, Serialize};

use super::habits::{Change, Choosing, Eating, Growing, Habits, Marker, Passing, Stopping};
use crate::rules::Order;

/// Each row is a mistake, its id, and the one habit that it changes.
macro_rules! catalogue {
    ($($name:ident $id:literal $change:expr;)*) => {
        /// The most reported first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Mistake { $($name),* }

        const ROWS: &[(Mistake, &str, Change)] = &[$((Mistake::$name, $id, $change)),*];
    };
}

catalogue! {
    StartLeftOnBoard "start-left-on-board" Change::Marker(Marker::LeftAtStart);
    EatsItself "eats-itself" Change::Marker(Marker::Carried);
    TrailOfWalls "trail-of-walls" Change::Marker(Marker::Trail { from_start: false });
    DirectionOrder "direction-order" Change::Choosing(Choosing::FirstMet(Order::USUAL));
    WaitsForUnreachable "waits-for-unreachable" Change::Stopping(Stopping::NoFoodAtAll);
    StopsAtUnreachable "stops-at-unreachable" Change::Stopping(Stopping::AnyFoodOutOfReach);
    IgnoresBlockers "ignores-blockers" Change::Passing(Passing::Anything { only_to_reachable: false });
    CountNotReset "count-not-reset" Change::Growing(Growing::CountRunsOn);
    GrowsLate "grows-late" Change::Growing(Growing::PastOwnSize);
    StartsAtOne "starts-at-one" Change::Growing(Growing::FromSizeOne);
    DistanceCap "distance-cap" Change::Stopping(Stopping::NoFoodWithin(50));
    SmallestFirst "smallest-first" Change::Choosing(Choosing::Smallest);
    EqualBlocks "equal-blocks" Change::Passing(Passing::OnlySmaller);
    EatsEqual "eats-equal" Change::Eating(Eating::UpToOwnSize);
    LeftBeforeTop "left-before-top" Change::Choosing(Choosing::NearestLeftTop);
    VisitedOnPop "visited-on-pop" Change::Cost;
    SearchPerFish "search-per-fish" Change::Cost;
    StartBecomesFood "start-becomes-food" Change::Marker(Marker::PassableAtStart);
    EatsItselfOnce "eats-itself-once" Change::Marker(Marker::SwumBackTo { is_rewritten: true });
    ChoosesByManhattan "chooses-by-manhattan" Change::Choosing(Choosing::Manhattan);
    IgnoresColumn "ignores-column" Change::Choosing(Choosing::NearestTop(Order::USUAL));
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|&(mistake, ..)| mistake)
    }

    pub const fn id(self) -> &'static str {
        ROWS[self as usize].1
    }

    fn change(self) -> Change {
        ROWS[self as usize].2
    }

    /// Whether it is known by the work that it takes, and not by its answers.
    pub fn is_about_cost(self) -> bool {
        self.change() == Change::Cost
    }

    /// The ways of making it, the most usual first.
    pub fn variants(self) -> Vec<Variant> {
        self.change()
            .variations()
            .into_iter()
            .map(|change| Flaw { mistake: self, change }.alone())
            .collect()
    }

    pub fn usual(self) -> Variant {
        Flaw { mistake: self, change: self.change() }.alone()
    }
}

/// One exact way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flaw {
    pub mistake: Mistake,
    pub change: Change,
}

impl Flaw {
    pub fn alone(self) -> Variant {
        Variant { first: self, second: None }
    }
}

/// One exact way of being wrong: a flaw, or two together. It is written `id`, `id:detail` or
/// `id+id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    first: Flaw,
    second: Option<Flaw>,
}

impl Variant {
    /// Those with one flaw that shows in the answers, the likeliest first.
    pub fn singles() -> impl Iterator<Item = Self> {
        Mistake::all().filter(|mistake| !mistake.is_about_cost()).flat_map(Mistake::variants)
    }

    /// Starting at size 1 hides any other mistake, and an odd cap would fit too much.
    pub fn pairs() -> Vec<Self> {
        let is_plausible = |flaw: &Flaw| {
            flaw.mistake != Mistake::StartsAtOne
                && flaw.change.cap().is_none_or(|cap| Change::USUAL_CAPS.contains(&cap))
        };
        let flaws: Vec<Flaw> =
            Self::singles().map(|single| single.first).filter(is_plausible).collect();
        let mut pairs = Vec::new();
        for (place, &first) in flaws.iter().enumerate() {
            pairs.extend(flaws[place..].iter().filter_map(|&second| Self::pair(first, second)));
        }
        pairs.sort_by_key(|pair| (pair.first.mistake, pair.second.map(|flaw| flaw.mistake)));
        pairs
    }

    /// `None` if both would change the same habit.
    fn pair(first: Flaw, second: Flaw) -> Option<Self> {
        let are_apart = mem::discriminant(&first.change) != mem::discriminant(&second.change);
        are_apart.then_some(Self { first, second: Some(second) })
    }

    pub fn flaws(self) -> impl Iterator<Item = Flaw> {
        [self.first].into_iter().chain(self.second)
    }

    /// Its mistake, unless it is a pair.
    pub fn only_mistake(self) -> Option<Mistake> {
        self.second.is_none().then_some(self.first.mistake)
    }

    /// Without any details.
    pub fn id(self) -> String {
        self.flaws().map(|flaw| flaw.mistake.id()).collect::<Vec<_>>().join("+")
    }

    pub(super) fn habits(self) -> Habits {
        self.flaws().map(|flaw| flaw.change).fold(Habits::default(), Habits::with)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mistake.id())?;
        self.change.detail().map_or(Ok(()), |detail| write!(f, ":{detail}"))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.first)?;
        self.second.map_or(Ok(()), |second| write!(f, "+{second}"))
    }
}

impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let flaw = |text: &str| {
            let mut flaws = Mistake::all().flat_map(Mistake::variants).map(|single| single.first);
            flaws.find(|flaw| flaw.mistake.id() == text || flaw.to_string() == text).ok_or(())
        };
        match text.split_once('+') {
            Some((first, second)) => Self::pair(flaw(first)?, flaw(second)?).ok_or(()),
            None => flaw(text).map(Flaw::alone),
        }
    }
}
