//! Play: the person steers, and the greedy shark races them as a ghost.

pub mod advice;
pub mod endless;
pub mod ghost;
pub mod records;
pub mod steering;

use bevy::prelude::*;

use super::{MainBoard, Mode, library::Current, watch::Replay};
use crate::{
    Level,
    game::{
        sim::{self, Pilot, Timeline},
        stage::Stage,
    },
    launch::Origin,
    rules::{Direction, Run},
};
use records::Records;

pub fn plugin(app: &mut App) {
    app.init_resource::<Handover>()
        .add_plugins((
            advice::plugin,
            endless::plugin,
            ghost::plugin,
            records::plugin,
            steering::plugin,
        ))
        .add_systems(OnEnter(Mode::Play), spawn_board)
        .add_observer(take_over);
}

/// The board that the person steers.
#[derive(Component, Debug)]
#[require(steering::Steering, advice::Advice)]
pub struct Player {
    pub level: Level,
    pub hinted: bool,
}

/// A run for Play to go on with when it is next entered, instead of the stored one.
#[derive(Resource, Debug, Default)]
struct Handover(Option<Begun>);

#[derive(Debug)]
struct Begun {
    run: Run,
    hinted: bool,
}

/// Goes on by hand from this moment of the watched run.
#[derive(Event, Clone, Copy, Debug)]
pub struct TakeOver;

fn spawn_board(
    current: Res<Current>,
    records: Res<Records>,
    mut handover: ResMut<Handover>,
    mut commands: Commands,
) {
    let level = current.level.clone();
    let stored = || {
        let attempt = records.of(&level)?.unfinished.as_ref()?;
        Some(Begun { run: attempt.replay(level.start())?, hinted: attempt.hinted })
    };
    let Begun { run, hinted } = (handover.0.take())
        .filter(|begun| begun.run.start() == level.start())
        .or_else(stored)
        .unwrap_or_else(|| Begun { run: Run::new(level.start().clone()), hinted: false });
    commands
        .spawn((MainBoard, Stage::default(), Player { level, hinted }, DespawnOnExit(Mode::Play)))
        .queue(sim::start_from(run, Pilot::Script))
        .queue(sim::seek(u64::MAX));
}

fn take_over(
    _: On<TakeOver>,
    board: Single<(&Timeline, Option<&Replay>), With<MainBoard>>,
    mut current: ResMut<Current>,
    mut handover: ResMut<Handover>,
    mut next: ResMut<NextState<Mode>>,
) {
    let (timeline, replay) = *board;
    // With a fish taken away it is another board, and earns no medal for the level.
    if timeline.run().start() != current.level.start() {
        let level = Level::new(current.level.about.clone(), timeline.run().start().clone());
        *current = Current { level, origin: Origin::Nowhere };
    }
    let mut run = timeline.run().clone();
    // The last step is left to the player, so that watching alone wins nothing.
    run.truncate(timeline.now().min(run.seconds().saturating_sub(1)));
    handover.0 = Some(Begun { run, hinted: replay.is_some_and(|replay| replay.hinted) });
    next.set(Mode::Play);
}

fn steps_so_far(timeline: &Timeline) -> &[Direction] {
    &timeline.run().steps()[..timeline.now() as usize]
}
