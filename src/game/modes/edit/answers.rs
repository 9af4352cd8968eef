//! What the draft comes to, worked out off the frame and dropped the moment that it changes.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    Best, Level,
    game::{
        Phase,
        jobs::{Job, Reporter},
        modes::{Mode, play::records::SEARCH_WORK},
        wake::Waker,
    },
    level::Addition,
    route,
    rules::{Cell, Position, Run, Sea},
    tutor::{self, Mistake},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Inquiry>()
        .add_systems(Update, inquire.in_set(Phase::Follow).run_if(in_state(Mode::Design)))
        .add_systems(OnExit(Mode::Design), |mut inquiry: ResMut<Inquiry>| *inquiry = default());
}

#[derive(Clone, Debug)]
pub struct Answers {
    pub greedy: Run,
    pub never_eaten: Vec<Cell>,
    pub additions: Vec<Addition>,
    pub exposed: Vec<Mistake>,
    pub best: Best,
    pub searching: bool,
}

#[derive(Resource, Debug, Default)]
pub struct Inquiry {
    asked: Option<(Position, Job<Answers>)>,
    answers: Option<Answers>,
}

impl Inquiry {
    pub fn answers(&self) -> Option<&Answers> {
        self.answers.as_ref()
    }
}

fn inquire(workshop: Res<Workshop>, mut inquiry: ResMut<Inquiry>, waker: Res<Waker>) {
    let level = workshop.draft().level();
    if inquiry.asked.as_ref().map(|(start, _)| start) != level.as_ref().map(Level::start) {
        let ask = |level: Level| {
            (level.start().clone(), Job::start(&waker, move |reporter| answer(&level, reporter)))
        };
        *inquiry = Inquiry { asked: level.map(ask), answers: None };
    }
    if let Some(latest) = inquiry.asked.as_ref().and_then(|(_, job)| job.reports().pop()) {
        inquiry.answers = Some(latest);
    }
}

fn answer(level: &Level, reporter: &Reporter<Answers>) {
    let mut greedy = Run::new(level.start().clone());
    greedy.finish_greedily(|_| ());
    if !reporter.is_wanted() {
        return;
    }
    let never_eaten: Vec<Cell> = greedy.end().board.fish().map(|(cell, _)| cell).collect();
    let (additions, exposed) =
        (level.additions(), tutor::exposed_by(level.start(), || reporter.is_wanted()));
    route::fastest_with_news(
        level.start(),
        &[],
        SEARCH_WORK,
        || reporter.is_wanted(),
        |best, searching| {
            let (greedy, never_eaten, additions) =
                (greedy.clone(), never_eaten.clone(), additions.clone());
            reporter.report(Answers {
                greedy,
                never_eaten,
                additions,
                exposed: exposed.clone(),
                best: best.clone(),
                searching,
            });
        },
    );
}
