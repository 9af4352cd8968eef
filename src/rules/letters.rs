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

pub fn spell(steps: &[Direction]) -> String {
    steps.iter().copied().map(letter).collect()
}

pub fn read(text: &str) -> Option<Vec<Direction>> {
    text.chars().map(|c| Direction::ALL.into_iter().find(|&step| letter(step) == c)).collect()
}
