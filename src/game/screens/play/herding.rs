//! A shepherd level: the person places rocks, and then lets the greedy shark swim.
//!
//! It takes the same actions as steering does: a step moves a cursor, and a cell is for a rock.

use bevy::prelude::*;

use super::{Player, Remark, gliding::Gliding, steering::Steer};
use crate::{
    editor::History,
    game::{
        presentation::{Framing, ReframeMain},
        profile::HintedBoards,
        sim::{self, Pilot, Timeline},
    },
    rules::{Cell, Position, Run},
};

pub fn plugin(app: &mut App) {
    app.add_observer(arrange).add_observer(herd);
}

/// Places or lifts a rock, or lets the shark go.
#[derive(Event, Clone, Copy, Debug)]
pub enum Herd {
    AtCursor,
    /// Lets the shark swim, or skips to the end of its swim.
    Release,
}

/// The rocks that are placed on a shepherd level, with their undo history.
#[derive(Component, Debug)]
pub struct Herding {
    pub rocks: History<Vec<Cell>>,
    /// Once the keyboard has been used.
    pub cursor: Option<Cell>,
}

/// The shark has not been let go yet.
#[derive(Component, Debug)]
pub struct PlacingRock;

impl Herding {
    pub fn new(start: &Position) -> Self {
        Self { rocks: History::new(start.placed_rocks()), cursor: None }
    }
}

pub fn begin_placing(start: Position) -> impl EntityCommand<Out = ()> {
    move |mut board: EntityWorldMut| {
        board.insert(PlacingRock).remove::<Gliding>();
        sim::start_from(Run::new(start), Pilot::Greedy).apply(board);
    }
}

fn arrange(
    action: On<Steer>,
    board: Single<(Entity, &mut Player, &mut Herding, Has<PlacingRock>)>,
    hinted_boards: Res<HintedBoards>,
    mut commands: Commands,
) {
    let (board, mut player, mut herding, is_placing) = board.into_inner();
    commands.entity(board).remove::<Remark>();
    let start = player.level.start().clone();
    match *action {
        Steer::Step(way) => {
            let here = herding.cursor.unwrap_or(start.shark.cell);
            let next = start.board.extent().neighbour(here, way).unwrap_or(here);
            herding.cursor = Some(next);
            commands.trigger(ReframeMain(Framing::Reveal(next)));
            return;
        }
        Steer::SwimTo(cell) => match toggled(herding.rocks.present(), cell, &start) {
            Some(rocks) => herding.rocks.step(|placed| *placed = rocks),
            None => {
                commands.entity(board).insert(Remark::NoRoomForARock);
                return;
            }
        },
        // After a swim, the first thing to take back is the swim.
        Steer::Undo if is_placing => herding.rocks.undo(),
        Steer::Undo | Steer::Review { .. } => {}
        Steer::Redo => herding.rocks.redo(),
        Steer::Restart => herding.rocks.step(Vec::clear),
    }
    player.hinted |= hinted_boards.contains(&start);
    if let Ok(start) = start.with_rocks(herding.rocks.present()) {
        commands.entity(board).queue(begin_placing(start));
    }
}

/// With none to spare, the oldest rock moves.
fn toggled(placed: &[Cell], cell: Cell, start: &Position) -> Option<Vec<Cell>> {
    let mut rocks = placed.to_vec();
    if placed.contains(&cell) {
        rocks.retain(|&rock| rock != cell);
    } else {
        if rocks.len() == usize::from(start.shepherd) {
            rocks.remove(0);
        }
        rocks.push(cell);
    }
    start.with_rocks(&rocks).is_ok().then_some(rocks)
}

fn herd(
    action: On<Herd>,
    board: Single<(Entity, &Herding, &Timeline, Has<PlacingRock>)>,
    mut commands: Commands,
) {
    let (board, herding, timeline, is_placing) = *board;
    match *action {
        Herd::AtCursor => {
            if let Some(cell) = herding.cursor {
                commands.trigger(Steer::SwimTo(cell));
            }
        }
        Herd::Release if is_placing => {
            commands.entity(board).remove::<(PlacingRock, Remark)>().insert(Gliding::CALM);
        }
        Herd::Release => {
            commands.entity(board).queue(sim::go_to(timeline.run().seconds()));
        }
    }
}
