//! A wrong shark's whole run, and where it first parts from the right one.

use super::{
    Decision, Prediction, Variant, meal_replay::MealReplay, mistaken_shark::MistakenShark,
};
use crate::rules::{Board, Cell, Content, GreedyHunts, Position, Reason, Run, Searcher, Shark};

/// The first point at which a wrong shark decides differently from the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// Up to here they eat the same fish at the same seconds.
    pub second: u64,
    /// How many fish that is.
    pub shared_meals: usize,
    /// `None` if the run is rightly over.
    pub right: Option<Reason>,
    pub wrong: Decision,
    /// The mistaken search, in the order that it met the cells, where that is known.
    pub queue: Vec<Cell>,
    /// It may equal the right answer all the same.
    pub result: Prediction,
    /// The wrong shark at its start, and after each of its meals.
    stops: Vec<Shark>,
}

impl Divergence {
    /// `None` if the mistake changes no meal on this board, or is not known on it.
    pub fn find(start: &Position, variant: Variant) -> Option<Self> {
        if !variant.is_known_on(start) {
            return None;
        }
        let mut mistaken = MistakenShark::new(start, variant.policies());
        let mut stops = vec![Shark { size: mistaken.size, ..start.shark }];
        let mut shark = start.shark;
        let ending = loop {
            let choice = mistaken.choose();
            let Decision::Eats { cell, distance } = choice else { break choice };
            mistaken.eat(cell, distance);
            shark = Shark {
                cell,
                size: mistaken.size,
                eaten: shark.eaten + 1,
                seconds: shark.seconds + u64::from(distance),
                ..shark
            };
            stops.push(shark);
        };
        let mut divergence = Self::between(start, stops, ending)?;
        divergence.queue =
            MistakenShark::new(start, variant.policies()).queue_after(divergence.shared_meals);
        Some(divergence)
    }

    /// For a program that was seen to eat those fish, and to have those sizes from its start on.
    /// Any further size is taken to be the rules', and so are its seconds.
    pub fn of_meals(
        start: &Position,
        meals: &[Cell],
        sizes: &[u32],
        ending: Decision,
    ) -> Option<Self> {
        let mut stops = [vec![start.shark], MealReplay::after(start, meals).meals].concat();
        for (shark, &size) in stops.iter_mut().zip(sizes) {
            shark.size = size;
        }
        Self::between(start, stops, ending)
    }

    fn between(start: &Position, stops: Vec<Shark>, ending: Decision) -> Option<Self> {
        let result = match ending {
            Decision::NeverEnds => Prediction::NeverEnds,
            _ => Prediction::Prints(stops.last()?.seconds),
        };
        let mut hunts = GreedyHunts::new(start.clone());
        for (shared_meals, before) in stops.iter().enumerate() {
            let right = hunts.next().map(|(prey, _)| prey.reason());
            let wrong = stops.get(shared_meals + 1).map_or(ending, |after| Decision::Eats {
                cell: after.cell,
                distance: (after.seconds - before.seconds) as u32,
            });
            let rightly = right.map_or(Decision::Stops, |reason| Decision::Eats {
                cell: reason.cell,
                distance: reason.distance as u32,
            });
            if wrong != rightly {
                let second = before.seconds;
                return Some(Self {
                    second,
                    shared_meals,
                    right,
                    wrong,
                    queue: Vec::new(),
                    result,
                    stops,
                });
            }
        }
        None
    }

    /// Of the wrong shark's last meal.
    pub fn last_second(&self) -> u64 {
        self.stops.last().map_or(0, |shark| shark.seconds)
    }

    /// The wrong shark's board at `second`. After its end, it stays as it ended.
    pub fn position_at(&self, right: &Run, second: u64) -> Position {
        let made =
            &self.stops[..self.stops.partition_point(|shark| shark.seconds <= second).max(1)];
        let mut position = right.start().clone();
        for shark in &made[1..] {
            position.board[shark.cell] = Content::Water;
        }
        let last = made[made.len() - 1];
        position.shark = match self.stops.get(made.len()) {
            _ if second <= self.second => Shark { size: last.size, ..right.shark_at(second) },
            Some(next) => {
                // It may pay less than the way is long, so it is as far along as its share.
                let cells = way(&position.board, &last, next.cell);
                let swum =
                    cells.len() as u64 * (second - last.seconds) / (next.seconds - last.seconds);
                let cell = cells[..swum as usize].last().copied().unwrap_or(last.cell);
                Shark { cell, seconds: second, ..last }
            }
            None => last,
        };
        position
    }
}

/// The cells that lead to `goal`: by the rules if there is such a way, and otherwise straight.
fn way(board: &Board, shark: &Shark, goal: Cell) -> Vec<Cell> {
    let open_water = || Board::filled(board.extent(), Content::Water);
    let mut searcher = Searcher::default();
    let steps = searcher
        .path_to(board, shark, goal)
        .or_else(|| searcher.path_to(&open_water(), shark, goal));
    shark.cell.along(&steps.unwrap_or_default()).collect()
}
