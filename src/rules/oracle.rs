//! A second opinion for tests. It shares no logic with the rules: it has no queue and no rings,
//! and relaxes a table of distances until nothing changes.

use super::{Content, Meal, Position};

/// Row, column, fish, second, and the shark's size afterwards.
pub type PlainMeal = (usize, usize, i32, u64, i32);

const ROCK: i32 = i32::MAX;
const FAR: u64 = u64::MAX / 2;

pub fn plain(meal: &Meal) -> PlainMeal {
    let (row, col) = (meal.cell().row.into(), meal.cell().col.into());
    (row, col, meal.fish.get() as i32, meal.second(), meal.shark.size as i32)
}

pub fn meals(start: &Position) -> Vec<PlainMeal> {
    let number = |content: &Content| match content {
        Content::Water => 0,
        Content::Rock => ROCK,
        Content::Fish(size) => size.get() as i32,
    };
    let rows = start.board.values().chunks(start.board.extent().cols.into());
    let mut map: Vec<Vec<i32>> = rows.map(|row| row.iter().map(number).collect()).collect();
    let mut at = (usize::from(start.shark.cell.row), usize::from(start.shark.cell.col));
    let mut size = start.shark.size as i32;
    let mut belly = 0;
    let mut clock = 0;
    let mut meals = Vec::new();
    loop {
        let far = distances(&map, at, size);
        let nearest = places(&map)
            .filter(|&(r, c)| 0 < map[r][c] && map[r][c] < size && far[r][c] < FAR)
            .min_by_key(|&(r, c)| (far[r][c], r, c));
        let Some((r, c)) = nearest else { return meals };
        clock += far[r][c];
        belly += 1;
        if belly == size {
            size += 1;
            belly = 0;
        }
        meals.push((r, c, map[r][c], clock, size));
        map[r][c] = 0;
        at = (r, c);
    }
}

fn places(map: &[Vec<i32>]) -> impl Iterator<Item = (usize, usize)> {
    (0..map.len()).flat_map(|r| (0..map[0].len()).map(move |c| (r, c)))
}

fn distances(map: &[Vec<i32>], from: (usize, usize), size: i32) -> Vec<Vec<u64>> {
    let mut far = vec![vec![FAR; map[0].len()]; map.len()];
    far[from.0][from.1] = 0;
    let mut changed = true;
    while changed {
        changed = false;
        for (r, c) in places(map).filter(|&(r, c)| map[r][c] <= size) {
            for (y, x) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                let beside = far.get(y).and_then(|row| row.get(x)).copied().unwrap_or(FAR);
                if beside + 1 < far[r][c] {
                    far[r][c] = beside + 1;
                    changed = true;
                }
            }
        }
    }
    far
}
