//! Writes the run on the main board as a picture, in the background.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    MainBoard,
    dialog::{Dialog, Show},
    notice::Notice,
    preferences::Preferences,
};
use crate::{
    game::{
        jobs::Job,
        sim::{Pilot, Timeline},
        wake::Waker,
    },
    picture::{Film, Medium, TooLong},
    storage::{Trouble, write_whole},
    words::{printable, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(export).add_systems(Update, tell);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct OfferExport;

/// What is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub medium: Medium,
    pub from: u64,
    pub to: u64,
    pub shows_search: bool,
}

#[derive(Event, Clone, Debug)]
pub struct Export(pub Cut, pub PathBuf);

fn offer(
    _: On<OfferExport>,
    timeline: Single<&Timeline, With<MainBoard>>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    let to = timeline.run().seconds().min(TooLong::MOST_SECONDS);
    let shows_search = settings.wave && timeline.pilot() == Pilot::Greedy;
    commands.trigger(Show(Dialog::Export(Cut { medium: Medium::Gif, from: 0, to, shows_search })));
}

fn export(
    export: On<Export>,
    timeline: Single<&Timeline, With<MainBoard>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Export(Cut { medium, from, to, shows_search }, path) = export.event().clone();
    let film =
        Film { run: timeline.run().clone(), medium, seconds: from..=to.max(from), shows_search };
    commands.spawn(Job::start(&waker, move |reporter| {
        let bytes = film.encode(|done, total| {
            if done % 10 == 0 {
                reporter.report(Notice::Passing(say!(
                    "export-progress",
                    percent = 100 * done / total.max(1)
                )));
            }
            reporter.is_wanted()
        });
        reporter.report(
            match bytes.map(|bytes| reporter.is_wanted().then(|| write_whole(&path, &bytes))) {
                Ok(Some(Err(error))) => Trouble::unsaved(&path, &error).into(),
                Ok(_) => Notice::Passing(say!(
                    "edit-saved",
                    file = printable(&path.display().to_string())
                )),
                Err(_) => Notice::Problem(say!("export-too-long", most = TooLong::MOST_SECONDS)),
            },
        );
    }));
}

fn tell(jobs: Query<&Job<Notice>>, mut commands: Commands) {
    jobs.iter().filter_map(|job| job.reports().pop()).for_each(|notice| commands.trigger(notice));
}
