//! How far a shark has to swim, and what it could conceivably get to.

use crate::rules::{Board, Cell, Flood, Grid, Shark, Terrain};

/// No way leads there.
pub const FAR: u32 = Flood::UNREACHED;

/// What a call of [`distances`] costs at most.
pub fn work(board: &Board) -> usize {
    20 * board.extent().area()
}

/// To each cell, by ways that end at the first food on them.
pub fn distances(board: &Board, shark: &Shark) -> Grid<u32> {
    let can_step = |from: Cell, step, to: Cell| {
        let has_eaten = from != shark.cell && shark.food_in(board[from]).is_some();
        !has_eaten && shark.check_step(board[from], step, board[to]).is_ok()
    };
    Flood::new(board.extent(), shark.cell, can_step).distances
}

/// On this board a shark gets wherever it ever will, and as quickly: growing only shuts arches.
pub fn without_fish(board: &Board) -> Board {
    board.without(|content| content.fish().is_some())
}

/// Every fish that the shark eats on any route, and perhaps more.
pub fn prospects(board: &Board, shark: &Shark) -> Vec<Cell> {
    let distances = distances(&without_fish(board), shark);
    let mut reached: Vec<_> = board.fish().filter(|&(cell, _)| distances[cell] != FAR).collect();
    reached.sort_by_key(|&(_, fish)| fish);
    let mut shark = *shark;
    let mut prospects = Vec::new();
    for (cell, _) in reached {
        if shark.food_in(board[cell]).is_none() {
            break;
        }
        shark.eat();
        prospects.push(cell);
    }
    prospects
}
