//! The player's moves, and taking them back.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Player, steps_so_far};
use crate::{
    game::{
        Phase,
        modes::playback::STEP,
        sim::{self, Over, Pilot, Seas, Timeline},
    },
    rules::{Blocked, Cell, Direction, Run, Sea, Searcher},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Bumped>()
        .add_observer(end_glide)
        .add_observer(steer)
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

#[derive(Message, Clone, Copy, Debug)]
pub struct Bumped {
    pub board: Entity,
    pub way: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked(Blocked),
    NoWay(Cell),
}

#[derive(Component, Debug, Default)]
pub struct Steering {
    /// Why the last move did nothing.
    pub refusal: Option<Refusal>,
    /// Runs that a restart ended, each with whether it was hinted. Undo reaches them from second 0.
    earlier: Vec<(Run, bool)>,
    /// Runs that were begun by a restart that has been undone.
    later: Vec<(Run, bool)>,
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
    board: Single<(Entity, Has<Gliding>), With<Player>>,
    mut commands: Commands,
) {
    if let (board, true) = *board {
        commands.entity(board).remove::<Gliding>().queue(sim::seek(u64::MAX));
    }
    commands.trigger(Settled(*steer));
}

fn steer(
    action: On<Settled>,
    board: Single<(Entity, &mut Player, &mut Steering, &mut Timeline, Has<Over>)>,
    seas: Seas,
    mut bumps: MessageWriter<Bumped>,
    mut commands: Commands,
) {
    let (id, mut player, mut steering, mut timeline, is_over) = board.into_inner();
    let (Some(sea), Some(mut shark)) = (seas.sea(id), seas.shark(id)) else { return };
    let (mut board, now) = (commands.entity(id), timeline.now());
    let present = |timeline: &Timeline| (timeline.run().clone(), player.hinted);
    steering.refusal = None;
    let (other_run, second) = match action.0 {
        Steer::Step(_) | Steer::SwimTo(_) if is_over => return,
        Steer::Step(way) => {
            if let Err(blocked) = shark.swim(&sea, way) {
                steering.refusal = Some(Refusal::Blocked(blocked));
                bumps.write(Bumped { board: id, way });
                return;
            }
            timeline.plan(&[way]);
            steering.later.clear();
            (None, now + 1)
        }
        Steer::SwimTo(cell) if cell == shark.cell || !sea.extent().contains(cell) => return,
        Steer::SwimTo(cell) => {
            let Some(path) = Searcher::default().path_to(&sea, &shark, cell) else {
                steering.refusal = Some(Refusal::NoWay(cell));
                return;
            };
            timeline.plan(&path);
            steering.later.clear();
            board.insert(Gliding::default());
            (None, now + 1)
        }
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
        Steer::Restart if steps_so_far(&timeline).is_empty() => return,
        Steer::Restart => {
            timeline.plan(&[]);
            steering.earlier.push(present(&timeline));
            steering.later.clear();
            (Some((Run::new(player.level.start().clone()), false)), 0)
        }
    };
    if let Some((run, hinted)) = other_run {
        player.hinted = hinted;
        board.queue(sim::start_from(run, Pilot::Script));
    }
    board.queue(sim::go_to(second));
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
