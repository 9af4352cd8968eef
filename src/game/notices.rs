//! Messages for the person. A passing one fades. Any other stays until it is dismissed, or the
//! screen that it was about is left.

use std::time::Duration;

use bevy::prelude::*;

use super::services::Waker;
use crate::{level::ReadError, platform::Installing, storage::StorageError};

const PASSING_LASTS: Duration = Duration::from_secs(4);
const MOST_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_observer(dismiss)
        .add_systems(Update, expire);
}

/// A message for the person, shown over any mode.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Notice {
    Passing(String),
    Problem(String),
    BadInput(ReadError),
    Storage(StorageError),
    /// With the cause, in its own words.
    WorkFailed(String),
    /// The browser may erase what is stored.
    StorageAtRisk(Installing),
}

impl Notice {
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Passing(_))
    }
}

/// Takes notices off the screen.
#[derive(Event, Clone, Copy, Debug)]
pub enum Dismiss {
    All,
    Lasting,
}

/// Each with the time at which it was posted.
#[derive(Resource, Debug, Default)]
pub struct Notices(Vec<(Notice, Duration)>);

impl Notices {
    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().map(|(notice, _)| notice)
    }
}

fn post(
    notice: On<Notice>,
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let new = notice.event();
    // It follows a save or a win, whose own news should be read too.
    let keeps_passing = matches!(new, Notice::StorageAtRisk(_));
    notices.0.retain(|(old, _)| old != new && (keeps_passing || !old.is_passing()));
    notices.0.push((new.clone(), time.elapsed()));
    if notices.0.len() > MOST_SHOWN {
        notices.0.remove(0);
    }
    waker.wake();
    if new.is_passing() {
        waker.wake_after(PASSING_LASTS);
    }
}

fn dismiss(dismiss: On<Dismiss>, mut notices: ResMut<Notices>) {
    match *dismiss {
        Dismiss::All => notices.0.clear(),
        Dismiss::Lasting => notices.0.retain(|(notice, _)| notice.is_passing()),
    }
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>) {
    // The frame that the waker brings may carry the time of a moment before.
    let now = time.elapsed() + Duration::from_millis(200);
    notices.0.retain(|(notice, posted)| !notice.is_passing() || now < *posted + PASSING_LASTS);
}
