//! The player's moves, and taking them back.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Player, Try};
use crate::{
    game::{
        phase::Phase,
        sim::{self, Over, Pilot, Seas, Timeline},
        stage::{Bumped, STEP},
    },
    rules::{Blocked, Cell, Direction, Sea, Searcher},
};

pub fn plugin(app: &mut App) {
    app.add_observer(end_glide)
        .add_observer(swim)
        .add_observer(rewind)
        .add_systems(Update, glide.in_set(Phase::Drive));
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Steer {
    Step(Direction),
    SwimTo(Cell),
    Undo,
    Redo,
    Restart,
    Seek(u64),
}

/// A [`Steer`], once any swim in progress has been finished.
#[derive(Event)]
struct Settled(Steer);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked(Blocked),
    NoWay(Cell),
}

#[derive(Component, Debug, Default)]
pub struct Steering {
    /// Why the last move did nothing.
    pub refusal: Option<Refusal>,
    /// Runs that a restart ended. Undo reaches them from second 0.
    earlier: Vec<Try>,
    /// Runs that were begun by a restart that has been undone.
    later: Vec<Try>,
}

impl Steering {
    pub fn can_undo(&self, timeline: &Timeline) -> bool {
        timeline.now() > 0 || !self.earlier.is_empty()
    }

    pub fn can_redo(&self, timeline: &Timeline) -> bool {
        timeline.now() < timeline.run().seconds() || !self.later.is_empty()
    }
}

/// A click's swim is under way. Its steps are the timeline's future.
#[derive(Component, Debug, Default)]
pub struct Gliding {
    saved: f32,
}

/// New input never waits for the picture.
fn end_glide(
    steer: On<Steer>,
    board: Single<(Entity, &mut Steering, Has<Gliding>)>,
    mut commands: Commands,
) {
    let (board, mut steering, is_gliding) = board.into_inner();
    steering.refusal = None;
    if is_gliding {
        commands.entity(board).remove::<Gliding>().queue(sim::seek(u64::MAX));
    }
    commands.trigger(Settled(*steer));
}

/// The moves that make a new future.
fn swim(
    action: On<Settled>,
    board: Single<(Entity, &mut Steering, &mut Timeline), Without<Over>>,
    seas: Seas,
    mut bumps: MessageWriter<Bumped>,
    mut commands: Commands,
) {
    let (board, mut steering, mut timeline) = board.into_inner();
    let (Some(sea), Some(mut shark)) = (seas.sea(board), seas.shark(board)) else { return };
    let path = match action.0 {
        Steer::Step(way) => {
            if let Err(blocked) = shark.swim(&sea, way) {
                steering.refusal = Some(Refusal::Blocked(blocked));
                bumps.write(Bumped { board, way });
                return;
            }
            vec![way]
        }
        Steer::SwimTo(cell) if cell != shark.cell && sea.extent().contains(cell) => {
            let Some(path) = Searcher::default().path_to(&sea, &shark, cell) else {
                steering.refusal = Some(Refusal::NoWay(cell));
                return;
            };
            commands.entity(board).insert(Gliding::default());
            path
        }
        _ => return,
    };
    timeline.plan(&path);
    steering.later.clear();
    commands.entity(board).queue(sim::go_to(timeline.now() + 1));
}

/// The moves along the timeline, and from one run to another.
fn rewind(
    action: On<Settled>,
    board: Single<(Entity, &mut Player, &mut Steering, &mut Timeline)>,
    mut commands: Commands,
) {
    let (board, mut player, mut steering, mut timeline) = board.into_inner();
    let now = timeline.now();
    let present = |timeline: &Timeline| Try { run: timeline.run().clone(), hinted: player.hinted };
    let (other, second) = match action.0 {
        Steer::Undo if now > 0 => (None, now - 1),
        Steer::Redo if now < timeline.run().seconds() => (None, now + 1),
        Steer::Seek(second) => (None, second),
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
            (Some(Try::fresh(&player.level)), 0)
        }
        _ => return,
    };
    if let Some(Try { run, hinted }) = other {
        player.hinted = hinted;
        commands.entity(board).queue(sim::start_from(run, Pilot::Script));
    }
    commands.entity(board).queue(sim::go_to(second));
}

fn glide(
    board: Single<(Entity, &Timeline, &mut Gliding)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (board, timeline, mut gliding) = board.into_inner();
    let left = timeline.run().seconds() - timeline.now();
    // A long swim starts fast, so that none takes more than a few seconds.
    gliding.saved += time.delta_secs() / STEP * (left as f32 / 12.0).max(1.0);
    let due = (gliding.saved as u64).min(left);
    gliding.saved = gliding.saved.fract();
    if due > 0 {
        commands.entity(board).queue(sim::go_to(timeline.now() + due));
    }
    if due == left {
        commands.entity(board).remove::<Gliding>();
    }
    redraw.write(RequestRedraw);
}
