//! Play: the person steers, and races a ghost: the greedy shark, or a route that someone has sent.

mod advice;
mod controls;
mod ghost;
mod panels;
mod scoring;
mod steering;

use bevy::prelude::*;

#[cfg(test)]
pub use {advice::Ask, steering::Steer};

use super::{
    menus,
    navigation::{Mode, OpenLevel, Purpose},
    profile::Records,
    sim::{self, Pilot, Timeline},
    stage::{MainBoard, Steered},
    ui::controls::VIEW,
};
use crate::{
    level::Level,
    rules::{Direction, Run},
};

pub fn plugin(app: &mut App) {
    menus::give_keys(app, Mode::Play, &[&controls::STEERING, &controls::PLAYING, &VIEW]);
    app.init_resource::<Suspended>()
        .add_plugins((
            advice::plugin,
            ghost::plugin,
            scoring::plugin,
            steering::plugin,
            panels::plugin,
        ))
        .add_systems(OnEnter(Mode::Play), spawn_board);
}

/// The board that the person steers.
#[derive(Component, Debug)]
#[require(MainBoard, Steered, steering::Steering)]
struct Player {
    level: Level,
    /// What the greedy shark makes of it.
    greedy: Run,
    hinted: bool,
}

/// A run, and whether a hint went into it.
#[derive(Clone, Debug)]
struct Try {
    run: Run,
    hinted: bool,
}

/// The finished run that was left for a replay, and is come back to.
#[derive(Resource, Debug, Default)]
struct Suspended(Option<Try>);

fn spawn_board(
    open: Res<OpenLevel>,
    purpose: Res<Purpose>,
    records: Res<Records>,
    mut suspended: ResMut<Suspended>,
    mut commands: Commands,
) {
    let level = open.level().clone();
    let mut handed = suspended.0.take();
    if let Purpose::GoOn { run, hinted } = purpose.clone() {
        handed = Some(Try { run, hinted });
    }
    let stored = || {
        let attempt = records.of(&level)?.unfinished.as_ref()?;
        Some(Try { run: attempt.replay(level.start())?, hinted: attempt.hinted })
    };
    let Try { run, hinted } = handed
        .filter(|handed| handed.run.start() == level.start())
        .or_else(stored)
        .unwrap_or_else(|| Try::fresh(&level));
    let mut greedy = Run::new(level.start().clone());
    greedy.finish_greedily(|_| ());
    commands
        .spawn((Player { level, greedy, hinted }, DespawnOnExit(Mode::Play)))
        .queue(sim::start_from(run, Pilot::Script))
        .queue(sim::seek(u64::MAX));
}

impl Try {
    fn fresh(level: &Level) -> Self {
        Self { run: Run::new(level.start().clone()), hinted: false }
    }
}

fn steps_so_far(timeline: &Timeline) -> &[Direction] {
    &timeline.run().steps()[..timeline.now() as usize]
}
