//! The pathfinding system. At the start of each turn it runs the prioritized breadth-first search
//! from the shark, over the live tile and fish entities: nearest, then topmost, then leftmost.
//!
//! The search itself is a plain function, in `rules/search.rs`. This system attaches its result to
//! the board, where `turn.rs` follows it and the screen shows it.

use bevy::prelude::*;

use super::{Seas, Timeline};
use crate::rules::{Ending, Hunt, Method, Searcher, Trace, Tracer};

/// The search from where the board's shark is now. Any change to the board takes it away.
#[derive(Component, Debug, Deref)]
pub struct Search(pub Hunt);

/// That search's operations, where the board has a method.
#[derive(Component, Debug, Deref)]
pub struct Traced(pub Trace);

/// The rival's search, if there is one. It is made afresh along with the shark's.
#[derive(Component, Debug, Deref)]
pub struct RivalSearch(pub Hunt);

/// The board's shark can reach no food.
#[derive(Component, Debug, Deref)]
pub struct Over(pub Ending);

/// Searches on each board whose last search is out of date.
pub fn find_prey(
    boards: Query<(Entity, &Timeline), Without<Search>>,
    seas: Seas,
    (mut searcher, mut tracer): (Local<Searcher>, Local<Tracer>),
    mut commands: Commands,
) {
    for (board, timeline) in boards {
        let (Some(sea), Some(shark)) = (seas.sea(board), seas.shark(board)) else { continue };
        let rival = seas.rival(board);
        let mut board = commands.entity(board);
        let hunt = if let Some(method) = timeline.method() {
            // On the way to a fish nobody is shown the search, so it is neither kept nor counted.
            let (method, room) = match method {
                _ if timeline.is_between_swims() => (method, Trace::MOST_OPERATIONS),
                Method::MarkOnPop => (Method::Rings, 0),
                _ => (method, 0),
            };
            let (hunt, trace) = tracer.search(method, &sea, &shark, room);
            board.insert(Traced(trace));
            hunt
        } else {
            board.remove::<Traced>();
            searcher.hunt(&sea, &shark)
        };
        match hunt.prey {
            Some(_) => board.remove::<Over>(),
            None => board.insert(Over(Ending::of(&sea, &shark, rival))),
        };
        board.insert(Search(hunt));
        match rival {
            Some(rival) => board.insert(RivalSearch(searcher.hunt(&sea, &rival))),
            None => board.remove::<RivalSearch>(),
        };
    }
}
