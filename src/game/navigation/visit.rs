//! Going from one screen to the next. A mode is entered afresh on each visit, even from itself.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, state::state::StateTransitionSystems};

use super::{Code, LevelLists, ListedLevel, Mode, OpenLevel, Origin, Screen, Searches};
use crate::{
    game::{
        dialog::CloseDialog,
        notices::{Dismiss, Notice},
        presentation::{CurrentSeaTheme, Present, Replay},
        profile::CurrentLanguage,
        services::Waker,
    },
    generator::{Day, Difficulty},
    i18n::say,
    lessons::{Lesson, Practice},
    level::{
        Level,
        catalogue::{self, SeaTheme},
    },
    mistakes::ComparedShark,
    rules::Run,
    storage::{FileId, OrphanDraft, SavedAs},
};

pub fn plugin(app: &mut App) {
    let begin = begin_visit.before(StateTransitionSystems::DependentTransitions);
    app.init_resource::<VisitPurpose>()
        .init_resource::<PendingVisits>()
        .init_resource::<DraftInEditor>()
        .add_observer(go)
        .add_observer(queue_visit)
        .add_systems(StateTransition, begin);
}

/// The plain way to another mode, with the level that it should show.
#[derive(Event, Clone, Copy, Debug)]
pub struct Go(pub Mode);

/// Goes to a mode, with another level if one is given.
#[derive(Event, Clone, Debug)]
pub struct Visit {
    mode: Mode,
    level: Option<(Level, Origin)>,
    challenge: Option<Run>,
    purpose: VisitPurpose,
}

/// What the mode was entered for. It is all that one mode can tell another.
#[derive(Resource, Clone, Debug, Default)]
pub enum VisitPurpose {
    #[default]
    None,
    /// The person has just opened the level.
    ShowOpened,
    /// In Design: start a draft from the open level.
    Edit,
    /// In Design.
    NewLevel,
    /// In Design: show that pack's strip beside the draft.
    ShowPack(FileId),
    /// In Design or Learn: go on with a draft that no window has open.
    Resume(OrphanDraft),
    /// In Play: go on by hand from the end of `run`. `greedy` saves working that run out again.
    GoOn { run: Run, hinted: bool, greedy: Option<Box<Run>> },
    /// In Watch.
    Replay(Replay),
    /// In Watch: with the algorithm view on those searches, or else without it, and paused at that moment.
    Watch { searches: Option<Searches>, moment: Option<u64> },
    /// In Learn.
    Compare(ComparedShark),
    /// In Learn.
    Lesson(&'static Lesson),
    /// In Learn.
    Practice(Practice),
    /// In Learn, perhaps with code that the person has agreed to run.
    Check(Option<Code>),
}

/// What Design is editing. Design keeps it up to date, so that nothing else has to know Design.
#[derive(Resource, Debug, Default)]
pub struct DraftInEditor {
    /// `None` while it has no shark.
    pub level: Option<Level>,
    /// Where it was opened from or last saved.
    pub saved_as: Option<SavedAs>,
    pub is_unsaved: bool,
}

/// One begins in each frame.
#[derive(Resource, Debug, Default)]
struct PendingVisits(VecDeque<Visit>);

/// Where the person is, or will be once the visits that they have asked for have begun.
#[derive(SystemParam)]
pub struct Whereabouts<'w> {
    state: Res<'w, State<Mode>>,
    pending: Res<'w, PendingVisits>,
    draft: Res<'w, DraftInEditor>,
    pub open: Res<'w, OpenLevel>,
}

impl Whereabouts<'_> {
    pub fn mode(&self) -> Mode {
        self.pending.0.back().map_or(**self.state, |visit| visit.mode)
    }

    pub fn is_leaving(&self) -> bool {
        !self.pending.0.is_empty()
    }

    pub fn is_arriving_in(&self, mode: Mode) -> bool {
        self.pending.0.iter().any(|visit| visit.mode == mode)
    }

    /// `None` outside Design.
    pub fn draft(&self) -> Option<&DraftInEditor> {
        (**self.state == Mode::Design).then_some(&self.draft)
    }

    /// The level of the library that Design is editing, or else the open level.
    pub fn level(&self) -> ListedLevel {
        if let Some((level, origin)) =
            self.pending.0.iter().rev().find_map(|visit| visit.level.clone())
        {
            return ListedLevel { level, origin };
        }
        match self.draft().and_then(|draft| draft.saved_as.clone()) {
            Some(SavedAs::Library(saved)) => saved.into(),
            _ => self.open.entry(),
        }
    }
}

