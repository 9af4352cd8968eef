//! Checks a solution, or one answer, in the background.

use std::sync::Arc;

use bevy::prelude::*;

use super::{LearnPage, LearnState, TurnTo, code_view::ShowCode};
use crate::{
    game::{
        dialog::Dialog,
        jobs::{self, Job, Replied},
        navigation::{Mode, OpenLevel},
        notices::Notice,
        phase::Phase,
        presentation::MainBoard,
        profile::CurrentLanguage,
    },
    jobs::{CheckEvent, CheckSolution, ExplainAnswer, Explained},
    judge::{
        CheckOptions, CheckProgress, CheckStage, Counterexample, Mend, ProgramRun, Recording,
        Report, SourceFile,
    },
    mistakes::ComparedShark,
    rules::Position,
};

pub fn plugin(app: &mut App) {
    let end_on_leaving = cancel.run_if(not(in_state(Mode::Learn)));
    app.init_resource::<Verdict>()
        .init_resource::<StaleBoard>()
        .init_resource::<Explanation>()
        .add_observer(begin)
        .add_observer(check)
        .add_observer(take_news)
        .add_observer(take_explanation)
        .add_systems(
            Update,
            (end_on_leaving.before(Phase::Deliver), end_finished.after(Phase::Deliver)),
        );
}

/// Explains a wrong answer, stops the check that is running, or shows the edit that it has found.
#[derive(Event, Clone, Copy, Debug)]
pub enum CheckRequest {
    Answer(i64),
    Cancel,
    ShowEdit,
}

/// Starts to check a program.
#[derive(Event, Clone, Debug)]
pub struct BeginCheck {
    pub source: SourceFile,
    pub options: CheckOptions,
}

/// A check that is under way, which goes on after its verdict. It outlasts a turn of the page, and
/// ends when Learn is left.
#[derive(Component, Debug)]
pub struct Checking {
    source: SourceFile,
    pub progress: CheckProgress,
}

/// Of the last check, once it has one.
#[derive(Resource, Debug, Default)]
pub struct Verdict(pub Option<Judged>);

/// A program, and all that has been found out about it so far.
#[derive(Debug)]
pub struct Judged {
    /// Of its file.
    pub name: String,
    /// As the editor had it. Line numbers mean nothing in any other.
    pub text: String,
    pub report: Report,
    pub recording: Option<Arc<Recording>>,
    pub search: MendSearch,
}

/// What has come of looking for a mend.
#[derive(Debug)]
pub enum MendSearch {
    Unfinished,
    FoundNone,
    /// A student may want to find the edit, so at first only its line is shown.
    Found {
        mend: Mend,
        shows_edit: bool,
    },
}

/// The board on which the program before this one failed. Check does not show it again.
#[derive(Resource, Debug, Default)]
pub struct StaleBoard(pub Option<Position>);

impl Verdict {
    /// If the program failed on that board.
    pub fn about(&self, board: &Position) -> Option<(&Judged, &Counterexample)> {
        let judged = self.0.as_ref()?;
        Some((judged, judged.report.failure().filter(|failure| failure.board == *board)?))
    }

    /// If that shark is the checked program's.
    pub fn own_shark(&self, board: &Position, shark: &ComparedShark) -> Option<&ProgramRun> {
        let own = self.about(board)?.1.shark.as_ref()?;
        matches!(shark, ComparedShark::Eating(meals) if *meals == own.meals).then_some(own)
    }
}

impl Judged {
    pub fn mend(&self) -> Option<&Mend> {
        if let MendSearch::Found { mend, .. } = &self.search { Some(mend) } else { None }
    }
}

/// Of the last answer that was typed.
#[derive(Resource, Debug, Default)]
pub struct Explanation(pub Option<Explained>);

