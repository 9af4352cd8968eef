//! A route as text.

use super::Direction;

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
