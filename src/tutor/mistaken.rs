//! A solution with one mistake in it. It works on the exercise's own numbers rather than through
//! `rules`, because several mistakes are about the 9.

use super::mistake::{Detail, Mistake::*, Variant};
use crate::{
    design::shapes::flood,
    rules::{Cell, Content, Direction, Grid, Position},
};

const SHARK: u32 = 9;
const ROCK: u32 = u32::MAX;
const UNSEEN: u32 = u32::MAX;

/// What a mistaken shark does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Eats { cell: Cell, distance: u32 },
    Stops,
    NeverEnds,
}

/// What a program with that mistake does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prediction {
    Prints(u64),
    NeverEnds,
    /// It prints this if the machine is fast and large enough.
    Struggles(u64),
}

pub struct Mistaken {
    variant: Variant,
    map: Grid<u32>,
    at: Cell,
    pub size: u32,
    count: u32,
    pub seconds: u64,
    /// The last search, in the order that it met the cells.
    pub queue: Vec<Cell>,
    distance: Grid<u32>,
    /// Where it can get to, and how many fish of each size are there. Only growth adds to it.
    reachable: Grid<bool>,
    within_reach: [u32; 10],
    has_unreachable_food: bool,
}

impl Mistaken {
    pub fn new(start: &Position, variant: Variant) -> Self {
        let extent = start.board.extent();
        let mut map = Grid::from_fn(extent, |cell| match start.board[cell] {
            Content::Rock => ROCK,
            content => content.fish().map_or(0, |fish| fish.get()),
        });
        if variant.mistake == StartLeftOnBoard || variant.detail == Detail::FromStart {
            map[start.shark.cell] = SHARK;
        }
        let mut shark = Self {
            variant,
            map,
            at: start.shark.cell,
            size: if variant.mistake == StartsAtOne { 1 } else { start.shark.size },
            count: 0,
            seconds: 0,
            queue: Vec::new(),
            distance: Grid::filled(extent, UNSEEN),
            reachable: Grid::default(),
            within_reach: [0; 10],
            has_unreachable_food: false,
        };
        shark.look_around();
        shark
    }

    fn is_food(&self, number: u32) -> bool {
        number != 0
            && (number < self.size || (number == self.size && self.variant.mistake == EatsEqual))
    }

    fn is_open(&self, number: u32) -> bool {
        number < self.size || (number == self.size && self.variant.mistake != EqualBlocks)
    }

    fn look_around(&mut self) {
        let needs_it =
            matches!(self.variant.mistake, StopsAtUnreachable | SmallestFirst | IgnoresBlockers);
        // Past the 9, growing opens nothing.
        if !needs_it || (self.size > SHARK + 1 && !self.reachable.values().is_empty()) {
            return;
        }
        self.reachable = Grid::filled(self.map.extent(), false);
        self.within_reach = [0; 10];
        for cell in flood(self.map.extent(), self.at, |cell| self.is_open(self.map[cell])) {
            self.reachable[cell] = true;
            self.within_reach[self.map[cell] as usize] += 1;
        }
        let is_lost = |(cell, &number): (Cell, &u32)| self.is_food(number) && !self.reachable[cell];
        self.has_unreachable_food = self.map.iter().any(is_lost);
    }

    pub fn choose(&mut self) -> Choice {
        let Variant { mistake, detail } = self.variant;
        let found = self.search();
        let food_is_left = || self.map.values().iter().any(|&number| self.is_food(number));
        match (mistake, detail, found) {
            // Its own 9 is now the nearest food, at distance 0.
            (EatsItself | TrailOfWalls, ..) if self.size > SHARK => Choice::NeverEnds,
            (StopsAtUnreachable, ..) if self.has_unreachable_food => Choice::Stops,
            (_, Detail::Cap(cap), Some(cell)) if self.distance[cell] > cap => Choice::Stops,
            (.., Some(cell)) => Choice::Eats { cell, distance: self.distance[cell] },
            (WaitsForUnreachable, ..) if food_is_left() => Choice::NeverEnds,
            _ => Choice::Stops,
        }
    }

    fn search(&mut self) -> Option<Cell> {
        let Variant { mistake, detail } = self.variant;
        for cell in self.queue.drain(..) {
            self.distance[cell] = UNSEEN;
        }
        self.queue.push(self.at);
        self.distance[self.at] = 0;
        let ways = if let Detail::Order(order) = detail { order.ways() } else { Direction::ALL };
        let smallest = (1..SHARK).find(|&number| self.within_reach[number as usize] > 0);
        let mut ring = 0..1;
        while !ring.is_empty() {
            for index in ring.clone() {
                let cell = self.queue[index];
                for next in ways.map(|way| cell.towards(way)) {
                    let is_open = |&number| mistake == IgnoresBlockers || self.is_open(number);
                    if self.map.get(next).is_some_and(is_open) && self.distance[next] == UNSEEN {
                        self.distance[next] = self.distance[cell] + 1;
                        self.queue.push(next);
                    }
                }
            }
            ring = ring.end..self.queue.len();
            let mut food = self.queue[ring.clone()].iter().copied().filter(|&cell| {
                self.is_food(self.map[cell])
                    && (mistake != SmallestFirst || Some(self.map[cell]) == smallest)
                    && (detail != Detail::ReachableOnly || self.reachable[cell])
            });
            let found = match mistake {
                DirectionOrder => food.next(),
                LeftBeforeTop => food.min_by_key(|cell| (cell.col, cell.row)),
                _ => food.min(),
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }

    pub fn eat(&mut self, cell: Cell, distance: u32) {
        let mistake = self.variant.mistake;
        let fish = self.map[cell];
        self.map[cell] = if mistake == TrailOfWalls { SHARK } else { 0 };
        self.within_reach[fish as usize] = self.within_reach[fish as usize].saturating_sub(1);
        self.at = cell;
        self.count += 1;
        self.seconds += u64::from(distance);
        if self.count == self.size + u32::from(mistake == GrowsLate) {
            self.size += 1;
            if mistake != CountNotReset {
                self.count = 0;
            }
            self.look_around();
        }
    }

    /// How many entries the last search would have queued if it marked cells only on taking them
    /// out: one for each shortest way to each cell.
    fn entries_if_marked_late(&self) -> f64 {
        let mut ways = std::collections::HashMap::from([(self.at, 1.0)]);
        for &cell in &self.queue[1..] {
            let around = Direction::ALL.into_iter().map(|way| cell.towards(way));
            let inner =
                around.filter(|&next| self.distance.get(next) == Some(&(self.distance[cell] - 1)));
            ways.insert(cell, inner.map(|next| ways[&next]).sum());
        }
        ways.into_values().sum()
    }
}

/// No machine gets through this many entries within the limits.
const HOPELESS_ENTRIES: f64 = 5e9;

impl Variant {
    pub fn predict(self, start: &Position) -> Prediction {
        let mut shark = Mistaken::new(start, self);
        loop {
            let choice = shark.choose();
            if self.mistake == VisitedOnPop && shark.entries_if_marked_late() > HOPELESS_ENTRIES {
                return Prediction::NeverEnds;
            }
            match choice {
                Choice::Eats { cell, distance } => shark.eat(cell, distance),
                Choice::NeverEnds => return Prediction::NeverEnds,
                // Up to 7 × 7 there are too few ways to matter, even to a search of the whole board.
                Choice::Stops
                    if self.mistake == VisitedOnPop && start.board.extent().area() > 49 =>
                {
                    return Prediction::Struggles(shark.seconds);
                }
                Choice::Stops => return Prediction::Prints(shark.seconds),
            }
        }
    }
}