fn begin(
    begin: On<BeginCheck>,
    (learning, words): (Res<LearnState>, Res<CurrentLanguage>),
    (mut verdict, mut stale): (ResMut<Verdict>, ResMut<StaleBoard>),
    mut commands: Commands,
) {
    let BeginCheck { source, options } = begin.event().clone();
    if let Some(failure) = verdict.0.take().as_ref().and_then(|judged| judged.report.failure()) {
        stale.0 = Some(failure.board.clone());
        if matches!(learning.page, LearnPage::Check | LearnPage::Compare) {
            commands.trigger(TurnTo::Page(LearnPage::Check));
        }
    }
    commands.run_system_cached(cancel);
    let progress = CheckProgress::at(CheckStage::Compiling, 0, 1);
    let checking = Checking { source: source.clone(), progress };
    commands.spawn(checking).queue(jobs::start(CheckSolution {
        source,
        options,
        language: words.0,
    }));
}

fn check(
    action: On<CheckRequest>,
    board: Single<Entity, With<MainBoard>>,
    open: Res<OpenLevel>,
    mut verdict: ResMut<Verdict>,
    mut commands: Commands,
) {
    match *action {
        CheckRequest::Answer(got) => {
            let task = ExplainAnswer { board: open.level().start().clone(), got };
            commands.entity(*board).queue(jobs::start(task));
        }
        CheckRequest::Cancel => commands.run_system_cached(cancel),
        CheckRequest::ShowEdit => {
            if let Some(Judged { search: MendSearch::Found { shows_edit, .. }, .. }) =
                &mut verdict.0
            {
                *shows_edit = true;
            }
        }
    }
}

fn cancel(checks: Query<Entity, With<Checking>>, mut commands: Commands) {
    for check in checks {
        commands.entity(check).despawn();
    }
}

fn end_finished(
    checks: Query<Entity, (With<Checking>, Without<Job<CheckSolution>>)>,
    mut commands: Commands,
) {
    for check in checks {
        commands.entity(check).despawn();
    }
}

fn take_news(
    news: On<Replied<CheckSolution>>,
    mut checking: Single<&mut Checking>,
    (learning, dialogs): (Res<LearnState>, Query<(), With<Dialog>>),
    (mut verdict, mut stale): (ResMut<Verdict>, ResMut<StaleBoard>),
    mut commands: Commands,
) {
    // Only someone who is still waiting for it is led on. For anyone else it is in the panel.
    let is_awaited = learning.page == LearnPage::Check && dialogs.is_empty();
    match (news.reply.clone(), &mut verdict.0) {
        (CheckEvent::Progress(progress), _) => checking.progress = progress,
        (CheckEvent::Unrunnable(why), _) => commands.trigger(Notice::Problem(why)),
        (CheckEvent::Judged(report), judged) => {
            if let Some(failure) = report.failure() {
                stale.0 = None;
                if is_awaited {
                    commands.trigger(TurnTo::Counterexample(failure.board.clone()));
                }
            }
            commands.trigger(match report.error_message.line {
                Some(line) => ShowCode::Line(line),
                None => ShowCode::OnANarrowScreen(report.failure().is_none()),
            });
            let (name, text) = (checking.source.name.clone(), checking.source.shown_text());
            *judged = Some(Judged {
                name,
                text,
                report,
                recording: None,
                search: MendSearch::Unfinished,
            });
        }
        (CheckEvent::Recorded(recording), Some(judged)) => {
            judged.recording = Some(Arc::new(recording));
            if is_awaited && let Some(failure) = judged.report.failure() {
                commands.trigger(TurnTo::Counterexample(failure.board.clone()));
            }
        }
        (CheckEvent::Searched(None), Some(judged)) => judged.search = MendSearch::FoundNone,
        (CheckEvent::Searched(Some(mend)), Some(judged)) => {
            commands.trigger(ShowCode::Scroll(mend.line));
            judged.search = MendSearch::Found { mend, shows_edit: false };
        }
        (CheckEvent::Recorded(_) | CheckEvent::Searched(_), None) => {}
    }
}

fn take_explanation(explained: On<Replied<ExplainAnswer>>, mut explanation: ResMut<Explanation>) {
    explanation.0 = Some(explained.reply.clone());
}
