//! A shepherd's placings, built up a rock at a time. Only a rock in the greedy shark's way changes
//! anything, so no other is tried.

use std::{
    collections::BTreeSet,
    ops::ControlFlow::{self, Continue},
};

use super::Budget;
use crate::rules::{Cell, Position, Run, Score};

type Placing = BTreeSet<Cell>;

/// The score of a shepherd who adds the best single rock for as long as that gains something, and
/// who is lucky where several are equally good.
pub fn rock_by_rock(start: &Position, budget: &mut Budget) -> ControlFlow<(), Score> {
    let mut best = budget.greedy_score(start)?;
    let mut leaders = BTreeSet::from([Placing::new()]);
    for _ in 0..start.shepherd {
        let before = best;
        for leader in std::mem::take(&mut leaders) {
            for placing in with_one_more(start, &leader, budget)? {
                let score = budget.greedy_score(&placed(start, &placing))?;
                if score > best {
                    best = score;
                    leaders.clear();
                }
                if score == best && score > before {
                    leaders.insert(placing);
                }
            }
        }
    }
    Continue(best)
}

/// Whether just one placing scores `best`, leaving out those that contain another that does.
pub fn is_unique(start: &Position, best: Score, budget: &mut Budget) -> ControlFlow<(), bool> {
    if budget.greedy_score(start)? == best {
        return Continue(true);
    }
    let mut winner: Option<Placing> = None;
    let mut tried = BTreeSet::from([Placing::new()]);
    for _ in 0..start.shepherd {
        for smaller in std::mem::take(&mut tried) {
            for placing in with_one_more(start, &smaller, budget)? {
                let holds_winner = winner.as_ref().is_some_and(|rocks| rocks.is_subset(&placing));
                if holds_winner || tried.contains(&placing) {
                    continue;
                }
                if budget.greedy_score(&placed(start, &placing))? < best {
                    tried.insert(placing);
                } else if winner.is_some() {
                    return Continue(false);
                } else {
                    winner = Some(placing);
                }
            }
        }
    }
    Continue(true)
}

fn with_one_more(
    start: &Position,
    placing: &Placing,
    budget: &mut Budget,
) -> ControlFlow<(), Vec<Placing>> {
    let run = Run::greedy(placed(start, placing));
    budget.spend_on_search(start)?;
    budget.spend(400 * run.steps().len())?;
    let way = start.shark.cell.along(run.steps());
    let free: BTreeSet<Cell> = way.filter(|&cell| start.is_empty_water(cell)).collect();
    let with = |cell: Cell| placing.iter().copied().chain([cell]).collect();
    Continue(free.into_iter().map(with).collect())
}

fn placed(start: &Position, placing: &Placing) -> Position {
    let rocks: Vec<Cell> = placing.iter().copied().collect();
    start.with_rocks(&rocks).expect("they are few enough, and on empty water")
}
