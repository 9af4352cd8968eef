//! Many seconds in a row, without a search for each.

use super::{Blocked, Direction, Meal, Position, Prey, chase::Chase, position::Second};

/// A position, with what each of its sharks is chasing.
#[derive(Debug)]
pub(super) struct Stepper {
    position: Position,
    shark: Chase,
    rival: Chase,
}

impl Stepper {
    pub fn new(position: Position) -> Self {
        Self { position, shark: Chase::default(), rival: Chase::default() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the greedy shark would do, or `None` if the run is over.
    pub fn greedy_step(&mut self) -> Option<Direction> {
        self.shark.next_step(&self.position.board, &self.position.shark)
    }

    pub fn step(&mut self, step: Direction) -> Result<Second, Blocked> {
        let second = self.position.pass_second(step, &mut self.rival)?;
        self.shark.note_step(step);
        self.shark.note_other_meal(&self.position.shark, second.rival_meal);
        Ok(second)
    }

    /// Lets the greedy shark swim to its next meal, or to the end, and shows `each` every second.
    pub fn hunt(&mut self, mut each: impl FnMut(Second)) -> Option<(Prey, Meal)> {
        loop {
            let step = self.greedy_step()?;
            let second = self.position.pass_second(step, &mut self.rival).ok()?;
            each(second);
            if let Some(meal) = second.meal {
                return Some((self.shark.take_prey()?, meal));
            }
            self.shark.note_step(step);
            self.shark.note_other_meal(&self.position.shark, second.rival_meal);
        }
    }
}

/// The greedy shark's meals, one at a time, to the end of the run. Each comes with the search that
/// led to it: the last one, where a rival made the shark change its mind on the way.
#[derive(Debug)]
pub struct GreedyHunts(Stepper);

impl GreedyHunts {
    pub fn new(position: Position) -> Self {
        Self(Stepper::new(position))
    }

    #[cfg(test)]
    pub fn position(&self) -> &Position {
        &self.0.position
    }
}

impl Iterator for GreedyHunts {
    type Item = (Prey, Meal);

    fn next(&mut self) -> Option<Self::Item> {
        self.0.hunt(|_| ())
    }
}
