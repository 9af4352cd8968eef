//! Two ways in which people solve it.

use std::collections::VecDeque;

use crate::boards::{Board, ROCK};

/// Eats whatever `nearest` finds, given the cells, the shark's place and its size.
fn run(
    mut cells: Vec<u8>,
    mut at: usize,
    mut nearest: impl FnMut(&[u8], usize, u8) -> Option<(u32, usize)>,
) -> u64 {
    let mut size = 2u32;
    let mut count = 0;
    let mut seconds = 0;
    while let Some((distance, fish)) = nearest(&cells, at, size.min(9) as u8) {
        at = fish;
        cells[fish] = 0;
        seconds += u64::from(distance);
        count += 1;
        if count == size {
            size += 1;
            count = 0;
        }
    }
    seconds
}

/// A fresh array of distances for each meal, and a test for the edge at each step. It does stop
/// once the queue has passed the nearest food.
pub fn textbook(board: &Board) -> u64 {
    let side = board.side;
    run(board.cells.clone(), board.shark, |cells, at, size| {
        let mut distances = vec![-1; side * side];
        let mut queue = VecDeque::from([(at / side, at % side)]);
        let mut food = Vec::new();
        distances[at] = 0;
        while let Some((row, col)) = queue.pop_front() {
            let distance = distances[row * side + col] + 1;
            if food.first().is_some_and(|&(nearest, _)| nearest < distance as u32) {
                break;
            }
            for (row, col) in [
                (row.wrapping_sub(1), col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
                (row + 1, col),
            ] {
                if row < side
                    && col < side
                    && distances[row * side + col] < 0
                    && cells[row * side + col] <= size
                {
                    distances[row * side + col] = distance;
                    queue.push_back((row, col));
                    if (1..size).contains(&cells[row * side + col]) {
                        food.push((distance as u32, row * side + col));
                    }
                }
            }
        }
        food.into_iter().min()
    })
}

/// A padded board, stamped visits and no allocation, stopping at the first ring with food.
pub fn careful(board: &Board) -> u64 {
    let width = board.side + 2;
    let mut padded = vec![ROCK; width * width];
    for (row, cells) in board.cells.chunks(board.side).enumerate() {
        padded[(row + 1) * width + 1..][..board.side].copy_from_slice(cells);
    }
    let mut stamps = vec![0u32; padded.len()];
    let mut queue = vec![0u32; padded.len()];
    let mut stamp = 0;
    let shark = (board.shark / board.side + 1) * width + board.shark % board.side + 1;
    run(padded, shark, |cells, at, size| {
        stamp += 1;
        stamps[at] = stamp;
        queue[0] = at as u32;
        let mut ring = 0..1;
        let mut distance = 0;
        let mut least = usize::MAX;
        while !ring.is_empty() && least == usize::MAX {
            let mut end = ring.end;
            for head in ring.clone() {
                let cell = queue[head] as usize;
                for next in [cell - width, cell - 1, cell + 1, cell + width] {
                    if stamps[next] != stamp && cells[next] <= size {
                        stamps[next] = stamp;
                        queue[end] = next as u32;
                        end += 1;
                        if (1..size).contains(&cells[next]) {
                            least = least.min(next);
                        }
                    }
                }
            }
            ring = ring.end..end;
            distance += 1;
        }
        (least != usize::MAX).then_some((distance, least))
    })
}
