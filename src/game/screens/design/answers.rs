//! What the draft comes to. Each answer is a job of its own, so none waits for another, and all are
//! dropped the moment that the draft changes.

use bevy::prelude::*;

use super::EditorState;
use crate::{
    game::{
        jobs::{self, Job, Replied},
        navigation::{Mode, OpenLevel, Origin, VisitPurpose},
        phase::Phase,
        profile::{Preferences, HintedBoards},
    },
    jobs::{Examine, FindBest, ListMistakes, RunGreedily},
    level::{Addition, Level},
    mistakes::Mistake,
    rules::{Cell, Position, Run, Terrain},
    solver::{Best, LevelAnalysis},
    storage::Location,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownRoute>()
        .add_systems(OnEnter(Mode::Design), hide_spoilers)
        .add_observer(choose)
        .add_observer(take_greedy)
        .add_observer(take_best)
        .add_observer(take_analysis)
        .add_observer(take_mistakes)
        .add_systems(Update, (inquire, list_mistakes, note_spoilers).chain().in_set(Phase::Follow));
}

/// What the greedy shark and the solver make of the draft.
#[derive(Component, Debug, Default)]
pub struct Answers {
    /// `None` while the draft has no shark.
    pub asked: Option<Position>,
    pub additions: Vec<Addition>,
    pub greedy: Option<Run>,
    pub best: Option<BestFound>,
    pub analysis: LevelAnalysis,
    pub exposed: Option<Vec<Mistake>>,
}

/// The best route of the draft so far, and the fish that it leaves.
#[derive(Debug)]
pub struct BestFound {
    pub best: Best,
    pub run: Run,
    /// The fish that its route leaves.
    pub left: Vec<Cell>,
}

/// Which route is drawn on the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShownRoute {
    #[default]
    Best,
    Greedy,
    None,
}

/// Chooses which route is drawn over the draft.
#[derive(Event, Clone, Copy, Debug)]
pub struct ChooseRoute(pub ShownRoute);

fn choose(chosen: On<ChooseRoute>, mut shown: ResMut<ShownRoute>) {
    *shown = chosen.0;
}

fn inquire(
    editor: Res<EditorState>,
    board: Single<(Entity, &mut Answers)>,
    mut commands: Commands,
) {
    let (board, mut answers) = board.into_inner();
    let level = editor.draft().level();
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

fn is_the_persons_own(open: &OpenLevel) -> bool {
    matches!(open.origin(), Origin::Draft | Origin::File(_) | Origin::Library(Location::File(_)))
}

/// Someone else's level does not show its best route until that is asked for.
fn hide_spoilers(
    (open, purpose): (Res<OpenLevel>, Res<VisitPurpose>),
    mut shown: ResMut<ShownRoute>,
) {
    let brings_a_level = matches!(*purpose, VisitPurpose::Edit | VisitPurpose::ShowOpened);
    if brings_a_level && !is_the_persons_own(&open) && *shown == ShownRoute::Best {
        *shown = ShownRoute::None;
    }
}

/// The best route of someone else's level is a hint here too.
fn note_spoilers(
    answers: Single<&Answers>,
    (shown, open): (Res<ShownRoute>, Res<OpenLevel>),
    mut hinted_boards: ResMut<HintedBoards>,
) {
    let start = open.level().start();
    let is_own = is_the_persons_own(&open);
    let is_shown = *shown == ShownRoute::Best && answers.best.is_some();
    if is_shown && !is_own && answers.asked.as_ref() == Some(start) && !hinted_boards.contains(start)
    {
        hinted_boards.insert(start.clone());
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
    answers.best = Some(BestFound { best, run, left });
}

fn take_analysis(found: On<Replied<Examine>>, mut answers: Single<&mut Answers>) {
    answers.analysis = found.reply.clone();
}

fn take_mistakes(found: On<Replied<ListMistakes>>, mut answers: Single<&mut Answers>) {
    answers.exposed = Some(found.reply.clone());
}
