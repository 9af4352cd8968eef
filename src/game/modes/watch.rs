//! Watching the greedy shark, in Watch itself and behind the home screen's menu.

use bevy::prelude::*;

use super::{MainBoard, Mode, library::Current, notice::Notice, playback::Playback};
use crate::{
    game::{
        sim::{self, CellIndex, Pilot},
        stage::Stage,
    },
    level::catalogue,
    rules::{Cell, Run},
    words::say,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<NextReplay>()
        .add_systems(OnEnter(Mode::Home), spawn_showpiece)
        .add_systems(OnEnter(Mode::Watch), spawn_board)
        .add_observer(take_away)
        .add_observer(restart);
}

/// A route that the board follows in place of the greedy shark's.
#[derive(Component, Clone, Debug)]
pub struct Replay {
    pub run: Run,
    /// The id of the message that names it.
    pub title: &'static str,
    /// Whether taking over from it counts as a hint.
    pub hinted: bool,
}

/// What Watch shows when it is next entered.
#[derive(Resource, Debug, Default)]
pub struct NextReplay(pub Option<Replay>);

/// What if that fish were not there?
#[derive(Event, Clone, Copy, Debug)]
pub struct TakeAway(pub Cell);

/// Back to the level as it was opened, with any fish that were taken away.
#[derive(Event, Clone, Copy, Debug)]
pub struct Restart;

fn spawn_showpiece(mut commands: Commands) {
    let run = Run::new(catalogue::default_level().level().start().clone());
    commands
        .spawn((MainBoard, Stage::default(), Playback::showpiece(), DespawnOnExit(Mode::Home)))
        .queue(sim::start_from(run, Pilot::Greedy));
}

fn spawn_board(mut next: ResMut<NextReplay>, mut commands: Commands) {
    let mut board = commands.spawn((MainBoard, Stage::default(), DespawnOnExit(Mode::Watch)));
    if let Some(replay) = next.0.take() {
        board.insert(replay);
    }
    commands.trigger(Restart);
}

fn restart(
    _: On<Restart>,
    board: Single<(Entity, Option<&Replay>), With<MainBoard>>,
    current: Res<Current>,
    mut commands: Commands,
) {
    let (run, pilot) = match board.1 {
        Some(replay) => (replay.run.clone(), Pilot::Script),
        None => (Run::new(current.level.start().clone()), Pilot::Greedy),
    };
    commands.entity(board.0).insert(Playback::running()).queue(sim::start_from(run, pilot));
}

fn take_away(
    take: On<TakeAway>,
    index: Single<&CellIndex, (With<MainBoard>, Without<Replay>)>,
    mut commands: Commands,
) {
    if let Some(fish) = index.fish_at(take.0) {
        commands.entity(fish).despawn();
        commands.trigger(Notice::Passing(say!("watch-taken-away", cell = take.0.to_string())));
    }
}
