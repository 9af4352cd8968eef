//! What the draft comes to. Each answer is a job of its own, so none waits for another, and all are
//! dropped the moment that the draft changes.

use bevy::prelude::*;

use super::{
    EditorState,
    switching::{Next, Proceed},
};
use crate::{
    game::{
        jobs::{self, Job, Replied},
        navigation::{DraftInEditor, OpenLevel, Origin},
        phase::Phase,
        profile::{HintedBoards, Preferences},
    },
    jobs::{Examine, FindBest, ListMistakes, RunGreedily},
    level::{Addition, Level},
    mistakes::Mistake,
    rules::{Cell, Position, Run, Terrain},
    solver::{Best, LevelAnalysis},
    storage::{Location, SavedAs},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownRoute>()
        .add_observer(withhold_spoilers)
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
    /// None for this draft, and the best for the next.
    Withheld,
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

/// Whether the open level is a puzzle that someone else has set.
fn can_be_spoilt(open: &OpenLevel) -> bool {
    match open.origin() {
        Origin::Builtin(builtin) => builtin.is_a_puzzle(),
        Origin::Library(Location::InPack(..)) | Origin::Nowhere => true,
        Origin::Draft | Origin::File(_) | Origin::Library(Location::File(_)) => false,
    }
}

/// Someone else's level does not show its best route until that is asked for.
fn withhold_spoilers(
    next: On<Proceed>,
    editing: Res<DraftInEditor>,
    open: Res<OpenLevel>,
    mut shown: ResMut<ShownRoute>,
) {
    let Next::Draft(draft, _) = &next.0 else { return };
    let is_the_open_level =
        draft.level().is_some_and(|level| level.start() == open.level().start());
    if matches!(*shown, ShownRoute::Best | ShownRoute::Withheld) {
        // Whoever sees the route on one level of a pack is at work on that pack.
        let is_in_the_same_pack = matches!(
            (&editing.saved_as, open.origin()),
            (Some(SavedAs::Library(saved)), Origin::Library(location)) if saved.location.file() == location.file()
        );
        let is_at_work_on_it = is_in_the_same_pack && *shown == ShownRoute::Best;
        let is_a_spoiler = is_the_open_level && can_be_spoilt(&open) && !is_at_work_on_it;
        *shown = if is_a_spoiler { ShownRoute::Withheld } else { ShownRoute::Best };
    }
}

/// The best route of someone else's level is a hint here too.
fn note_spoilers(
    answers: Single<&Answers>,
    (shown, open): (Res<ShownRoute>, Res<OpenLevel>),
    mut hinted_boards: ResMut<HintedBoards>,
) {
    let start = open.level().start();
    let is_shown = *shown == ShownRoute::Best && answers.best.is_some();
    if is_shown
        && can_be_spoilt(&open)
        && answers.asked.as_ref() == Some(start)
        && !hinted_boards.contains(start)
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
