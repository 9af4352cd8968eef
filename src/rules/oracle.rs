//! A second opinion for tests. It shares no logic with the rules or the solver: it has no rings and
//! keeps no plans, relaxes a table of distances every second, and finds the best by trying it all.

use std::collections::HashSet;

use super::{Content, Meal, Piece, Position, Shark};

/// Row, column, fish, second, and the shark's size afterwards.
pub type PlainMeal = (usize, usize, i32, u64, i32);
/// Fish eaten, and the second of the last.
pub type PlainScore = (u32, u64);

type Place = (usize, usize);

/// Up, left, right and down, each with the arrow that points that way.
const WAYS: [(isize, isize, u8); 4] = [(-1, 0, b'^'), (0, -1, b'<'), (0, 1, b'>'), (1, 0, b'v')];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Swimmer {
    at: Place,
    size: i32,
    belly: i32,
    eaten: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Game {
    /// In a level file's characters, row after row.
    map: Vec<u8>,
    cols: usize,
    /// The shark, and perhaps the rival.
    swimmers: Vec<Swimmer>,
}

pub fn plain(meal: &Meal) -> PlainMeal {
    let (row, col) = (meal.cell().row.into(), meal.cell().col.into());
    (row, col, meal.fish.get() as i32, meal.second(), meal.shark.size as i32)
}

/// The greedy shark's.
pub fn meals(start: &Position) -> Vec<PlainMeal> {
    let [own, _] = meals_of_both(start);
    own
}

/// The greedy shark's, and the rival's.
pub fn meals_of_both(start: &Position) -> [Vec<PlainMeal>; 2] {
    Game::of(start).greedy_meals()
}

/// The best that any steps, or any rocks, can do.
pub fn best(start: &Position) -> PlainScore {
    let game = Game::of(start);
    match start.shepherd {
        0 => best_by_steering(game),
        rocks => best_by_rocks(&game, rocks, 0),
    }
}

fn best_by_steering(game: Game) -> PlainScore {
    let mut best = (0, 0);
    let mut seen = HashSet::new();
    let mut games = vec![game];
    let mut clock = 0;
    while !games.is_empty() {
        clock += 1;
        for game in std::mem::take(&mut games).iter().filter(|game| game.choice(0).is_some()) {
            for way in 0..4 {
                let mut next = game.clone();
                if next.second(way).is_none() || !seen.insert(next.clone()) {
                    continue;
                }
                if next.swimmers[0].eaten > best.0 {
                    best = (next.swimmers[0].eaten, clock);
                }
                games.push(next);
            }
        }
    }
    best
}

fn best_by_rocks(game: &Game, rocks: u8, first: usize) -> PlainScore {
    let [meals, _] = game.clone().greedy_meals();
    let mut best = (meals.len() as u32, meals.last().map_or(0, |meal| meal.3));
    for index in first..game.map.len() {
        if rocks > 0 && game.map[index] == b'.' && index != game.index(game.swimmers[0].at) {
            let mut other = game.clone();
            other.map[index] = b'#';
            let found = best_by_rocks(&other, rocks - 1, index + 1);
            if found.0 > best.0 || (found.0 == best.0 && found.1 < best.1) {
                best = found;
            }
        }
    }
    best
}

impl Game {
    fn of(start: &Position) -> Self {
        let swimmer = |shark: &Shark| Swimmer {
            at: (shark.cell.row.into(), shark.cell.col.into()),
            size: shark.size as i32,
            belly: shark.towards_next as i32,
            eaten: 0,
        };
        let symbol = |content: &Content| match content.piece() {
            Piece::Water => b'.',
            Piece::Rock | Piece::PlacedRock => b'#',
            Piece::Fish(size) => b'0' + size as u8,
            Piece::Arch(size) => b"..bcdef"[size as usize],
            Piece::Current(flow) => WAYS[flow as usize].2,
        };
        Self {
            map: start.board.values().iter().map(symbol).collect(),
            cols: start.board.extent().cols.into(),
            swimmers: [start.shark].iter().chain(&start.rival).map(swimmer).collect(),
        }
    }

    fn index(&self, (row, col): Place) -> usize {
        row * self.cols + col
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        (0..self.map.len()).map(|index| (index / self.cols, index % self.cols))
    }

    fn food(&self, place: Place, size: i32) -> Option<i32> {
        let fish = i32::from(self.map[self.index(place)]) - i32::from(b'0');
        ((1..=8).contains(&fish) && fish < size).then_some(fish)
    }

    fn leads_to(&self, from: Place, way: usize, size: i32) -> Option<Place> {
        let (down, right, arrow) = WAYS[way];
        let to = (from.0.checked_add_signed(down)?, from.1.checked_add_signed(right)?);
        let here = self.map[self.index(from)];
        let there = *self.map.get(self.index(to)).filter(|_| to.1 < self.cols)?;
        let may_leave = here == arrow || !matches!(here, b'^' | b'<' | b'>' | b'v');
        let may_enter = match there {
            b'#' => false,
            b'1'..=b'8' => i32::from(there - b'0') <= size,
            b'b'..=b'f' => i32::from(there - b'a') + 1 >= size,
            _ => there != WAYS[3 - way].2,
        };
        (may_leave && may_enter).then_some(to)
    }

    /// The way that a greedy swimmer would go.
    fn choice(&self, who: usize) -> Option<usize> {
        let Swimmer { at, size, .. } = self.swimmers[who];
        // For each cell: how far it is, and the least first step of the ways that are so short.
        let mut far: Vec<Option<(u32, usize)>> = vec![None; self.map.len()];
        far[self.index(at)] = Some((0, 0));
        let mut changed = true;
        while changed {
            changed = false;
            for from in self.places() {
                let Some((steps, first)) = far[self.index(from)] else { continue };
                for way in 0..4 {
                    let Some(to) = self.leads_to(from, way, size) else { continue };
                    let offered = (steps + 1, if steps == 0 { way } else { first });
                    if far[self.index(to)].is_none_or(|known| offered < known) {
                        far[self.index(to)] = Some(offered);
                        changed = true;
                    }
                }
            }
        }
        let food = self.places().filter(|&place| self.food(place, size).is_some());
        let reached = food.filter_map(|place| Some((far[self.index(place)]?, place)));
        reached.min_by_key(|&((steps, _), place)| (steps, place)).map(|((_, first), _)| first)
    }

    /// Gives the fish eaten or 0, and `None` if the way is shut.
    fn go(&mut self, who: usize, way: usize) -> Option<i32> {
        let Swimmer { at, size, .. } = self.swimmers[who];
        let to = self.leads_to(at, way, size)?;
        self.swimmers[who].at = to;
        let Some(fish) = self.food(to, size) else { return Some(0) };
        let index = self.index(to);
        self.map[index] = b'.';
        let swimmer = &mut self.swimmers[who];
        swimmer.eaten += 1;
        swimmer.belly = (swimmer.belly + 1) % size;
        swimmer.size += i32::from(swimmer.belly == 0);
        Some(fish)
    }

    /// Gives what each swimmer ate.
    fn second(&mut self, way: usize) -> Option<[i32; 2]> {
        let mut eaten = [self.go(0, way)?, 0];
        if self.swimmers.len() == 2
            && let Some(way) = self.choice(1)
        {
            eaten[1] = self.go(1, way)?;
        }
        Some(eaten)
    }

    fn greedy_meals(mut self) -> [Vec<PlainMeal>; 2] {
        let mut meals = [Vec::new(), Vec::new()];
        let mut clock = 0;
        while let Some(way) = self.choice(0) {
            clock += 1;
            let eaten = self.second(way).unwrap();
            for who in (0..2).filter(|&who| eaten[who] > 0) {
                let Swimmer { at, size, .. } = self.swimmers[who];
                meals[who].push((at.0, at.1, eaten[who], clock, size));
            }
        }
        meals
    }
}
