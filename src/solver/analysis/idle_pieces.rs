//! The pieces that make no difference.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Budget;
use crate::{
    rules::{Cell, Content, Position, Run},
    solver::Best,
};

/// `best` need not be proven where the greedy shark alone shows that every piece matters.
pub fn idle_pieces(
    start: &Position,
    best: &Best,
    budget: &mut Budget,
) -> ControlFlow<(), Vec<Cell>> {
    budget.spend_on_search(start)?;
    let mut pieces = removable_pieces(start);
    if let Some(run) = best.run(start).filter(|_| best.is_proven()) {
        let mut eaten: Vec<Cell> = run.meals().iter().map(|meal| meal.cell()).collect();
        eaten.sort_unstable();
        pieces.retain(|cell| eaten.binary_search(cell).is_err());
    }
    let mut idle = Vec::new();
    for cell in pieces {
        if !makes_a_difference(&without_piece(start, cell), best, budget)? {
            idle.push(cell);
        }
    }
    Continue(idle)
}

/// In reading order, all but the shark and the fish that the greedy shark eats.
pub fn removable_pieces(start: &Position) -> Vec<Cell> {
    let mut board = start.board.clone();
    for meal in Run::greedy(start.clone()).meals() {
        board[meal.cell()] = Content::Water;
    }
    let rival = start.rival.map(|rival| rival.cell);
    let is_piece = |&cell: &Cell| board[cell] != Content::Water || rival == Some(cell);
    board.extent().cells().filter(is_piece).collect()
}

pub fn without_piece(start: &Position, cell: Cell) -> Position {
    let mut position = start.clone();
    position.board[cell] = Content::Water;
    position.rival = start.rival.filter(|rival| rival.cell != cell);
    position
}

/// Whether the best score or the greedy shark's is another on `changed` than in `before`.
pub fn makes_a_difference(
    changed: &Position,
    before: &Best,
    budget: &mut Budget,
) -> ControlFlow<(), bool> {
    if budget.greedy_score(changed)? != before.greedy_score() {
        return Continue(true);
    }
    if !before.is_proven() {
        return Break(());
    }
    let differs = |after: &Best| after.score > before.score || after.bound() < before.score;
    Continue(differs(&budget.settle(changed, differs)?))
}
