//! How far a shark has to swim, and what it could conceivably get to.

use crate::rules::{Board, Cell, Direction, Grid, Sea, Shark};

/// No way leads there. Two of these can still be added.
pub const FAR: u32 = u32::MAX / 2;

/// What a call of [`distances`] costs at most.
pub fn work(board: &Board) -> usize {
    20 * board.extent().area()
}

/// To each cell, by ways that end at the first food on them.
pub fn distances(board: &Board, shark: &Shark) -> Grid<u32> {
    let extent = board.extent();
    let mut distances = Grid::filled(extent, FAR);
    distances[shark.cell] = 0;
    let mut queue = vec![shark.cell];
    let mut head = 0;
    while let Some(&cell) = queue.get(head) {
        head += 1;
        for step in Direction::ALL {
            if let Some(next) = extent.neighbour(cell, step)
                && distances[next] == FAR
                && shark.check_step(board[cell], step, board[next]).is_ok()
            {
                distances[next] = distances[cell] + 1;
                if shark.food_in(board[next]).is_none() {
                    queue.push(next);
                }
            }
        }
    }
    distances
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
