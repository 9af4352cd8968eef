//! The exercise, solved as a textbook would. It shares no code with the product, and uses only
//! the standard library, because a test also hands this file to `check` as a solution.

use std::collections::VecDeque;

const SHARK: u32 = 9;

/// The seconds until the last meal, for a board in the exercise's input format.
pub fn answer(input: &str) -> u32 {
    let mut board: Vec<Vec<u32>> = Vec::new();
    for line in input.lines().skip(1) {
        board.push(line.split(' ').map(|number| number.parse().unwrap()).collect());
    }
    let shark_row = board.iter().position(|row| row.contains(&SHARK)).unwrap();
    let shark_col = board[shark_row].iter().position(|&number| number == SHARK).unwrap();
    board[shark_row][shark_col] = 0;

    let mut shark = (shark_row, shark_col);
    let mut size = 2;
    let mut eaten = 0;
    let mut seconds = 0;
    while let Some((distance, row, col)) = next_meal(&board, shark, size) {
        board[row][col] = 0;
        shark = (row, col);
        seconds += distance;
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = 0;
        }
    }
    seconds
}

/// The distance, row and column of the nearest food: of several the topmost, then the leftmost.
fn next_meal(board: &[Vec<u32>], shark: (usize, usize), size: u32) -> Option<(u32, usize, usize)> {
    let side = board.len();
    let mut seen = vec![vec![false; side]; side];
    seen[shark.0][shark.1] = true;
    let mut queue = VecDeque::from([(0, shark.0, shark.1)]);
    let mut food = Vec::new();
    while let Some((distance, row, col)) = queue.pop_front() {
        if 0 < board[row][col] && board[row][col] < size {
            food.push((distance, row, col));
        }
        let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(above, col), (row + 1, col), (row, left), (row, col + 1)] {
            if row < side && col < side && !seen[row][col] && board[row][col] <= size {
                seen[row][col] = true;
                queue.push_back((distance + 1, row, col));
            }
        }
    }
    food.into_iter().min()
}
