//! The pathfinding system. At the start of each turn it runs the prioritized breadth-first search
//! from the shark, over the live tile and fish entities: nearest, then topmost, then leftmost.
//!
//! The search itself is a plain function, in `rules/search.rs`. This system attaches its result to
//! the board, where `turn.rs` follows it and the screen shows it.

use bevy::prelude::*;

use super::{BoardReader, Timeline};
use crate::rules::{Ending, Hunt, Method, Searcher, Trace, Tracer};

/// The search from where the board's shark is now. Any change to the board takes it away.
#[derive(Component, Debug, Deref)]
pub struct NextHunt(pub Hunt);

/// That search's operations, where the board has a method.
#[derive(Component, Debug, Deref)]
pub struct SearchTrace(pub Trace);

/// The rival's search, if there is one. It is made afresh along with the shark's.
#[derive(Component, Debug, Deref)]
pub struct RivalsHunt(pub Hunt);

/// The board's shark can reach no food.
#[derive(Component, Debug, Deref)]
pub struct RunOver(pub Ending);

/// Searches on each board whose last search is out of date.
pub fn find_prey(
    boards: Query<(Entity, &Timeline), Without<NextHunt>>,
    reader: BoardReader,
    (mut searcher, mut tracer): (Local<Searcher>, Local<Tracer>),
    mut commands: Commands,
) {
    for (board, timeline) in boards {
        let (Some(terrain), Some(shark)) = (reader.terrain(board), reader.shark(board)) else {
            continue;
        };
        let rival = reader.rival(board);
        let mut board = commands.entity(board);
        let hunt = match timeline.method() {
            None => {
                board.remove::<SearchTrace>();
                searcher.hunt(&terrain, &shark)
            }
            // On the way to a fish, a stack that searched again would change its mind.
            Some(Method::Stack) if !timeline.is_between_swims() => {
                Hunt::along(shark.cell, timeline.steps_to_the_next_meal())
            }
            Some(method) => {
                // On the way nobody is shown the search, so it is neither kept nor counted.
                let (method, room) = match method {
                    _ if timeline.is_between_swims() => (method, Trace::MOST_OPERATIONS),
                    Method::MarkOnPop => (Method::Rings, 0),
                    _ => (method, 0),
                };
                let (hunt, trace) = tracer.search(method, &terrain, &shark, room);
                board.insert(SearchTrace(trace));
                hunt
            }
        };
        match hunt.prey {
            Some(_) => board.remove::<RunOver>(),
            None => board.insert(RunOver(Ending::of(&terrain, &shark, rival))),
        };
        board.insert(NextHunt(hunt));
        match rival {
            Some(rival) => board.insert(RivalsHunt(searcher.hunt(&terrain, &rival))),
            None => board.remove::<RivalsHunt>(),
        };
    }
}
