//! Checks a solution, or one answer, in the background.

use bevy::prelude::*;

use super::{LearnPage, TurnTo};
use crate::{
    game::{
        dialog::Dialog,
        jobs::{self, Replied},
        navigation::{Mode, OpenLevel},
        notices::Notice,
        phase::Phase,
        presentation::MainBoard,
        profile::CurrentLanguage,
    },
    jobs::{CheckEvent, CheckSolution, ExplainAnswer, Explained},
    judge::{
        CheckOptions, CheckProgress, CheckStage, Counterexample, ProgramRun, Report, SourceFile,
    },
    level::{About, Level},
    mistakes::ComparedShark,
    rules::Position,
};

pub fn plugin(app: &mut App) {
    let end_on_leaving = cancel.run_if(not(in_state(Mode::Learn)));
    app.init_resource::<Verdict>()
        .init_resource::<Explanation>()
        .add_observer(begin)
        .add_observer(check)
        .add_observer(take_news)
        .add_observer(take_explanation)
        .add_observer(give_up)
        .add_systems(Update, end_on_leaving.before(Phase::Deliver));
}

/// Explains a wrong answer, or stops the check that is running.
#[derive(Event, Clone, Copy, Debug)]
pub enum CheckRequest {
    Answer(i64),
    Cancel,
}

/// Starts to check a program.
#[derive(Event, Clone, Debug)]
pub struct BeginCheck {
    pub source: SourceFile,
    pub options: CheckOptions,
}

/// A check that is under way. It outlasts a turn of the page, and ends when Learn is left.
#[derive(Component, Debug)]
pub struct Checking {
    name: String,
    pub progress: CheckProgress,
    /// The board of the screen that it was started from.
    asked_at: Entity,
}

/// Of the last check that came to an end, with the name of its file.
#[derive(Resource, Debug, Default)]
pub struct Verdict(pub Option<(String, Report)>);

impl Verdict {
    /// If the program failed on that board.
    pub fn about(&self, board: &Position) -> Option<(&Report, &Counterexample)> {
        let (_, report) = self.0.as_ref()?;
        Some((report, report.failure().filter(|failure| failure.board == *board)?))
    }

    /// If that shark is the checked program's.
    pub fn own_shark(&self, board: &Position, shark: &ComparedShark) -> Option<&ProgramRun> {
        let own = self.about(board)?.1.shark.as_ref()?;
        matches!(shark, ComparedShark::Eating(meals) if *meals == own.meals).then_some(own)
    }
}

/// Of the last answer that was typed.
#[derive(Resource, Debug, Default)]
pub struct Explanation(pub Option<Explained>);

fn begin(
    begin: On<BeginCheck>,
    board: Single<Entity, With<MainBoard>>,
    words: Res<CurrentLanguage>,
    mut verdict: ResMut<Verdict>,
    mut commands: Commands,
) {
    let BeginCheck { source, options } = begin.event().clone();
    verdict.0 = None;
    commands.run_system_cached(cancel);
    let progress = CheckProgress::at(CheckStage::Compiling, 0, 1);
    let checking = Checking { name: source.name.clone(), progress, asked_at: *board };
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
    mut commands: Commands,
) {
    match *action {
        CheckRequest::Answer(got) => {
            let task = ExplainAnswer { board: open.level().start().clone(), got };
            commands.entity(*board).queue(jobs::start(task));
        }
        CheckRequest::Cancel => commands.run_system_cached(cancel),
    }
}

fn cancel(checks: Query<Entity, With<Checking>>, mut commands: Commands) {
    for check in checks {
        commands.entity(check).despawn();
    }
}

fn give_up(failed: On<jobs::Failed<CheckSolution>>, mut commands: Commands) {
    commands.entity(failed.entity).despawn();
}

/// A named mistake has more to show than the program's own meals, which are the same. After a
/// crash, its message matters more than either.
pub fn show_counterexample(failure: &Counterexample) -> TurnTo {
    let named = failure.diagnosis.mistakes().first().copied().map(ComparedShark::Mistaken);
    let own = failure.parting_shark().filter(|_| failure.response.number().is_some());
    TurnTo::Counterexample(Level::new(About::default(), failure.board.clone()), named.or(own))
}

fn take_news(
    news: On<Replied<CheckSolution>>,
    mut checking: Single<&mut Checking>,
    board: Single<Entity, With<MainBoard>>,
    dialogs: Query<(), With<Dialog>>,
    mut verdict: ResMut<Verdict>,
    mut commands: Commands,
) {
    match news.reply.clone() {
        CheckEvent::Progress(progress) => {
            checking.progress = progress;
            return;
        }
        CheckEvent::Unrunnable(why) => commands.trigger(Notice::Problem(why)),
        CheckEvent::Judged(report) => {
            // Only someone who is still waiting for it is led on. For anyone else it is in the panel.
            let is_awaited = checking.asked_at == *board && dialogs.is_empty();
            if is_awaited && let Some(failure) = report.failure() {
                commands.trigger(show_counterexample(failure));
            } else if is_awaited {
                commands.trigger(TurnTo::Page(LearnPage::Check));
            }
            verdict.0 = Some((checking.name.clone(), report));
        }
    }
    commands.entity(news.entity).despawn();
}

fn take_explanation(explained: On<Replied<ExplainAnswer>>, mut explanation: ResMut<Explanation>) {
    explanation.0 = Some(explained.reply.clone());
}
