//! The best rocks for a shepherd.
//!
//! A rock that the shark would not have swum through changes nothing. So the search follows the
//! greedy shark, and at each cell of its way asks what happens if that is the first to be blocked.

use super::{KeepGoing, SearchProgress};
use crate::rules::{Cell, Content, Grid, Position, Run, Score, Searcher, Shark};

struct ShepherdSearch<'a> {
    start: &'a Position,
    searcher: Searcher,
    /// The empty water that the shark has not swum through on its way here.
    is_free: Grid<bool>,
}

/// One more rock in each round, so that of equal placings the one with the fewest is kept.
pub fn search(start: &Position, progress: &mut SearchProgress) -> KeepGoing {
    let is_free = Grid::from_fn(start.board.extent(), |cell| start.is_empty_water(cell));
    let mut shepherd = ShepherdSearch { start, searcher: Searcher::default(), is_free };
    for rocks in 1..=start.shepherd {
        // Adding to the best so far is quick, which matters where the round will not be finished.
        if !progress.best.rocks.is_empty()
            && let Ok(position) = start.with_rocks(&progress.best.rocks)
        {
            shepherd.follow(position, 1, progress)?;
        }
        shepherd.follow(start.clone(), rocks, progress)?;
    }
    progress.conclude(Score::default())
}

impl ShepherdSearch<'_> {
    /// Tries every use of up to `spare` more rocks, from the start or from just after a meal.
    fn follow(
        &mut self,
        mut position: Position,
        spare: u8,
        progress: &mut SearchProgress,
    ) -> KeepGoing {
        let mut swum = Vec::new();
        while upper_bound(&position.shark, progress.best.most_eaten) > progress.best.score {
            let hunt = self.searcher.hunt(&position.board, &position.shark);
            progress.spend(300 + 25 * hunt.area())?;
            let Some(prey) = hunt.prey else {
                self.offer(&position, progress);
                break;
            };
            for cell in position.shark.cell.along(&prey.path).filter(|_| spare > 0) {
                if self.is_free[cell] {
                    self.is_free[cell] = false;
                    swum.push(cell);
                    progress.spend(position.board.extent().area() / 16)?;
                    self.follow(with_rock(&position, cell), spare - 1, progress)?;
                }
            }
            for step in prey.path {
                position.step(step).expect("a search finds only legal steps");
            }
        }
        for cell in swum {
            self.is_free[cell] = true;
        }
        KeepGoing::Continue(())
    }

    fn offer(&self, end: &Position, progress: &mut SearchProgress) {
        let score = end.shark.score();
        if score > progress.best.score
            && let Ok(start) = self.start.with_rocks(&end.placed_rocks())
        {
            progress.best.offer(&Run::greedy(start));
        }
    }
}

/// Were the shark to eat all that it might, at a second a meal.
fn upper_bound(shark: &Shark, most_eaten: u32) -> Score {
    Score { eaten: most_eaten, seconds: shark.seconds + u64::from(most_eaten - shark.eaten) }
}

fn with_rock(position: &Position, cell: Cell) -> Position {
    let mut position = position.clone();
    position.board[cell] = Content::PlacedRock;
    position
}