impl Visit {
    pub fn to(mode: Mode) -> Self {
        Self { mode, level: None, challenge: None, purpose: VisitPurpose::None }
    }

    pub fn on(self, level: Level, origin: Origin) -> Self {
        Self { level: Some((level, origin)), ..self }
    }

    pub fn racing(self, challenge: Option<Run>) -> Self {
        Self { challenge, ..self }
    }

    pub fn in_order_to(self, purpose: VisitPurpose) -> Self {
        Self { purpose, ..self }
    }
}

fn go(
    go: On<Go>,
    here: Whereabouts,
    mut lists: LevelLists,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let Go(to) = *go;
    // An untouched draft is nothing to try out, and no reason to hold anyone back.
    let lacks_a_shark = here.draft().is_some_and(|draft| draft.level.is_none() && draft.is_unsaved);
    match (here.mode(), to) {
        (from, _) if from == to => {}
        (Mode::Design, _) if lacks_a_shark && to.shows_a_level() => {
            commands.trigger(Notice::Passing(say!(words, "edit-needs-shark")));
        }
        (Mode::Home | Mode::Map, Mode::Play) => lists.resume(&here.open, &mut commands),
        (Mode::Watch | Mode::Play, Mode::Design) if here.open.origin != Origin::Draft => {
            commands.trigger(Visit::to(to).in_order_to(VisitPurpose::Edit));
        }
        _ => commands.trigger(Visit::to(to)),
    }
}

fn queue_visit(
    visit: On<Visit>,
    mut pending: ResMut<PendingVisits>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    pending.0.push_back(visit.clone());
    // Now, so that what is said next about the new screen stays.
    commands.trigger(Dismiss::Lasting);
    waker.wake();
}

fn begin_visit(
    mut pending: ResMut<PendingVisits>,
    (mode, mut next_mode): (Res<State<Mode>>, ResMut<NextState<Mode>>),
    (mut open, mut current_theme): (ResMut<OpenLevel>, ResMut<CurrentSeaTheme>),
    draft: Res<DraftInEditor>,
    mut commands: Commands,
) {
    let Some(visit) = pending.0.pop_front() else { return };
    let from_design = || draft.handed_over(visit.mode, &open).filter(|_| *mode == Mode::Design);
    if let Some((level, origin)) = visit.level.or_else(from_design) {
        // Coming back to the same board, from Home or from Design, does not end a race.
        let is_back =
            matches!(visit.purpose, VisitPurpose::None) && open.level.start() == level.start();
        let challenge = if is_back { open.challenge.clone() } else { visit.challenge };
        *open = OpenLevel { level, origin, challenge };
    }
    current_theme.set_if_neq(CurrentSeaTheme(match visit.mode {
        Mode::Home => SeaTheme::Lagoon,
        Mode::Play | Mode::Watch => sea_of(&open.level),
        Mode::Design | Mode::Learn | Mode::Map => SeaTheme::Open,
    }));
    commands.insert_resource(visit.purpose);
    commands.insert_resource(Screen::Mode(visit.mode));
    commands.trigger(CloseDialog);
    if visit.mode != Mode::Watch {
        commands.trigger(Present(false));
    }
    next_mode.set(visit.mode);
}

/// Generated levels take the chapters' seas in turn.
fn sea_of(level: &Level) -> SeaTheme {
    let day = Day::of_level_name(&level.about.name).map(|Day(day)| day.into());
    let seed = Difficulty::of_level_name(&level.about.name).map(|(_, seed)| seed);
    let chapters = catalogue::chapters();
    match day.or(seed) {
        Some(number) => chapters[(number % chapters.len() as u64) as usize].sea_theme,
        None => SeaTheme::of_board(level.start()),
    }
}

impl DraftInEditor {
    /// What becomes the open level on the way to that mode.
    fn handed_over(&self, to: Mode, open: &OpenLevel) -> Option<(Level, Origin)> {
        let level = self.level.clone()?;
        // Going Home or to the map is no test run, so a level that has a source keeps it.
        match self.saved_as.clone().filter(|_| !self.is_unsaved) {
            Some(SavedAs::File(file)) if !to.shows_a_level() => Some((level, Origin::File(file))),
            Some(SavedAs::Library(saved)) if !to.shows_a_level() => {
                Some((saved.level, Origin::Library(saved.location)))
            }
            None if !to.shows_a_level() && level == open.level => None,
            _ => Some((level, Origin::Draft)),
        }
    }
}
