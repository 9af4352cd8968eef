//! Checks a solution, or one answer, in the background.

use std::path::PathBuf;

use bevy::prelude::*;

use super::TurnTo;
use crate::{
    game::{
        dialog::Dialog,
        jobs::{self, Replied},
        navigation::{Mode, Open, OpenLevel, Purpose},
        notices::Notice,
        phase::Phase,
        profile::Spoken,
        stage::MainBoard,
        ui::FilePicker,
    },
    level::{About, Level},
    tutor::{CheckProgress, CheckStage, Counterexample, Report},
    work::{CheckNews, CheckSolution, ExplainAnswer, Explained},
};

pub fn plugin(app: &mut App) {
    let end_on_leaving = cancel.run_if(not(in_state(Mode::Learn)));
    app.init_resource::<Verdict>()
        .init_resource::<Explanation>()
        .add_observer(check)
        .add_observer(take_news)
        .add_observer(take_explanation)
        .add_observer(give_up)
        .add_systems(Update, end_on_leaving.after(Phase::Navigate).before(Phase::Deliver));
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Check {
    ChooseFile,
    Answer(i64),
    Cancel,
}

/// A check that is under way. It outlasts a turn of the page, and ends when Learn is left.
#[derive(Component, Debug)]
pub struct Checking {
    source: PathBuf,
    pub progress: CheckProgress,
    /// The board of the screen that it was started from.
    asked_at: Entity,
}

/// Of the last check that came to an end.
#[derive(Resource, Debug, Default)]
pub struct Verdict(pub Option<(PathBuf, Report)>);

/// Of the last answer that was typed.
#[derive(Resource, Debug, Default)]
pub struct Explanation(pub Option<Explained>);

pub fn begin_if_asked(
    purpose: Res<Purpose>,
    board: Single<Entity, With<MainBoard>>,
    words: Res<Spoken>,
    mut verdict: ResMut<Verdict>,
    mut commands: Commands,
) {
    let Purpose::Check(Some(source)) = purpose.clone() else { return };
    verdict.0 = None;
    commands.run_system_cached(cancel);
    let task = CheckSolution { source: source.clone(), language: words.0 };
    let progress = CheckProgress { stage: CheckStage::Compiling, done: 0, total: 1 };
    commands.spawn(Checking { source, progress, asked_at: *board }).queue(jobs::start(task));
}

fn check(
    action: On<Check>,
    board: Single<Entity, With<MainBoard>>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    match *action {
        Check::ChooseFile => {
            commands.spawn(FilePicker::new("files-solution", Open::Solution));
        }
        Check::Answer(got) => {
            let task = ExplainAnswer { board: open.level().start().clone(), got };
            commands.entity(*board).queue(jobs::start(task));
        }
        Check::Cancel => commands.run_system_cached(cancel),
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

pub fn show_counterexample(failure: &Counterexample) -> TurnTo {
    TurnTo::Counterexample(
        Level::new(About::default(), failure.board.clone()),
        failure.mistakes.first().copied(),
    )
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
        CheckNews::Progress(progress) => {
            checking.progress = progress;
            return;
        }
        CheckNews::Unrunnable(why) => commands.trigger(Notice::Problem(why)),
        CheckNews::Judged(report) => {
            // Only someone who is still waiting for it is led on. For anyone else it is in the panel.
            let is_awaited = checking.asked_at == *board && dialogs.is_empty();
            if is_awaited && let Report::Failed(failure) = &report {
                commands.trigger(show_counterexample(failure));
            }
            verdict.0 = Some((checking.source.clone(), report));
        }
    }
    commands.entity(news.entity).despawn();
}

fn take_explanation(explained: On<Replied<ExplainAnswer>>, mut explanation: ResMut<Explanation>) {
    explanation.0 = Some(explained.reply.clone());
}
