//! Checks a solution, or one answer, in the background.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Page, Study, TurnTo};
use crate::{
    Level,
    game::{
        jobs::Job,
        modes::{library::Current, notice::Notice},
        wake::Waker,
    },
    launch::Origin,
    level::About,
    platform::{Stopwatch, Submission},
    rules::Position,
    tutor::{self, CheckProgress, CheckStage, Limits, Onlooker, Report, Variant},
    words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Checking>().add_observer(check).add_systems(Update, take_in);
}

#[derive(Resource, Debug, Default)]
pub struct Checking {
    job: Option<Job<News>>,
    pub progress: Option<CheckProgress>,
    pub file: Option<PathBuf>,
    pub report: Option<Report>,
    pub explained: Option<Explained>,
}

/// What one answer on one board is consistent with.
#[derive(Clone, Debug)]
pub struct Explained {
    pub board: Position,
    pub expected: u64,
    pub got: i64,
    pub fitting: Vec<Variant>,
}

#[derive(Debug)]
enum News {
    Progress(CheckProgress),
    Checked(Result<Report, String>),
    Explained(Explained),
}

#[derive(Event, Clone, Debug)]
pub enum Check {
    /// The person has agreed to run it.
    Solution(PathBuf),
    Answer(i64),
    Cancel,
}

fn check(
    action: On<Check>,
    mut checking: ResMut<Checking>,
    current: Res<Current>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    (checking.job, checking.progress) = (None, None);
    match action.event().clone() {
        Check::Cancel => {}
        Check::Answer(got) => {
            let level = current.level.clone();
            checking.job = Some(Job::start(&waker, move |reporter| {
                let (board, expected) = (level.start().clone(), level.solve().seconds);
                let fitting = u64::try_from(got)
                    .map(|got| tutor::explaining(&board, got))
                    .unwrap_or_default();
                reporter.report(News::Explained(Explained { board, expected, got, fitting }));
            }));
        }
        Check::Solution(file) => {
            let submission = Submission::Source(file.clone());
            let job = Job::start(&waker, move |reporter| {
                let tell = |progress| reporter.report(News::Progress(progress));
                let stopwatch = Stopwatch::start();
                let wanted = &|| reporter.is_wanted();
                let onlooker = Onlooker { wanted, progress: &tell, clock: &|| stopwatch.elapsed() };
                let report =
                    tutor::check(|| submission.prepare(Limits::default(), wanted), onlooker);
                reporter.report(News::Checked(report.map_err(|why| words::unrunnable(&why))));
            });
            let progress = Some(CheckProgress { stage: CheckStage::Compiling, done: 0, total: 1 });
            *checking = Checking { job: Some(job), progress, file: Some(file), ..default() };
            commands.trigger(TurnTo::Page(Page::Check));
        }
    }
}

fn take_in(
    mut checking: ResMut<Checking>,
    mut study: ResMut<Study>,
    mut current: ResMut<Current>,
    mut commands: Commands,
) {
    let Some(news) = checking.job.as_ref().and_then(|job| job.reports().pop()) else { return };
    checking.progress = None;
    match news {
        News::Progress(progress) => checking.progress = Some(progress),
        News::Explained(explained) => checking.explained = Some(explained),
        News::Checked(Err(message)) => commands.trigger(Notice::Problem(message)),
        News::Checked(Ok(report)) => {
            if let Report::Failed(failure) = &report {
                *current = Current {
                    level: Level::new(About::default(), failure.board.clone()),
                    origin: Origin::Nowhere,
                };
                study.variant = failure.mistakes.first().copied();
                commands.trigger(study.variant.map_or(TurnTo::Page(Page::Check), TurnTo::Mistake));
            }
            checking.report = Some(report);
        }
    }
}
