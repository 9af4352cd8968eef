//! Messages for the person. Passing ones fade, and problems stay until they are dismissed.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    ReadError,
    game::{jobs::Scribe, wake::Waker},
    level::Place,
    storage::Trouble,
    words,
};

const PASSING_LASTS: Duration = Duration::from_secs(4);
const MOST_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_observer(dismiss)
        .add_systems(Update, (pass_on_troubles, expire));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Notice {
    Passing(String),
    Problem(String),
    BadInput { whereabouts: String, cause: String, place: Option<Box<Place>> },
}

impl From<ReadError> for Notice {
    fn from(error: ReadError) -> Self {
        let (whereabouts, cause) = (words::whereabouts(&error), words::cause(&error.fault));
        Self::BadInput { whereabouts, cause, place: error.place }
    }
}

impl From<Trouble> for Notice {
    fn from(trouble: Trouble) -> Self {
        Self::Problem(words::trouble(&trouble))
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Dismiss {
    All,
    /// What was wrong with an earlier input, now that a good one has been opened.
    BadInput,
}

/// Each with the time at which it was posted.
#[derive(Resource, Debug, Default, Deref)]
pub struct Notices(Vec<(Notice, Duration)>);

fn post(
    notice: On<Notice>,
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let new = notice.event();
    notices.0.retain(|(old, _)| old != new && !matches!(old, Notice::Passing(_)));
    notices.0.push((new.clone(), time.elapsed()));
    if notices.len() > MOST_SHOWN {
        notices.0.remove(0);
    }
    waker.wake();
    waker.wake_after(PASSING_LASTS);
}

fn dismiss(dismiss: On<Dismiss>, mut notices: ResMut<Notices>) {
    match *dismiss {
        Dismiss::All => notices.0.clear(),
        Dismiss::BadInput => notices.0.retain(|(old, _)| !matches!(old, Notice::BadInput { .. })),
    }
}

fn pass_on_troubles(scribe: Res<Scribe>, mut commands: Commands) {
    while let Some(trouble) = scribe.next_trouble() {
        commands.trigger(Notice::from(trouble));
    }
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>) {
    // The frame that the waker brings may carry the time of a moment before.
    let now = time.elapsed() + Duration::from_millis(200);
    notices.0.retain(|(notice, posted)| {
        !matches!(notice, Notice::Passing(_)) || now < *posted + PASSING_LASTS
    });
}
