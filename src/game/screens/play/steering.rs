//! The player's moves, and taking them back.

use bevy::prelude::*;

use super::{Player, Remark, gliding::Gliding};
use crate::{
    game::{
        presentation::Bumped,
        profile::HintedBoards,
        sim::{self, BoardReader, Pilot, RunOver, Timeline},
    },
    rules::{Cell, Direction, Run, Searcher, Shark, Terrain},
};

pub fn plugin(app: &mut App) {
    app.add_observer(end_glide).add_observer(swim).add_observer(rewind);
}

/// A move of the player, or a step through the moves made so far.
#[derive(Event, Clone, Copy, Debug)]
pub enum Steer {
    Step(Direction),
    SwimTo(Cell),
    Undo,
    Redo,
    Restart,
    /// Back to that second, from which the step that was taken lost fish or time.
    Review {
        second: u64,
        lost_fish: bool,
    },
}

/// A [`Steer`], once any swim in progress has been finished.
#[derive(Event)]
struct Settled(Steer);

/// The player's history, for undo and redo.
#[derive(Component, Debug, Default)]
pub struct Steering {
    /// Runs that a restart ended. Undo reaches them from second 0.
    earlier: Vec<Run>,
    /// Runs that were begun by a restart that has been undone.
    later: Vec<Run>,
}

impl Steering {
    pub fn can_undo(&self, timeline: &Timeline) -> bool {
        timeline.now() > 0 || !self.earlier.is_empty()
    }

    pub fn can_redo(&self, timeline: &Timeline) -> bool {
        timeline.now() < timeline.run().seconds() || !self.later.is_empty()
    }
}

/// New input never waits for the picture.
fn end_glide(
    steer: On<Steer>,
    board: Single<(Entity, Has<Gliding>), With<Steering>>,
    mut commands: Commands,
) {
    let (board, is_gliding) = *board;
    commands.entity(board).remove::<Remark>();
    if is_gliding {
        commands.entity(board).remove::<Gliding>().queue(sim::seek(u64::MAX));
    }
    commands.trigger(Settled(*steer));
}

/// What a click there swims: a shortest way, and of those one that eats nothing else if there is one.
pub fn way_to(terrain: &impl Terrain, shark: &Shark, goal: Cell) -> Option<Vec<Direction>> {
    let mut searcher = Searcher::default();
    let shortest = searcher.path_to(terrain, shark, goal)?;
    let clean = searcher.path_around_food(terrain, shark, goal);
    Some(clean.filter(|clean| clean.len() == shortest.len()).unwrap_or(shortest))
}

/// The moves that make a new future.
fn swim(
    action: On<Settled>,
    board: Single<(Entity, &mut Player, &mut Steering, &mut Timeline), Without<RunOver>>,
    (reader, hinted_boards): (BoardReader, Res<HintedBoards>),
    mut bumps: MessageWriter<Bumped>,
    mut commands: Commands,
) {
    let (board, mut player, mut steering, mut timeline) = board.into_inner();
    let (Some(terrain), Some(mut shark)) = (reader.terrain(board), reader.shark(board)) else {
        return;
    };
    let path = match action.0 {
        Steer::Step(way) => {
            if let Err(blocked) = shark.swim(&terrain, way) {
                commands.entity(board).insert(Remark::Blocked(blocked));
                bumps.write(Bumped { board, way });
                return;
            }
            vec![way]
        }
        Steer::SwimTo(cell) if cell != shark.cell && terrain.extent().contains(cell) => {
            let Some(path) = way_to(&terrain, &shark, cell) else {
                commands.entity(board).insert(Remark::NoWay);
                return;
            };
            commands.entity(board).insert(Gliding::BRISK);
            path
        }
        _ => return,
    };
    player.hinted |= hinted_boards.contains(player.level.start());
    timeline.plan(&path);
    steering.later.clear();
    commands.entity(board).queue(sim::go_to(timeline.now() + 1));
}

/// The moves along the timeline, and from one run to another.
fn rewind(
    action: On<Settled>,
    board: Single<(Entity, &mut Player, &mut Steering, &mut Timeline)>,
    hinted_boards: Res<HintedBoards>,
    mut commands: Commands,
) {
    let (board, mut player, mut steering, mut timeline) = board.into_inner();
    let now = timeline.now();
    let present = |timeline: &Timeline| timeline.run().clone();
    let (other, second) = match action.0 {
        Steer::Undo if now > 0 => (None, now - 1),
        Steer::Redo if now < timeline.run().seconds() => (None, now + 1),
        Steer::Review { second, lost_fish }
            if let Some(&step) = timeline.run().steps().get(second as usize) =>
        {
            commands.entity(board).insert(Remark::Slip { step, lost_fish });
            (None, second)
        }
        Steer::Undo => {
            let Some(earlier) = steering.earlier.pop() else { return };
            steering.later.push(present(&timeline));
            (Some(earlier), u64::MAX)
        }
        Steer::Redo => {
            let Some(later) = steering.later.pop() else { return };
            steering.earlier.push(present(&timeline));
            (Some(later), 0)
        }
        Steer::Restart if now > 0 => {
            timeline.plan(&[]);
            steering.earlier.push(present(&timeline));
            steering.later.clear();
            player.hinted |= hinted_boards.contains(player.level.start());
            (Some(Run::new(player.level.start().clone())), 0)
        }
        _ => return,
    };
    if let Some(run) = other {
        commands.entity(board).queue(sim::start_from(run, Pilot::Script));
    }
    commands.entity(board).queue(sim::go_to(second));
}
