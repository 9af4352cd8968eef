//! A solution with any policies. It works on the exercise's own numbers rather than through
//! `rules`, because several mistakes are about the 9.

use super::{
    Variant,
    policies::{Choosing, Eating, Growing, Marker, Passing, Policies, Stopping},
};
use crate::rules::{Cell, Content, DirectionOrder, Flood, Grid, Position};

const SHARK: u32 = 9;
const ROCK: u32 = u32::MAX;
const UNSEEN: u32 = u32::MAX;
const OUT_AND_BACK: u32 = 2;

/// What a mistaken shark does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Eats { cell: Cell, distance: u32 },
    Stops,
    NeverEnds,
}

/// What a program with those policies does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prediction {
    Prints(u64),
    NeverEnds,
}

/// A simulated shark that follows a set of [`Policies`].
pub struct MistakenShark {
    policies: Policies,
    map: Grid<u32>,
    at: Cell,
    pub size: u32,
    count: u32,
    seconds: u64,
    has_eaten_itself: bool,
    /// The last search, in the order that it met the cells.
    pub queue: Vec<Cell>,
    distance: Grid<u32>,
    /// Only for the policies that need it.
    reach: Option<Reach>,
}

/// Where the shark can get to. Only growth adds to it.
struct Reach {
    cells: Grid<bool>,
    /// How many fish of each size are there.
    fish: [u32; 10],
    leaves_food_out: bool,
}

impl MistakenShark {
    pub fn new(start: &Position, policies: Policies) -> Self {
        let extent = start.board.extent();
        let mut map = Grid::from_fn(extent, |cell| match start.board[cell] {
            Content::Rock => ROCK,
            content => content.fish().map_or(0, |fish| fish.get()),
        });
        if let Marker::LeftAtStart | Marker::PassableAtStart | Marker::Trail { from_start: true } =
            policies.marker
        {
            map[start.shark.cell] = SHARK;
        }
        let mut shark = Self {
            policies,
            map,
            at: start.shark.cell,
            size: if policies.growing == Growing::FromSizeOne { 1 } else { start.shark.size },
            count: 0,
            seconds: 0,
            has_eaten_itself: false,
            queue: Vec::new(),
            distance: Grid::filled(extent, UNSEEN),
            reach: None,
        };
        shark.look_around();
        shark
    }

    fn is_food(&self, number: u32) -> bool {
        let is_equal_food = number == self.size && self.policies.eating == Eating::UpToOwnSize;
        number != 0 && (number < self.size || is_equal_food)
    }

    fn is_open(&self, number: u32) -> bool {
        number < self.size
            || (number == self.size && self.policies.passing != Passing::OnlySmaller)
            || (number == SHARK && self.policies.marker == Marker::PassableAtStart)
    }

    fn look_around(&mut self) {
        let Policies { passing, choosing, stopping, .. } = self.policies;
        let needs_it = stopping == Stopping::AnyFoodOutOfReach
            || matches!(choosing, Choosing::Smallest | Choosing::Manhattan)
            || passing == Passing::Anything { only_to_reachable: true };
        // Past the 9, growing opens nothing.
        if !needs_it || (self.size > SHARK + 1 && self.reach.is_some()) {
            return;
        }
        let mut cells = Grid::filled(self.map.extent(), false);
        let mut fish = [0; 10];
        let can_step = |_, _, next| self.is_open(self.map[next]);
        for cell in Flood::new(self.map.extent(), self.at, can_step).cells {
            cells[cell] = true;
            fish[self.map[cell] as usize] += 1;
        }
        let leaves_food_out =
            self.map.iter().any(|(cell, &number)| self.is_food(number) && !cells[cell]);
        self.reach = Some(Reach { cells, fish, leaves_food_out });
    }

    /// The cells of the search that follows that many meals, in the order in which it meets them.
    pub fn queue_after(mut self, meals: usize) -> Vec<Cell> {
        for _ in 0..meals {
            if let Decision::Eats { cell, distance } = self.choose() {
                self.eat(cell, distance);
            }
        }
        self.choose();
        self.queue
    }

    pub fn choose(&mut self) -> Decision {
        let Policies { marker, stopping, .. } = self.policies;
        let found = self.search().map(|cell| (self.distance[cell], cell));
        let found = found.into_iter().chain(self.own_marker_as_food()).min();
        let is_food_left = || self.map.values().iter().any(|&number| self.is_food(number));
        let is_food_lost = self.reach.as_ref().is_some_and(|reach| reach.leaves_food_out);
        let stands_on_food =
            matches!(marker, Marker::Carried | Marker::Trail { .. }) && self.is_food(SHARK);
        match (stopping, found) {
            _ if stands_on_food => Decision::NeverEnds,
            (Stopping::AnyFoodOutOfReach, _) if is_food_lost => Decision::Stops,
            (Stopping::NoFoodWithin(cap), Some((distance, _))) if distance > cap => Decision::Stops,
            (_, Some((distance, cell))) => Decision::Eats { cell, distance },
            (Stopping::NoFoodAtAll, None) if is_food_left() => Decision::NeverEnds,
            (_, None) => Decision::Stops,
        }
    }

