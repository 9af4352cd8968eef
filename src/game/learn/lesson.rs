//! One question: which fish comes next?

use bevy::prelude::*;

use super::Study;
use crate::{
    game::{
        navigation::Mode,
        sim::{self, Pilot},
        stage::MainBoard,
    },
    rules::{Cell, Run},
    tutor::{Fork, LESSONS, Mistake},
};

pub fn plugin(app: &mut App) {
    app.add_observer(guess);
}

#[derive(Component, Debug)]
pub struct Quiz {
    pub mistake: Mistake,
    pub fork: Fork,
    /// Where the shark began.
    pub start: Cell,
    pub guess: Option<Guess>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Fish(Cell),
    RunIsOver,
}

impl Quiz {
    pub fn solution(&self) -> Guess {
        self.fork.right.map_or(Guess::RunIsOver, |reason| Guess::Fish(reason.cell))
    }
}

pub fn spawn_board(study: Res<Study>, mut commands: Commands) {
    let lesson = &LESSONS[study.lesson];
    let (level, fork) = lesson.set_up();
    let second = fork.second;
    let start = level.start().clone();
    let quiz = Quiz { mistake: lesson.mistake, fork, start: start.shark.cell, guess: None };
    commands
        .spawn((MainBoard, quiz, DespawnOnExit(Mode::Learn)))
        .queue(sim::start_from(Run::new(start), Pilot::Greedy))
        .queue(sim::seek(second));
}

fn guess(guess: On<Guess>, mut quiz: Single<&mut Quiz>) {
    quiz.guess = Some(*guess);
}
