//! How a board got here, and where it is going.

use std::iter;

use bevy::prelude::*;

use super::CellIndex;
use crate::rules::{Content, Direction, Meal, Method, Position, Reason, Run, Score};

/// Who decides a board's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pilot {
    /// Each turn's search does. The timeline's future is only a forecast of it.
    Greedy,
    /// The timeline's future does: a given route, or what a player has asked for.
    Script,
}

/// A start, a list of steps, and a cursor.
#[derive(Component, Debug)]
#[require(CellIndex)]
pub struct Timeline {
    pilot: Pilot,
    /// How a greedy shark searches, where that is to be shown. `None` is by the rules themselves.
    method: Option<Method>,
    run: Run,
    /// Why the greedy shark chose each meal.
    reasons: Vec<Reason>,
    pub(super) now: u64,
}

impl Timeline {
    pub(super) fn new(run: Run, pilot: Pilot) -> Self {
        let mut timeline = Self { pilot, method: None, run, reasons: Vec::new(), now: 0 };
        timeline.forecast();
        timeline
    }

    pub fn pilot(&self) -> Pilot {
        self.pilot
    }

    pub fn method(&self) -> Option<Method> {
        self.method
    }

    /// Gives the second to go on from: this one, or if the run is now another, the same meal's.
    pub(super) fn change_method(&mut self, method: Option<Method>) -> u64 {
        let before = std::mem::replace(&mut self.method, method);
        if before == method || [before, method].into_iter().flatten().all(Method::keeps_the_rules) {
            return self.now;
        }
        let eaten = self.meals_so_far().len();
        self.run.truncate(0);
        self.forecast();
        self.run.meals().iter().take(eaten).next_back().map_or(0, Meal::second)
    }

    /// Past and future together.
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn meals_so_far(&self) -> &[Meal] {
        self.run.meals_by(self.now)
    }

    pub fn score(&self) -> Score {
        self.run.score_at(self.now)
    }

    pub fn next_meal(&self) -> Option<&Meal> {
        self.run.meals().get(self.meals_so_far().len())
    }

    pub fn reason_for(&self, meal: usize) -> Option<&Reason> {
        self.reasons.get(meal)
    }

    /// Whether the shark is at its start or has just eaten, rather than on its way.
    pub fn is_between_swims(&self) -> bool {
        self.meals_so_far().last().map_or(0, Meal::second) == self.now
    }

    /// With no meal to come, they are all that are left.
    pub fn steps_to_the_next_meal(&self) -> &[Direction] {
        let end = self.next_meal().map_or(self.run.seconds(), Meal::second);
        &self.run.steps()[self.now as usize..end as usize]
    }

    pub(super) fn next_step(&self) -> Option<Direction> {
        self.run.steps().get(self.now as usize).copied()
    }

    /// Makes `steps` the whole future, as far as they are legal and the run is not over.
    pub fn plan(&mut self, steps: &[Direction]) {
        self.run.truncate(self.now);
        let _blocked = self.run.extend(steps);
        self.run.drop_steps_after_the_end();
        self.now = self.now.min(self.run.seconds());
    }

    /// Notes a step that was taken.
    pub(super) fn record(&mut self, step: Direction) {
        if self.next_step() != Some(step) {
            self.run.truncate(self.now);
            let legal = self.run.extend(&[step]);
            debug_assert!(legal.is_ok(), "the timeline had drifted from the entities");
            self.forecast();
        }
        self.now += 1;
    }

    /// Takes in a change that no step made. The past is kept if it would have led here too.
    pub(super) fn adopt(&mut self, mut present: Position) {
        let mut start = Position { board: present.board.clone(), ..self.run.start().clone() };
        for meal in self.meals_so_far().iter().chain(self.run.rival_meals_by(self.now)) {
            start.board[meal.cell()] = Content::Fish(meal.fish);
        }
        match Run::replay(start, &self.run.steps()[..self.now as usize]) {
            Ok(past) if past.end() == present => self.run = past,
            _ => {
                for shark in iter::once(&mut present.shark).chain(&mut present.rival) {
                    shark.seconds = 0;
                }
                self.run = Run::new(present);
                self.now = 0;
            }
        }
        self.forecast();
    }

    fn forecast(&mut self) {
        if self.pilot != Pilot::Greedy {
            return;
        }
        self.reasons.truncate(self.run.meals().len());
        match self.method.filter(|method| !method.keeps_the_rules()) {
            Some(method) => {
                self.run.finish_by(method, |prey, _| self.reasons.push(prey.reason()));
            }
            None => self.run.finish_greedily(|prey| self.reasons.push(prey.reason())),
        }
    }
}
