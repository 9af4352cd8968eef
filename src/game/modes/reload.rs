//! Opens a level again when its file changes, for people who write RON by hand.

use std::{thread, time::Duration};

use bevy::prelude::*;

use super::{
    Mode,
    library::{Current, Open},
};
use crate::{
    game::{jobs::Job, wake::Waker},
    launch::Origin,
    storage::level_file::stamp,
};

/// Looking is cheap, wakes no frame, and works on every kind of disk and with every editor.
const LOOK_EVERY: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Watch), follow_file)
        .add_systems(OnEnter(Mode::Play), follow_file)
        .add_systems(Update, reopen);
}

fn follow_file(
    current: Res<Current>,
    mode: Res<State<Mode>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Origin::File(path) = current.origin.clone() else { return };
    let mut known = stamp(&path);
    let job = Job::start(&waker, move |reporter| {
        let mut last = known;
        while reporter.is_wanted() {
            thread::sleep(LOOK_EVERY);
            // Only once it has stopped changing, so that a half-written file is not read.
            let now = stamp(&path);
            if now.is_some() && now != known && now == last {
                known = now;
                reporter.report(Open::File(path.clone()));
            }
            last = now;
        }
    });
    commands.spawn((job, DespawnOnExit(*mode.get())));
}

fn reopen(job: Single<&Job<Open>>, mut commands: Commands) {
    if let Some(open) = job.reports().pop() {
        commands.trigger(open);
    }
}
