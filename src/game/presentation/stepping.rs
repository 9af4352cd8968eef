//! What the two step buttons, and a clicker, go by.

use bevy::prelude::*;

use super::{MainBoard, Unit};
use crate::game::sim::Timeline;

pub fn plugin(app: &mut App) {
    app.insert_resource(Stepping { wanted: StepSize::Of(Unit::Operation), slide: None })
        .add_observer(choose);
}

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepSize {
    Of(Unit),
    /// To another level of the pack.
    Level,
}

/// The open level's place in its pack, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub place: usize,
    pub count: usize,
}

/// The chosen size of a step, and the pack that is being stepped through.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Stepping {
    wanted: StepSize,
    pub slide: Option<Slide>,
}

/// One step of the chosen size.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

/// Chooses the size of a step.
#[derive(Event, Clone, Copy, Debug)]
pub enum ChooseStep {
    Exactly(StepSize),
    Next,
}

impl Stepping {
    /// Those that mean something on that board, the shortest first.
    pub fn sizes(&self, timeline: &Timeline) -> Vec<StepSize> {
        let units: &[Unit] = match timeline.method() {
            Some(_) => &[Unit::Operation, Unit::Pop, Unit::Ring, Unit::Second, Unit::Meal],
            None => &[Unit::Ring, Unit::Second, Unit::Meal],
        };
        units.iter().copied().map(StepSize::Of).chain(self.slide.map(|_| StepSize::Level)).collect()
    }

    pub fn size(&self, timeline: &Timeline) -> StepSize {
        let sizes = self.sizes(timeline);
        if sizes.contains(&self.wanted) { self.wanted } else { sizes[0] }
    }
}

fn choose(
    choice: On<ChooseStep>,
    mut stepping: ResMut<Stepping>,
    timeline: Single<&Timeline, With<MainBoard>>,
) {
    stepping.wanted = match *choice {
        ChooseStep::Exactly(size) => size,
        ChooseStep::Next => {
            let sizes = stepping.sizes(&timeline);
            let place =
                sizes.iter().position(|&size| size == stepping.size(&timeline)).unwrap_or(0);
            sizes[(place + 1) % sizes.len()]
        }
    };
}
