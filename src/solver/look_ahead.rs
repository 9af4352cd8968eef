//! A player who thinks a few meals ahead, and imagines a greedy finish from there.

use std::ops::ControlFlow::{self, Continue};

use super::KeepGoing;
use crate::rules::{Cell, Direction, Position, Run, Score, Searcher, Terrain, greedy_end};

#[cfg(test)]
pub fn look_ahead(start: &Position, meals: usize) -> Run {
    let run = look_ahead_while(start, meals, |_| Continue(()));
    run.continue_value().expect("nothing tells it to stop")
}

/// The run of a player who, at each meal, tries every sequence of `meals` next fish, imagines a
/// greedy finish after each, and goes for the first fish of the best. It swims by a shortest way,
/// round other food where there is such a way.
///
/// It never does worse than the greedy shark, which it is for 0 meals and where nobody steers.
/// It tells `spend` of its work, and stops when that says so.
pub(super) fn look_ahead_while(
    start: &Position,
    meals: usize,
    spend: impl FnMut(usize) -> KeepGoing,
) -> ControlFlow<(), Run> {
    let start = start.as_start();
    if meals == 0 || !start.is_steered() {
        return Continue(Run::greedy(start));
    }
    let mut player = LookAhead { searcher: Searcher::default(), spend };
    let mut now = Variation { position: start.clone(), steps: Vec::new(), score: Score::default() };
    while let Some((_, next)) = player.best_swim(&now, meals)? {
        now = next;
    }
    Continue(Run::replay(start, &now.steps).expect("each step was just taken"))
}

/// Steps from the start, and what they lead to.
#[derive(Clone)]
struct Variation {
    position: Position,
    steps: Vec<Direction>,
    score: Score,
}

struct LookAhead<Spend> {
    searcher: Searcher,
    spend: Spend,
}

impl<Spend: FnMut(usize) -> KeepGoing> LookAhead<Spend> {
    /// The line after the best next swim, and the score imagined for it. Of equals, the greedy
    /// shark's swim wins. `None` once the run is over.
    fn best_swim(
        &mut self,
        now: &Variation,
        meals: usize,
    ) -> ControlFlow<(), Option<(Score, Variation)>> {
        let Some(greedy) = self.swim_greedily(now)? else { return Continue(None) };
        let mut best = (self.imagine(&greedy, meals - 1)?, greedy.clone());
        let Position { board, shark, .. } = &now.position;
        for (goal, _) in board.fish().filter(|&(cell, _)| shark.food_in(board[cell]).is_some()) {
            let next = self.swim_to(now, goal)?;
            if next.steps != now.steps && next.steps != greedy.steps {
                let score = self.imagine(&next, meals - 1)?;
                if score > best.0 {
                    best = (score, next);
                }
            }
        }
        Continue(Some(best))
    }

    /// The best final score of `meals` chosen fish and then a greedy finish.
    fn imagine(&mut self, line: &Variation, meals: usize) -> ControlFlow<(), Score> {
        if meals > 0 {
            return Continue(self.best_swim(line, meals)?.map_or(line.score, |(score, _)| score));
        }
        let end = greedy_end(&line.position);
        let more = (end.eaten - line.score.eaten) as usize;
        let sharks = 1 + usize::from(line.position.rival.is_some());
        (self.spend)(sharks * (3 * search_work(&line.position) + 500 * more))?;
        Continue(match more {
            0 => line.score,
            _ => end.score(),
        })
    }

    /// Up to the greedy shark's next meal, or to the end. `None` if the run is over already.
    fn swim_greedily(&mut self, now: &Variation) -> ControlFlow<(), Option<Variation>> {
        let mut line = now.clone();
        while line.score == now.score {
            (self.spend)(search_work(&line.position))?;
            let hunt = self.searcher.hunt(&line.position.board, &line.position.shark);
            let Some(prey) = hunt.prey else { break };
            // A rival's meal can change the shark's mind in any second.
            let steps = if line.position.rival.is_some() { 1 } else { prey.path.len() };
            self.follow(&mut line, &prey.path[..steps], prey.cell())?;
        }
        Continue((line.steps.len() > now.steps.len()).then_some(line))
    }

    /// Until the fish at `goal` is gone, or out of reach.
    fn swim_to(&mut self, now: &Variation, goal: Cell) -> ControlFlow<(), Variation> {
        let mut line = now.clone();
        while line.position.board[goal].fish().is_some() {
            (self.spend)(search_work(&line.position))?;
            let Position { board, shark, .. } = &line.position;
            let around = self.searcher.path_around_food(board, shark, goal);
            let Some(path) = around.or_else(|| self.searcher.path_to(board, shark, goal)) else {
                break;
            };
            self.follow(&mut line, &path, goal)?;
        }
        Continue(line)
    }

    /// Stops at a meal, which may shut the way on, and when the rival has taken `goal`.
    fn follow(&mut self, line: &mut Variation, path: &[Direction], goal: Cell) -> KeepGoing {
        for &step in path {
            if line.position.rival.is_some() {
                (self.spend)(search_work(&line.position))?;
            }
            let meal = line.position.step(step).expect("a search finds only legal steps");
            line.steps.push(step);
            if let Some(meal) = meal {
                line.score = Score { eaten: meal.shark.eaten, seconds: meal.second() };
            }
            if meal.is_some() || line.position.board[goal].fish().is_none() {
                break;
            }
        }
        Continue(())
    }
}

/// What one search of the whole board costs.
pub(super) fn search_work(position: &Position) -> usize {
    300 + 25 * position.board.extent().area()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        oracle,
        samples::{SampleKind, drawn},
    };

    #[test]
    fn it_makes_a_whole_run_between_the_greedy_one_and_the_best() {
        for kind in SampleKind::STEERED {
            let mut gains = 0;
            for start in kind.samples(5, 8).take(100) {
                let greedy = Run::greedy(start.clone());
                assert_eq!(look_ahead(&start, 0), greedy);
                let (eaten, seconds) = oracle::best(&start);
                for meals in 1..=2 {
                    let run = look_ahead(&start, meals);
                    assert!(run.end().is_over(), "{start:?}");
                    assert!(greedy.score() <= run.score(), "{start:?}");
                    assert!(run.score() <= Score { eaten, seconds }, "{start:?}");
                    gains += usize::from(run.score() > greedy.score());
                }
            }
            assert!(gains > 0, "{kind:?} tests little");
        }
    }

    #[test]
    fn it_swims_round_a_fish_so_as_not_to_grow() {
        let start = drawn(&["S11.b1", "....##"]);
        assert_eq!([0, 1].map(|meals| look_ahead(&start, meals).score().eaten), [2, 3]);
    }
}
