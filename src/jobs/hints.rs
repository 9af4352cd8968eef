//! The request for a hint.

use serde::{Deserialize, Serialize};

use super::{BestSoFar, Host, Task, routes::HINT_WORK};
use crate::{
    rules::{Cell, Direction, Run, Score},
    solver::{self, Best},
};

/// Finds the best next move of a run.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindHint {
    /// The steps so far. On a shepherd level only its start counts, with the rocks placed so far.
    pub run: Run,
    /// What is known of the level.
    pub known: Option<BestSoFar>,
}

/// The best next move, and the score that it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub tip: Tip,
    /// What the whole run can still come to.
    pub finish: Score,
    pub is_proven: bool,
}

/// What a hint tells the player to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
    /// To the next meal only.
    Swim { from: Cell, path: Vec<Direction>, fish: Cell },
    /// Whatever the shark does, it eats no more.
    NoMoreMeals,
    /// One rock of the best placing.
    Place(Cell),
    /// A rock that is not of the best placing, where none is to spare or none is missing.
    Lift(Cell),
    /// The rocks are as good as they can be.
    Release,
}

impl Task for FindHint {
    type Reply = Hint;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Hint) + Sync)) {
        emit(self.find(|| host.is_wanted()));
    }
}

impl FindHint {
    fn find(&self, wanted: impl Fn() -> bool) -> Hint {
        if self.run.start().is_steered() { self.next_swim(wanted) } else { self.next_rock(wanted) }
    }

    fn next_swim(&self, wanted: impl Fn() -> bool) -> Hint {
        let Self { run, known } = self;
        let best = known.as_ref().map(|known| &known.best);
        let on_course = best.and_then(|best| best.steps.strip_prefix(run.steps()));
        let finish = |rest: &Best| run.score().followed_by(rest.score, run.seconds());
        let is_unbeatable = |rest: &Best| best.is_some_and(|best| finish(rest) >= best.bound());
        let should_continue =
            |rest: &Best, done| !is_unbeatable(rest) && done < HINT_WORK && wanted();
        let here = run.end().as_start();
        let rest = solver::fastest(&here, on_course.unwrap_or_default(), should_continue);
        let next_meal = rest.run(&here).and_then(|onward| onward.meals().first().copied());
        let tip = next_meal.map_or(Tip::NoMoreMeals, |meal| Tip::Swim {
            from: here.shark.cell,
            path: rest.steps[..meal.second() as usize].to_vec(),
            fish: meal.cell(),
        });
        Hint { tip, finish: finish(&rest), is_proven: rest.is_proven() || is_unbeatable(&rest) }
    }

    fn next_rock(&self, wanted: impl Fn() -> bool) -> Hint {
        let start = self.run.start();
        let mut best = match &self.known {
            Some(BestSoFar { best, is_final: true }) => best.clone(),
            _ => solver::fastest(start, &[], |_: &Best, done| done < HINT_WORK && wanted()),
        };
        let own = Run::greedy(start.clone());
        best.offer(&own);
        let placed = start.placed_rocks();
        let missing = best.rocks.iter().find(|rock| !placed.contains(rock));
        let stray = placed.iter().find(|rock| !best.rocks.contains(rock));
        let tip = match (missing, stray) {
            _ if own.score() == best.score => Tip::Release,
            (Some(&rock), _) if placed.len() < start.shepherd.into() => Tip::Place(rock),
            (_, Some(&rock)) => Tip::Lift(rock),
            (_, None) => Tip::Release,
        };
        Hint { tip, finish: best.score, is_proven: best.is_proven() }
    }
}

#[cfg(test)]
mod tests {
    use oorandom::Rand32;

    use super::*;
    use crate::rules::{
        oracle,
        samples::{SampleKind, wandering},
    };

    fn hint(run: &Run) -> Hint {
        FindHint { run: run.clone(), known: None }.find(|| true)
    }

    #[test]
    fn following_hints_ends_with_the_best_that_was_left() {
        let mut random = Rand32::new(1);
        for start in SampleKind::STEERED.into_iter().flat_map(|kind| kind.samples(4, 6).take(40)) {
            let mut run = wandering(&start, 3, &mut random);
            run.truncate(2);
            let (eaten, seconds) = oracle::best(&run.end());
            let promised = run.score().followed_by(Score { eaten, seconds }, run.seconds());
            while let Hint { tip: Tip::Swim { path, fish, .. }, finish, is_proven } = hint(&run) {
                assert!(is_proven && finish == promised, "{start:?}");
                run.extend(&path).unwrap();
                assert_eq!(run.meals().last().unwrap().cell(), fish);
            }
            assert_eq!(run.score(), promised, "{start:?}");
        }
    }

    #[test]
    fn following_hints_mends_a_shepherds_rocks() {
        for start in SampleKind::Shepherd.samples(5, 7).take(80) {
            let water = start.board.extent().cells().filter(|&cell| start.is_empty_water(cell));
            let mut rocks: Vec<Cell> = water.take(start.shepherd.into()).collect();
            for _ in 0..6 {
                match hint(&Run::new(start.with_rocks(&rocks).unwrap())).tip {
                    Tip::Place(cell) => rocks.push(cell),
                    Tip::Lift(cell) => rocks.retain(|&rock| rock != cell),
                    tip => assert_eq!(tip, Tip::Release),
                }
            }
            let score = Run::greedy(start.with_rocks(&rocks).unwrap()).score();
            assert_eq!((score.eaten, score.seconds), oracle::best(&start), "{start:?}");
        }
    }
}
