//! Which mistakes fit what a program did.

use super::{Mistake, Prediction, Response, Variant, boards::POOL, mistake::Detail};
use crate::rules::{GreedyHunts, Position, greedy_end};

/// Predicts for many variants on one board. The hundreds of caps all read one run.
struct Forecaster<'a> {
    start: &'a Position,
    swims: Vec<u64>,
}

impl<'a> Forecaster<'a> {
    fn new(start: &'a Position) -> Self {
        Self {
            start,
            swims: GreedyHunts::new(start.clone())
                .map(|(prey, _)| prey.path.len() as u64)
                .collect(),
        }
    }

    fn right(&self) -> u64 {
        self.swims.iter().sum()
    }

    fn predict(&self, variant: Variant) -> Prediction {
        match variant.detail {
            Detail::Cap(cap) => {
                Prediction::Prints(self.swims.iter().take_while(|&&swim| swim <= cap.into()).sum())
            }
            _ => variant.predict(self.start),
        }
    }
}

/// The likeliest variant of each mistake that prints `got` on that board, if that is wrong.
/// Here and below, mistakes are known on plain boards only.
pub fn explaining(start: &Position, got: u64) -> Vec<Variant> {
    if !start.is_plain() {
        return Vec::new();
    }
    let forecaster = Forecaster::new(start);
    let prints_it = |&variant: &Variant| forecaster.predict(variant) == Prediction::Prints(got);
    let mistakes = Mistake::all()
        .filter(|&mistake| got != forecaster.right() && mistake != Mistake::VisitedOnPop);
    mistakes.filter_map(|mistake| mistake.variants().into_iter().find(prints_it)).collect()
}

/// The mistakes that, made in their usual way, fail on that board.
pub fn exposed_by(start: &Position, wanted: impl Fn() -> bool) -> Vec<Mistake> {
    let mut exposed = Vec::new();
    for mistake in Mistake::all() {
        if !wanted() || !start.is_plain() {
            break;
        }
        if mistake.usual().fails_on(start) {
            exposed.push(mistake);
        }
    }
    exposed
}

/// The variants that have matched the program on every board so far, likeliest first.
#[derive(Debug)]
pub struct Suspects(Vec<Variant>);

impl Suspects {
    pub fn all() -> Self {
        Self(Mistake::all().flat_map(Mistake::variants).collect())
    }

    pub fn observe(&mut self, start: &Position, response: &Response) {
        if self.0.is_empty() {
            return;
        }
        let forecaster = Forecaster::new(start);
        self.0.retain(|&variant| match (forecaster.predict(variant), response) {
            (
                Prediction::Prints(seconds) | Prediction::Struggles(seconds),
                Response::Answer { number, .. },
            ) => *number == i128::from(seconds),
            (
                Prediction::NeverEnds | Prediction::Struggles(_),
                Response::OutOfTime | Response::OutOfMemory,
            ) => true,
            // An endless loop may also overflow the stack, or print for ever.
            (Prediction::NeverEnds, Response::Crash(_) | Response::Flood) => true,
            _ => false,
        });
    }

    pub fn likeliest(&self) -> Option<Variant> {
        self.0.first().copied()
    }

    /// One for each mistake.
    pub fn named(&self) -> Vec<Variant> {
        let mut named = self.0.clone();
        named.dedup_by_key(|variant| variant.mistake);
        named
    }

    /// An untried board on which the suspects disagree, or else one on which the likeliest prints
    /// a wrong number: matching those is what sets a mistake apart from a coincidence.
    pub fn telling_board(&self, tried: &[Position]) -> Option<&'static Position> {
        let (&first, others) = self.0.split_first()?;
        let untried = || POOL.iter().filter(|start| !tried.contains(start));
        let splits = |start: &&Position| {
            let forecaster = Forecaster::new(start);
            let expected = forecaster.predict(first);
            others.iter().any(|&other| forecaster.predict(other) != expected)
        };
        let confirms =
            |start: &&Position| first.predict(start).is_wrong_number(greedy_end(start).seconds);
        if !others.is_empty()
            && let Some(start) = untried().find(splits)
        {
            return Some(start);
        }
        // From the far end, where boards are larger and a coincidence is less likely.
        untried().rev().find(confirms)
    }
}

impl Prediction {
    fn is_wrong_number(self, right: u64) -> bool {
        matches!(self, Self::Prints(seconds) if seconds != right)
    }
}
