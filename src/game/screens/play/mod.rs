//! Play: the person steers, or places a shepherd's rocks, and races a ghost: Greedy, who is the
//! greedy shark, or a route that someone has sent.

mod advice;
mod controls;
mod floaters;
mod ghost;
mod gliding;
mod herding;
mod introductions;
mod onward;
mod panels;
mod scoring;
mod steering;

use bevy::prelude::*;

#[cfg(test)]
pub use advice::Ask;
#[cfg(test)]
pub use steering::Steer;

use crate::{
    art::Character,
    game::{
        menus,
        navigation::{Mode, OpenLevel, VisitPurpose},
        presentation::{AsGame, DrawnAs, MainBoard, ViewMode},
        profile::{HintedBoards, Records},
        sim::{self, Pilot, RunOver, Timeline},
        ui::controls::{EXPLORING, VIEW},
    },
    level::Level,
    rules::{Blocked, Direction, Run},
};
use herding::{Herding, PlacingRock};

pub fn plugin(app: &mut App) {
    menus::give_keys(
        app,
        Mode::Play,
        &[&controls::STEERING, &controls::PLAYING, &controls::HERDING, &EXPLORING, &VIEW],
    );
    menus::give_view_keys(
        app,
        Mode::Play,
        ViewMode::Embedded,
        &[&controls::STEERING, &controls::HERDING, &EXPLORING],
    );
    app.init_resource::<Suspended>()
        .add_plugins((advice::plugin, ghost::plugin, gliding::plugin, herding::plugin))
        .add_plugins((onward::plugin, scoring::plugin, steering::plugin, panels::plugin))
        .add_plugins((floaters::plugin, introductions::plugin))
        .add_systems(OnEnter(Mode::Play), spawn_board);
}

/// The board that the person plays on.
#[derive(Component, Debug)]
#[require(MainBoard, AsGame)]
struct Player {
    level: Level,
    /// What the greedy shark makes of it.
    greedy: Run,
    hinted: bool,
    /// Whether the first hint, which is the level's idea, is on show.
    knows_the_idea: bool,
}

/// A filter for the board, once its run has come to an end.
type Finished = (With<RunOver>, Without<PlacingRock>);

/// What the caption has to say of the last action. The next one takes it away.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
enum Remark {
    Blocked(Blocked),
    NoWay,
    NoRoomForARock,
    /// The review has led back to just before that step.
    Slip {
        step: Direction,
        lost_fish: bool,
    },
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
    (open, purpose): (Res<OpenLevel>, Res<VisitPurpose>),
    (records, hinted_boards): (Res<Records>, Res<HintedBoards>),
    mut suspended: ResMut<Suspended>,
    mut commands: Commands,
) {
    let level = open.level().clone();
    let mut handed = suspended.0.take();
    let finished = handed.as_ref().map(|finished| finished.run.clone());
    let mut greedy = None;
    if let VisitPurpose::GoOn { run, hinted, greedy: known } = purpose.clone() {
        greedy = known.map(|run| *run);
        handed = Some(Try { run, hinted });
    }
    let stored = || {
        let attempt = records.of(&level)?.unfinished.as_ref()?;
        Some(Try { run: attempt.replay(level.start())?, hinted: attempt.hinted })
    };
    let Try { run, hinted } = handed
        .filter(|handed| handed.run.start().without_placed_rocks() == *level.start())
        .or_else(stored)
        .unwrap_or_else(|| Try { run: Run::new(level.start().clone()), hinted: false });
    let hinted = hinted || (run.seconds() == 0 && hinted_boards.contains(level.start()));
    let greedy = greedy
        .filter(|greedy| greedy.start() == level.start())
        .unwrap_or_else(|| Run::greedy(level.start().clone()));
    let mut board = commands.spawn(DespawnOnExit(Mode::Play));
    if run.start().is_steered() {
        board.insert(steering::Steering::default()).queue(sim::start_at(
            u64::MAX,
            run,
            Pilot::Script,
        ));
    } else if finished.as_ref() == Some(&run) {
        board.insert(Herding::new(run.start())).queue(sim::start_at(u64::MAX, run, Pilot::Greedy));
    } else {
        board.insert(Herding::new(run.start())).queue(herding::begin_placing(run.start().clone()));
    }
    if !level.start().is_steered() {
        board.insert(DrawnAs(Character::Greedy));
    }
    // Last, so that the ghost can begin at the second that the board has come to.
    board.insert(Player { level, greedy, hinted, knows_the_idea: false });
}

fn steps_so_far(timeline: &Timeline) -> &[Direction] {
    &timeline.run().steps()[..timeline.now() as usize]
}

fn run_so_far(timeline: &Timeline) -> Run {
    let mut run = timeline.run().clone();
    run.truncate(timeline.now());
    run
}
