//! Whether one order of meals alone is the best.
//!
//! Any other order follows the best one for a while, and then eats another fish. So this follows the
//! best order, and asks the solver about each other fish that could be next.

use std::{
    collections::{HashSet, VecDeque},
    ops::ControlFlow::{self, Break, Continue},
};

use super::{Budget, placings};
use crate::{
    rules::{Direction, Position, Score, Searcher, Terrain},
    solver::Best,
};

/// `best` is proven.
pub fn is_unique(start: &Position, best: &Best, budget: &mut Budget) -> ControlFlow<(), bool> {
    if !start.is_steered() {
        return placings::is_unique(start, best.score, budget);
    }
    let Some(run) = best.run(start) else { return Break(()) };
    // With a rival, one order can be eaten with several timings.
    let mut on_course = vec![start.clone()];
    for meal in run.meals() {
        let known = run.position_at(meal.second());
        for position in std::mem::take(&mut on_course) {
            let next_meals = match position.rival {
                None => after_each_swim(&position, budget)?,
                Some(_) => after_any_steps(&position, best.score, budget)?,
            };
            for fed in next_meals {
                if on_course.contains(&fed) {
                    continue;
                }
                if fed == known || can_score(&fed, best.score, budget)? {
                    if fed.shark.cell != meal.cell() {
                        return Continue(false);
                    }
                    on_course.push(fed);
                }
            }
        }
    }
    Continue(true)
}

/// `fed` is the moment of a meal.
fn can_score(fed: &Position, goal: Score, budget: &mut Budget) -> ControlFlow<(), bool> {
    if !has_time(fed, goal) {
        return Continue(false);
    }
    let so_far = fed.shark.score();
    let is_enough = |rest: Score| so_far.followed_by(rest, so_far.seconds) >= goal;
    let rest = budget.settle(fed, |rest| is_enough(rest.score) || !is_enough(rest.bound()))?;
    Continue(is_enough(rest.score))
}

/// Each meal takes a second at least.
fn has_time(position: &Position, goal: Score) -> bool {
    position.shark.seconds + u64::from(goal.eaten - position.shark.eaten) <= goal.seconds
}

/// The moment of each meal that a lone shark could have next. It gains nothing by coming late.
fn after_each_swim(position: &Position, budget: &mut Budget) -> ControlFlow<(), Vec<Position>> {
    let Position { board, shark, .. } = position;
    let mut searcher = Searcher::default();
    let mut moments = Vec::new();
    for (goal, _) in board.fish().filter(|&(cell, _)| shark.food_in(board[cell]).is_some()) {
        budget.spend_on_search(position)?;
        let Some(path) = searcher.path_around_food(board, shark, goal) else { continue };
        let mut fed = position.clone();
        for step in path {
            fed.step(step).expect("a search finds only legal steps");
        }
        moments.push(fed);
    }
    Continue(moments)
}

/// The same with a rival, where dawdling can pay, as far as `goal` leaves time for it.
fn after_any_steps(
    position: &Position,
    goal: Score,
    budget: &mut Budget,
) -> ControlFlow<(), Vec<Position>> {
    let mut moments = Vec::new();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([position.clone()]);
    while let Some(hungry) = queue.pop_front() {
        budget.spend_on_search(position)?;
        if !has_time(&hungry, goal) || hungry.is_over() {
            continue;
        }
        for step in Direction::ALL {
            budget.spend_on_search(position)?;
            let mut next = hungry.clone();
            let Ok(meal) = next.step(step) else { continue };
            if !seen.insert(next.as_start()) {
                continue;
            }
            match meal {
                Some(_) => moments.push(next),
                None => queue.push_back(next),
            }
        }
    }
    Continue(moments)
}
