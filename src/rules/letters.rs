//! A route, or a shepherd's rocks, as text.

use super::{Cell, Direction};

fn letter(step: Direction) -> char {
    match step {
        Direction::Up => 'U',
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Down => 'D',
    }
}

pub fn step(written: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&step| letter(step) == written)
}

pub fn spell(steps: &[Direction]) -> String {
    steps.iter().copied().map(letter).collect()
}

pub fn read(text: &str) -> Option<Vec<Direction>> {
    text.chars().map(step).collect()
}

/// As in `0,4 2,1`.
pub fn spell_cells(cells: &[Cell]) -> String {
    let words: Vec<String> =
        cells.iter().map(|cell| format!("{},{}", cell.row, cell.col)).collect();
    words.join(" ")
}

/// One word of [`spell_cells`].
pub fn cell(word: &str) -> Option<Cell> {
    let (row, col) = word.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}
