//! Which mistakes fit what a program did, and which boards would tell them apart.

use super::{
    Mistake, Prediction, Variant,
    boards::POOL,
    shrink::{shrink, simpler},
};
use crate::rules::{
    Board, Cell, Content, Count, Extent, GreedyHunts, Method, Position, Run, Shark, greedy_end,
};

/// No machine gets through this many pushes within the limits.
const HOPELESS_PUSHES: u128 = 5_000_000_000;
/// With this many, a search for each fish at each meal is some 60,000 searches.
const TOO_MANY_MEALS: u32 = 350;

impl Variant {
    /// Whether a program with this mistake is sure to fail there.
    pub fn fails_on(self, start: &Position) -> bool {
        if self.only_mistake() == Some(Mistake::VisitedOnPop) {
            let cost = Run::new(start.clone()).finish_by(Method::MarkOnPop, |_, _| ());
            return cost.pushes > Count::new(HOPELESS_PUSHES);
        }
        self.predict(start) != Prediction::Prints(greedy_end(start).seconds)
    }

    /// What a program has to match before it is said to have this mistake: the least board that
    /// shows it, boards a step short of that, and large ones, where no number is matched by chance.
    pub fn confirming_boards(self) -> Vec<Position> {
        let Some(least) = witness(self) else { return Vec::new() };
        let mut boards = vec![least.clone()];
        boards.extend(simpler(&least).take(2));
        boards.extend(
            self.mistakes()
                .filter_map(|single| witness(single.alone()))
                .filter(|board| *board != least),
        );
        let prints_wrongly = |start: &&Position| {
            self.predict(start) != Prediction::NeverEnds && self.fails_on(start)
        };
        let large: Vec<Position> =
            POOL.iter().rev().filter(prints_wrongly).take(3).cloned().collect();
        if large.is_empty() {
            boards.extend(
                POOL.iter().find(|&start| *start != least && self.fails_on(start)).cloned(),
            );
        }
        [boards, large].concat()
    }
}

/// A small board that shows the mistake: in its answer, or else in its cost.
pub fn witness(variant: Variant) -> Option<Position> {
    match variant.only_mistake() {
        Some(Mistake::VisitedOnPop) => Some(filled(7, Content::Water)),
        Some(Mistake::SearchPerFish) => Some(filled(7, Content::numbered(1))),
        _ => {
            let found = POOL.iter().find(|start| variant.fails_on(start))?;
            Some(shrink(found.clone(), |start| variant.fails_on(start)))
        }
    }
}

/// With the shark in the top left corner.
pub fn filled(side: u16, content: Content) -> Position {
    let mut board = Board::filled(Extent::new(side, side), content);
    board[Cell::default()] = Content::Water;
    Position::new(board, Shark::new(Cell::default(), Shark::USUAL_START_SIZE))
}

/// Predicts for many variants on one board. The hundreds of caps all read one run.
struct Forecaster<'a> {
    start: &'a Position,
    swims: Vec<u64>,
}

impl<'a> Forecaster<'a> {
    fn new(start: &'a Position) -> Self {
        let swims = GreedyHunts::new(start.clone()).map(|(prey, _)| prey.path.len() as u64);
        Self { start, swims: swims.collect() }
    }

    fn predict(&self, variant: Variant) -> Prediction {
        match variant.only_mistake().and(variant.mistakes().find_map(|single| single.change.cap()))
        {
            Some(cap) => {
                Prediction::Prints(self.swims.iter().take_while(|&&swim| swim <= cap.into()).sum())
            }
            None => variant.predict(self.start),
        }
    }
}

/// The likeliest variant of each mistake that prints `got` on that board, if that is wrong. Pairs
/// are left out, since some pair gives almost any number. Here and below, mistakes are known on
/// plain boards only.
pub fn explaining(start: &Position, got: u64) -> Vec<Variant> {
    if !start.is_plain() || got == greedy_end(start).seconds {
        return Vec::new();
    }
    let forecaster = Forecaster::new(start);
    let prints_it = |&variant: &Variant| {
        variant.is_known_on(start) && forecaster.predict(variant) == Prediction::Prints(got)
    };
    Mistake::all().filter_map(|mistake| mistake.variants().into_iter().find(prints_it)).collect()
}

/// The mistakes that, made in their usual way, fail on that board.
pub fn exposed_by(start: &Position, wanted: impl Fn() -> bool) -> Vec<Mistake> {
    let asked = Mistake::all().take_while(|_| wanted());
    asked
        .filter(|mistake| mistake.usual().is_known_on(start) && mistake.usual().fails_on(start))
        .collect()
}

/// The likeliest variant of each mistake that fails on that board.
pub fn caught_by(start: &Position) -> Vec<Variant> {
    let forecaster = Forecaster::new(start);
    let end = greedy_end(start);
    let fails = |&variant: &Variant| match variant.only_mistake() {
        Some(Mistake::VisitedOnPop) => variant.fails_on(start),
        Some(Mistake::SearchPerFish) => end.eaten >= TOO_MANY_MEALS,
        _ => forecaster.predict(variant) != Prediction::Prints(end.seconds),
    };
    Mistake::all().filter_map(|mistake| mistake.variants().into_iter().find(fails)).collect()
}

/// The variants that have matched the program on every board so far, likeliest first.
#[derive(Debug)]
pub struct Suspects(pub Vec<Variant>);

impl Suspects {
    /// `did` tells whether the program did what is predicted on that board.
    pub fn observe(&mut self, start: &Position, did: impl Fn(Prediction) -> bool) {
        if self.0.is_empty() {
            return;
        }
        let forecaster = Forecaster::new(start);
        self.0.retain(|&variant| did(forecaster.predict(variant)));
    }

    pub fn likeliest(&self) -> Option<Variant> {
        self.0.first().copied()
    }

    /// One for each mistake, or pair of them.
    pub fn named(&self) -> Vec<Variant> {
        let mut named = self.0.clone();
        named.dedup_by_key(|variant| variant.id());
        named
    }

    /// A board on which the likeliest differs from another.
    pub fn distinguishing_board(
        &self,
        is_tried: impl Fn(&Position) -> bool,
    ) -> Option<&'static Position> {
        let (&first, others) = self.0.split_first().filter(|(_, others)| !others.is_empty())?;
        POOL.iter().filter(|start| !is_tried(start)).find(|start| {
            let forecaster = Forecaster::new(start);
            let expected = forecaster.predict(first);
            others.iter().any(|&other| forecaster.predict(other) != expected)
        })
    }
}
