//! How much of a board's search is on show, and the colours that this gives the water.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{playback, second_search};
use crate::{
    art::{Colouring, Front, SearchShown, palette::Tint},
    game::{
        phase::Phase,
        sim::{NextHunt, SearchTrace},
    },
    rules::{Cell, Hunt, SearchState},
};

pub fn plugin(app: &mut App) {
    let steps = (
        second_search::keep_in_step,
        second_search::wait_for_second_search,
        playback::set_waves,
        second_search::share_wave,
        show_searches,
    );
    app.add_systems(Reveal, steps.chain())
        .edit_schedule(Reveal, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .add_systems(
            Update,
            (|world: &mut World| world.run_schedule(Reveal)).in_set(Phase::Arrange),
        );
}

/// It runs once a frame, and again after an action, so that the same frame shows its result.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reveal;

/// How much of the current search is on the screen.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Tints, CurrentOperation, ColouredBy)]
pub struct Wave {
    pub front: Option<Front>,
    /// Whether there is more to come, and so no verdict yet.
    pub spreading: bool,
}

impl Wave {
    pub fn shown<'a>(
        self,
        hunt: &'a Hunt,
        operation: Option<(&'a CurrentOperation, Colouring)>,
    ) -> SearchShown<'a> {
        match (operation, self.radius()) {
            (Some((CurrentOperation(Some(moment)), colouring)), _) => {
                SearchShown::Operation(moment, colouring)
            }
            (_, Some(radius)) => SearchShown::Rings(hunt, radius),
            (_, None) => SearchShown::Nothing,
        }
    }

    pub fn radius(self) -> Option<usize> {
        if let Some(Front::Ring(radius)) = self.front { Some(radius) } else { None }
    }
}

/// The search as it stands, while its front is an operation.
#[derive(Component, Debug, Default)]
pub struct CurrentOperation(pub Option<SearchState>);

/// What the water of such a search tells.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColouredBy(pub Colouring);

/// The cells whose water is not of its own colour.
#[derive(Component, Debug, Default)]
pub struct Tints(pub Vec<(Cell, Tint)>);

fn show_searches(
    boards: Query<
        (&Wave, &ColouredBy, &NextHunt, Option<&SearchTrace>, &mut CurrentOperation, &mut Tints),
        Or<(Changed<Wave>, Changed<ColouredBy>, Changed<NextHunt>)>,
    >,
) {
    for (wave, colouring, search, trace, mut operation, mut tints) in boards {
        operation.0 = match (wave.front, trace) {
            (Some(Front::Operation(place)), Some(trace)) => Some(trace.state_at(place)),
            _ => None,
        };
        tints.0 = wave.shown(search, Some((&operation, colouring.0))).tints();
    }
}
