//! What the draft comes to. Each answer is a job of its own, so none waits for another, and all are
//! dropped the moment that the draft changes.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    game::{
        jobs::{self, Job, Replied},
        navigation::{OpenLevel, Origin},
        phase::Phase,
        profile::{Preferences, Spoiled},
    },
    level::{Addition, Level},
    route::{Best, Insight},
    rules::{Cell, Position, Run, Sea},
    saves::Location,
    tutor::Mistake,
    work::{Examine, FindBest, ListMistakes, RunGreedily},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Route>()
        .add_observer(choose)
        .add_observer(take_greedy)
        .add_observer(take_best)
        .add_observer(take_insight)
        .add_observer(take_mistakes)
        .add_systems(Update, (inquire, list_mistakes, note_spoilers).chain().in_set(Phase::Follow));
}

#[derive(Component, Debug, Default)]
pub struct Answers {
    /// `None` while the draft has no shark.
    pub asked: Option<Position>,
    pub additions: Vec<Addition>,
    pub greedy: Option<Run>,
    pub best: Option<Found>,
    pub insight: Insight,
    pub exposed: Option<Vec<Mistake>>,
}

#[derive(Debug)]
pub struct Found {
    pub best: Best,
    pub run: Run,
    /// The fish that its route leaves.
    pub left: Vec<Cell>,
}

/// Which route is drawn on the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Best,
    Greedy,
    None,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Choose(pub Route);

fn choose(chosen: On<Choose>, mut shown: ResMut<Route>) {
    *shown = chosen.0;
}

fn inquire(workshop: Res<Workshop>, board: Single<(Entity, &mut Answers)>, mut commands: Commands) {
    let (board, mut answers) = board.into_inner();
    let level = workshop.draft().level();
    if answers.asked.as_ref() == level.as_ref().map(Level::start) {
        return;
    }
    let mut board = commands.entity(board);
    board.remove::<(Job<RunGreedily>, Job<FindBest>, Job<Examine>, Job<ListMistakes>)>();
    *answers = Answers::default();
    let Some(level) = level else { return };
    let start = level.start();
    answers.asked = Some(start.clone());
    answers.additions = level.additions();
    board
        .queue(jobs::start(RunGreedily(start.clone())))
        .queue(jobs::start(FindBest { start: start.clone(), known: Vec::new() }));
}

fn list_mistakes(
    board: Single<(Entity, Ref<Answers>), Without<Job<ListMistakes>>>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    let (board, answers) = board.into_inner();
    // Not on every frame, or a job that fails would be started for ever.
    let is_news = settings.is_changed() || answers.is_changed();
    if is_news
        && settings.for_teachers
        && answers.exposed.is_none()
        && let Some(start) = &answers.asked
    {
        commands.entity(board).queue(jobs::start(ListMistakes(start.clone())));
    }
}

/// The best route of someone else's level is a hint here too.
fn note_spoilers(
    answers: Single<&Answers>,
    (shown, open): (Res<Route>, Res<OpenLevel>),
    mut spoiled: ResMut<Spoiled>,
) {
    let start = open.level().start();
    let is_own = matches!(
        open.origin(),
        Origin::Draft | Origin::File(_) | Origin::Library(Location::File(_))
    );
    let is_shown = *shown == Route::Best && answers.best.is_some();
    if is_shown && !is_own && answers.asked.as_ref() == Some(start) && !spoiled.contains(start) {
        spoiled.insert(start.clone());
    }
}

fn take_greedy(found: On<Replied<RunGreedily>>, mut answers: Single<&mut Answers>) {
    answers.greedy = Some(found.reply.clone());
}

fn take_best(
    found: On<Replied<FindBest>>,
    mut boards: Query<&mut Answers>,
    mut commands: Commands,
) {
    let Ok(mut answers) = boards.get_mut(found.entity) else { return };
    let Some(start) = answers.asked.clone() else { return };
    let best = found.reply.best.clone();
    let Some(run) = best.run(&start) else { return };
    // Without a proof there is nothing sure to say of the level.
    if found.reply.is_final && best.is_proven() {
        commands.entity(found.entity).queue(jobs::start(Examine(start)));
    }
    let left = run.end().board.fish().map(|(cell, _)| cell).collect();
    answers.best = Some(Found { best, run, left });
}

fn take_insight(found: On<Replied<Examine>>, mut answers: Single<&mut Answers>) {
    answers.insight = found.reply.clone();
}

fn take_mistakes(found: On<Replied<ListMistakes>>, mut answers: Single<&mut Answers>) {
    answers.exposed = Some(found.reply.clone());
}