    /// With its distance. There has to be a cell to swim out to.
    fn own_marker_as_food(&self) -> Option<(u32, Cell)> {
        let is_there =
            matches!(self.policies.marker, Marker::SwumBackTo { .. }) && !self.has_eaten_itself;
        (is_there && self.is_food(SHARK) && self.queue.len() > 1).then_some((OUT_AND_BACK, self.at))
    }

    fn search(&mut self) -> Option<Cell> {
        let Policies { passing, choosing, .. } = self.policies;
        let is_by_manhattan = choosing == Choosing::Manhattan;
        let goes_straight = matches!(passing, Passing::Anything { .. });
        let must_be_reachable =
            is_by_manhattan || passing == Passing::Anything { only_to_reachable: true };
        let smallest = self
            .reach
            .as_ref()
            .and_then(|reach| (1..SHARK).find(|&number| reach.fish[number as usize] > 0));
        let chosen = self.spread(goes_straight || is_by_manhattan, |shark, cell| {
            shark.is_food(shark.map[cell])
                && (choosing != Choosing::Smallest || Some(shark.map[cell]) == smallest)
                && (!must_be_reachable
                    || shark.reach.as_ref().is_some_and(|reach| reach.cells[cell]))
        })?;
        if is_by_manhattan {
            self.spread(goes_straight, |_, cell| cell == chosen)
        } else {
            Some(chosen)
        }
    }

    /// Up to the first ring that holds a wanted cell.
    fn spread(
        &mut self,
        goes_straight: bool,
        is_wanted: impl Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        for cell in self.queue.drain(..) {
            self.distance[cell] = UNSEEN;
        }
        self.queue.push(self.at);
        self.distance[self.at] = 0;
        let choosing = self.policies.choosing;
        let order = match choosing {
            Choosing::ByStack(order) => return self.dive(order, goes_straight, is_wanted),
            Choosing::FirstMet(order) | Choosing::NearestTop(order) => order,
            _ => DirectionOrder::USUAL,
        };
        let mut ring = 0..1;
        while !ring.is_empty() {
            for index in ring.clone() {
                self.push_neighbours(self.queue[index], order, goes_straight);
            }
            ring = ring.end..self.queue.len();
            let mut wanted =
                self.queue[ring.clone()].iter().copied().filter(|&cell| is_wanted(self, cell));
            let found = match choosing {
                Choosing::FirstMet(_) => wanted.next(),
                Choosing::NearestTop(_) => wanted.min_by_key(|cell| cell.row),
                Choosing::NearestLeftTop => wanted.min_by_key(|cell| (cell.col, cell.row)),
                _ => wanted.min(),
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// The same by a stack, through all that can be reached.
    fn dive(
        &mut self,
        order: DirectionOrder,
        goes_straight: bool,
        is_wanted: impl Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        let mut stack = vec![self.at];
        while let Some(cell) = stack.pop() {
            let known = self.queue.len();
            self.push_neighbours(cell, order, goes_straight);
            stack.extend(&self.queue[known..]);
            // Nothing can come out nearer than a neighbour.
            if cell == self.at && stack.iter().any(|&next| is_wanted(self, next)) {
                break;
            }
        }
        let wanted = self.queue[1..].iter().copied().filter(|&cell| is_wanted(self, cell));
        wanted.min_by_key(|&cell| (self.distance[cell], cell))
    }

    fn push_neighbours(&mut self, cell: Cell, order: DirectionOrder, goes_straight: bool) {
        for next in order.ways().map(|way| cell.towards(way)) {
            let is_open = |&number| goes_straight || self.is_open(number);
            if self.map.get(next).is_some_and(is_open) && self.distance[next] == UNSEEN {
                self.distance[next] = self.distance[cell] + 1;
                self.queue.push(next);
            }
        }
    }

    pub fn eat(&mut self, cell: Cell, distance: u32) {
        let Policies { marker, growing, .. } = self.policies;
        if let Some(reach) = &mut self.reach {
            let left = &mut reach.fish[self.map[cell] as usize];
            *left = left.saturating_sub(1);
        }
        let stays_eaten =
            self.has_eaten_itself && marker == Marker::SwumBackTo { is_rewritten: false };
        self.has_eaten_itself = cell == self.at || stays_eaten;
        self.map[cell] = if matches!(marker, Marker::Trail { .. }) { SHARK } else { 0 };
        self.at = cell;
        self.count += 1;
        self.seconds += u64::from(distance);
        let meals_to_grow = match growing {
            Growing::AtOwnSize | Growing::CountRunsOn | Growing::FromSizeOne => self.size,
            Growing::PastOwnSize => self.size + 1,
        };
        if self.count == meals_to_grow {
            self.size += 1;
            if growing != Growing::CountRunsOn {
                self.count = 0;
            }
            self.look_around();
        }
    }

    pub fn finish(mut self) -> Prediction {
        loop {
            match self.choose() {
                Decision::Eats { cell, distance } => self.eat(cell, distance),
                Decision::NeverEnds => return Prediction::NeverEnds,
                Decision::Stops => return Prediction::Prints(self.seconds),
            }
        }
    }
}

impl Variant {
    pub fn predict(self, start: &Position) -> Prediction {
        MistakenShark::new(start, self.policies()).finish()
    }
}
