//! What the draft comes to. Each answer is a job of its own, so none waits for another, and all are
//! dropped the moment that the draft changes.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    game::{
        jobs::{self, Job, Replied},
        phase::Phase,
    },
    level::{Addition, Level},
    route::Best,
    rules::{Cell, Position, Run, Sea},
    tutor::Mistake,
    work::{FindBest, ListMistakes, RunGreedily},
};

pub fn plugin(app: &mut App) {
    app.add_observer(take_greedy)
        .add_observer(take_best)
        .add_observer(take_mistakes)
        .add_systems(Update, inquire.in_set(Phase::Follow));
}

#[derive(Component, Debug, Default)]
pub struct Answers {
    /// `None` while the draft has no shark.
    asked: Option<Position>,
    pub additions: Vec<Addition>,
    pub greedy: Option<Greedy>,
    pub best: Option<Best>,
    pub exposed: Option<Vec<Mistake>>,
}

#[derive(Debug)]
pub struct Greedy {
    pub run: Run,
    pub never_eaten: Vec<Cell>,
}

fn inquire(workshop: Res<Workshop>, board: Single<(Entity, &mut Answers)>, mut commands: Commands) {
    let (board, mut answers) = board.into_inner();
    let level = workshop.draft().level();
    if answers.asked.as_ref() == level.as_ref().map(Level::start) {
        return;
    }
    let mut board = commands.entity(board);
    let Some(level) = level else {
        *answers = Answers::default();
        board.remove::<(Job<RunGreedily>, Job<FindBest>, Job<ListMistakes>)>();
        return;
    };
    let start = level.start();
    *answers = Answers { asked: Some(start.clone()), additions: level.additions(), ..default() };
    board
        .queue(jobs::start(RunGreedily(start.clone())))
        .queue(jobs::start(FindBest { start: start.clone(), known: Vec::new() }))
        .queue(jobs::start(ListMistakes(start.clone())));
}

fn take_greedy(found: On<Replied<RunGreedily>>, mut answers: Single<&mut Answers>) {
    let run = found.reply.clone();
    let never_eaten = run.end().board.fish().map(|(cell, _)| cell).collect();
    answers.greedy = Some(Greedy { run, never_eaten });
}

fn take_best(found: On<Replied<FindBest>>, mut boards: Query<&mut Answers>) {
    if let Ok(mut answers) = boards.get_mut(found.entity) {
        answers.best = Some(found.reply.best.clone());
    }
}

fn take_mistakes(found: On<Replied<ListMistakes>>, mut answers: Single<&mut Answers>) {
    answers.exposed = Some(found.reply.clone());
}
