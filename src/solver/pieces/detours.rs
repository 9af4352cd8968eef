//! Better routes by trial: after some meal go for another fish, and let the greedy shark finish.
//! It proves nothing, and needs no more memory than a run.

use oorandom::Rand32;

use super::{
    KeepGoing, SearchProgress,
    reach::{self, FAR},
};
use crate::{
    rules::{Cell, Position, Run, Searcher, Terrain},
    solver::Best,
};

/// A detour goes to one of this many nearest fish.
const CHOICES: usize = 8;

/// Improves a run by trying random changes to it.
pub struct Detours {
    run: Run,
    random: Rand32,
    searcher: Searcher,
}

impl Detours {
    pub fn new(start: &Position, best: &Best) -> Self {
        let run = best.run(start).expect("the best route is legal");
        Self { run, random: Rand32::new(0), searcher: Searcher::default() }
    }

    pub fn try_some(&mut self, tries: usize, progress: &mut SearchProgress) -> KeepGoing {
        for _ in 0..tries {
            let tried = self.detour();
            let sharks = 1 + usize::from(tried.start().rival.is_some());
            let work = sharks * (4 * reach::work(&tried.start().board) + 200 * tried.steps().len());
            if tried.score() >= self.run.score() {
                progress.best.offer(&tried);
                self.run = tried;
            }
            progress.spend(work)?;
        }
        KeepGoing::Continue(())
    }

    fn detour(&mut self) -> Run {
        let mut run = self.run.clone();
        let meals_kept = self.below(run.meals().len().max(1));
        run.truncate(run.meals()[..meals_kept].last().map_or(0, |meal| meal.second()));
        let Position { board, shark, .. } = &run.end();
        let distances = reach::distances(board, shark);
        let is_in_reach = |&cell: &Cell| distances[cell] != FAR;
        let fish = board.fish().map(|(cell, _)| cell).filter(is_in_reach);
        let mut food: Vec<Cell> =
            fish.filter(|&cell| shark.food_in(board[cell]).is_some()).collect();
        food.sort_by_key(|&cell| distances[cell]);
        if !food.is_empty() {
            let goal = food[self.below(food.len().min(CHOICES))];
            let path = self.searcher.path_around_food(board, shark, goal).unwrap_or_default();
            let _the_rival_may_end_it = run.extend(&path);
        }
        run.finish_greedily(|_| ());
        run
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.rand_range(0..end as u32) as usize
    }
}
