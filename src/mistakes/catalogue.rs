//! The catalogue of mistakes that public solutions and write-ups make.

use std::{fmt, mem, str::FromStr};

use serde::{Deserialize, Serialize};

use super::policies::{
    Choosing, Eating, Growing, Marker, Passing, Policies, PolicyChange, Stopping,
};
use crate::rules::{DirectionOrder, Method, Position};

/// Each row is a mistake, its id, and the one policy that it changes.
macro_rules! catalogue {
    ($($name:ident $id:literal $change:expr;)*) => {
        /// The most reported first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Mistake { $($name),* }

        const ROWS: &[(Mistake, &str, PolicyChange)] = &[$((Mistake::$name, $id, $change)),*];
    };
}

catalogue! {
    StartLeftOnBoard "start-left-on-board" PolicyChange::Marker(Marker::LeftAtStart);
    EatsItself "eats-itself" PolicyChange::Marker(Marker::Carried);
    TrailOfWalls "trail-of-walls" PolicyChange::Marker(Marker::Trail { from_start: false });
    DirectionOrder "direction-order" PolicyChange::Choosing(Choosing::FirstMet(DirectionOrder::USUAL));
    WaitsForUnreachable "waits-for-unreachable" PolicyChange::Stopping(Stopping::NoFoodAtAll);
    StopsAtUnreachable "stops-at-unreachable" PolicyChange::Stopping(Stopping::AnyFoodOutOfReach);
    IgnoresBlockers "ignores-blockers" PolicyChange::Passing(Passing::Anything { only_to_reachable: false });
    CountNotReset "count-not-reset" PolicyChange::Growing(Growing::CountRunsOn);
    GrowsLate "grows-late" PolicyChange::Growing(Growing::PastOwnSize);
    StartsAtOne "starts-at-one" PolicyChange::Growing(Growing::FromSizeOne);
    DistanceCap "distance-cap" PolicyChange::Stopping(Stopping::NoFoodWithin(50));
    SmallestFirst "smallest-first" PolicyChange::Choosing(Choosing::Smallest);
    EqualBlocks "equal-blocks" PolicyChange::Passing(Passing::OnlySmaller);
    EatsEqual "eats-equal" PolicyChange::Eating(Eating::UpToOwnSize);
    LeftBeforeTop "left-before-top" PolicyChange::Choosing(Choosing::NearestLeftTop);
    VisitedOnPop "visited-on-pop" PolicyChange::Cost;
    SearchPerFish "search-per-fish" PolicyChange::Cost;
    StartBecomesFood "start-becomes-food" PolicyChange::Marker(Marker::PassableAtStart);
    EatsItselfOnce "eats-itself-once" PolicyChange::Marker(Marker::SwumBackTo { is_rewritten: true });
    ChoosesByManhattan "chooses-by-manhattan" PolicyChange::Choosing(Choosing::Manhattan);
    IgnoresColumn "ignores-column" PolicyChange::Choosing(Choosing::NearestTop(DirectionOrder::USUAL));
    StackForQueue "stack-for-queue" PolicyChange::Choosing(Choosing::ByStack(DirectionOrder::USUAL));
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|&(mistake, ..)| mistake)
    }

    pub const fn id(self) -> &'static str {
        ROWS[self as usize].1
    }

    fn change(self) -> PolicyChange {
        ROWS[self as usize].2
    }

    /// Whether it is known by the work that it takes, and not by its answers.
    pub fn is_about_cost(self) -> bool {
        self.change() == PolicyChange::Cost
    }

    /// The ways of making it, the most usual first.
    pub fn variants(self) -> Vec<Variant> {
        self.change()
            .variations()
            .into_iter()
            .map(|change| SingleMistake { mistake: self, change }.alone())
            .collect()
    }

    pub fn usual(self) -> Variant {
        SingleMistake { mistake: self, change: self.change() }.alone()
    }
}

/// One exact way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SingleMistake {
    pub mistake: Mistake,
    pub change: PolicyChange,
}

impl SingleMistake {
    pub fn alone(self) -> Variant {
        Variant { first: self, second: None }
    }
}

/// One exact way of being wrong: a mistake, or two together. It is written `id`, `id:detail` or
/// `id+id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    first: SingleMistake,
    second: Option<SingleMistake>,
}

impl Variant {
    /// Those with one mistake that shows in the answers, the likeliest first.
    pub fn singles() -> impl Iterator<Item = Self> {
        Mistake::all().filter(|mistake| !mistake.is_about_cost()).flat_map(Mistake::variants)
    }

    /// Starting at size 1 hides any other mistake, and an odd cap would fit too much.
    pub fn pairs() -> Vec<Self> {
        let is_plausible = |single: &SingleMistake| {
            single.mistake != Mistake::StartsAtOne
                && single.change.cap().is_none_or(|cap| PolicyChange::USUAL_CAPS.contains(&cap))
        };
        let mistakes: Vec<SingleMistake> =
            Self::singles().map(|single| single.first).filter(is_plausible).collect();
        let mut pairs = Vec::new();
        for (place, &first) in mistakes.iter().enumerate() {
            pairs.extend(mistakes[place..].iter().filter_map(|&second| Self::pair(first, second)));
        }
        pairs.sort_by_key(|pair| (pair.first.mistake, pair.second.map(|single| single.mistake)));
        pairs
    }

    /// `None` if both would change the same policy.
    fn pair(first: SingleMistake, second: SingleMistake) -> Option<Self> {
        let are_apart = mem::discriminant(&first.change) != mem::discriminant(&second.change);
        are_apart.then_some(Self { first, second: Some(second) })
    }

    pub fn mistakes(self) -> impl Iterator<Item = SingleMistake> {
        [self.first].into_iter().chain(self.second)
    }

    /// Its mistake, unless it is a pair.
    pub fn only_mistake(self) -> Option<Mistake> {
        self.second.is_none().then_some(self.first.mistake)
    }

    /// Mistakes are those of the exercise, so they know nothing of the other pieces.
    pub fn is_known_on(self, start: &Position) -> bool {
        let has_a_stack = self.mistakes().any(|single| single.mistake == Mistake::StackForQueue);
        start.is_plain() && (!has_a_stack || Method::Stack.is_quick_on(start.board.extent()))
    }

    /// Without any details.
    pub fn id(self) -> String {
        self.mistakes().map(|single| single.mistake.id()).collect::<Vec<_>>().join("+")
    }

    pub(super) fn policies(self) -> Policies {
        self.mistakes().map(|single| single.change).fold(Policies::default(), Policies::with)
    }
}

impl fmt::Display for SingleMistake {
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
        let single = |text: &str| {
            let mut mistakes =
                Mistake::all().flat_map(Mistake::variants).map(|single| single.first);
            mistakes
                .find(|single| single.mistake.id() == text || single.to_string() == text)
                .ok_or(())
        };
        match text.split_once('+') {
            Some((first, second)) => Self::pair(single(first)?, single(second)?).ok_or(()),
            None => single(text).map(SingleMistake::alone),
        }
    }
}
