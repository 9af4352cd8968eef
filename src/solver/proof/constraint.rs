//! What holds for every route, or for those of one branch: limits on weighted counts of its parts.

use std::rc::Rc;

use super::part::{Dimensions, Node, RoutePart};

/// By node: whether it belongs. The start never does.
pub type FishGroup = Rc<[bool]>;

/// What the left side of a [`Constraint`] counts.
#[derive(Clone, Debug, PartialEq)]
pub enum CountedParts {
    Openings,
    /// The swims to and from a fish, or for the start, the ends of the route.
    Swims(Node),
    /// The late swims into and out of a group, where the opening's last meal counts as one. If the
    /// opening has passed through that member, which the rest then need not visit, 2 more.
    Crossings {
        group: FishGroup,
        member: Node,
    },
    Has(RoutePart),
    /// Whether that fish has been eaten when that meal of the opening is over.
    EatenBy {
        meal: u16,
        fish: Node,
    },
    MealIn {
        meal: u16,
        group: FishGroup,
    },
    EndIn(FishGroup),
}

impl CountedParts {
    #[inline]
    pub fn weight(&self, part: RoutePart, dimensions: Dimensions) -> i8 {
        let has = |group: &FishGroup, node: Node| group[usize::from(node)];
        match part {
            RoutePart::Late(low, high) => i8::from(match self {
                Self::Swims(node) => low == *node || high == *node,
                Self::Crossings { group, .. } => has(group, low) != has(group, high),
                Self::Has(wanted) => part == *wanted,
                Self::EndIn(group) => high == dimensions.start && has(group, low),
                Self::Openings | Self::EatenBy { .. } | Self::MealIn { .. } => false,
            }),
            RoutePart::Meal { meal, fish } => {
                let is_last = meal == dimensions.last_meal;
                match self {
                    Self::Openings => i8::from(meal == 0),
                    Self::Swims(node) if is_last => i8::from(fish == *node),
                    Self::Crossings { group, .. } if is_last => has(group, fish).into(),
                    Self::Swims(node) | Self::Crossings { member: node, .. } => {
                        2 * i8::from(fish == *node)
                    }
                    Self::Has(wanted) => i8::from(part == *wanted),
                    Self::EatenBy { meal: latest, fish: eaten } => {
                        i8::from(fish == *eaten && meal <= *latest)
                    }
                    Self::MealIn { meal: which, group } => {
                        i8::from(meal == *which && has(group, fish))
                    }
                    Self::EndIn(_) => 0,
                }
            }
        }
    }
}

/// How the two sides of a [`Constraint`] compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    AtLeast,
    Exactly,
    AtMost,
}

/// A row of the linear program, which every real route satisfies.
#[derive(Clone, Debug, PartialEq)]
pub struct Constraint {
    pub count: CountedParts,
    pub relation: Relation,
    pub limit: u8,
}

impl Constraint {
    pub fn new(count: CountedParts, relation: Relation, limit: u8) -> Self {
        Self { count, relation, limit }
    }

    /// The two sides of a count that is 0 or 1 for every route.
    pub fn either_way(count: CountedParts) -> [Self; 2] {
        [Self::new(count.clone(), Relation::AtMost, 0), Self::new(count, Relation::AtLeast, 1)]
    }

    /// The least and the most that the count may be.
    pub fn range(&self) -> (f64, f64) {
        const BEYOND_ANY: f64 = 1e6;
        let limit = f64::from(self.limit);
        match self.relation {
            Relation::AtLeast => (limit, BEYOND_ANY),
            Relation::Exactly => (limit, limit),
            Relation::AtMost => (-BEYOND_ANY, limit),
        }
    }

    /// The nearest price that gives a true bound. It has the sign that the relation allows, and
    /// so few binary places that every sum of prices is exact.
    pub fn sound_price(&self, price: f64) -> f64 {
        const GRAIN: f64 = 1.0 / 65536.0;

        let allowed = match self.relation {
            Relation::AtLeast => price.max(0.0),
            Relation::Exactly => price,
            Relation::AtMost => price.min(0.0),
        };
        (allowed / GRAIN).round() * GRAIN
    }
}
