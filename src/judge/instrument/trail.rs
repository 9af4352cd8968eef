//! Which of a program's sites follow its shark, and how their writes give its meals.

use std::collections::BTreeSet;

use super::{
    LoggingCopy, Site,
    log::{IndexReading, Log},
};
use crate::{
    judge::Response,
    level::Level,
    mistakes::meal_replay::MealReplay,
    rules::{Cell, GreedyHunts, Position},
};

/// Swapping its axes or counting from 1 takes every fish, and the shark, to water. So one meal
/// settles the reading, which a failing board is often too small or too even to do.
pub fn calibration_board() -> Position {
    let text = "7
        0 1 0 2 1 0 3
        0 0 0 0 0 0 0
        0 0 0 1 9 0 2
        0 0 0 0 0 0 0
        0 0 0 0 0 1 1
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0";
    text.parse::<Level>().expect("a test reads it").start().clone()
}

/// The sites whose writes spell out a program's meals, and how to read them.
#[derive(Debug)]
pub struct Trail {
    sites: Vec<usize>,
    reading: IndexReading,
    /// It marks where the shark is, or has just been, and so its start too.
    begins_at_start: bool,
    /// It writes to one cell several times in a row.
    repeats: bool,
}

/// The watched variables, at one write of a trail.
pub struct Snapshot {
    pub site: usize,
    pub cell: Cell,
    pub variables: Vec<(String, String)>,
}

impl Trail {
    pub fn sites(&self, copy: &LoggingCopy) -> Vec<Site> {
        self.sites.iter().map(|&site| copy.sites[site].clone()).collect()
    }

    /// The size in each search. A search is whatever compares the size with fish between two of the trail's writes.
    pub fn sizes(&self, log: &Log) -> Vec<u32> {
        let mut sizes = Vec::new();
        let mut latest = None;
        for write in &log.writes {
            latest = write.size.or(latest);
            if self.sites.contains(&write.site) {
                sizes.extend(latest.take());
            }
        }
        sizes.extend(log.last_size.or(latest));
        sizes
    }

    pub fn snapshots(&self, log: &Log, board: &Position) -> Vec<Snapshot> {
        let cells = log.cells(&self.sites, self.reading, board.board.extent()).unwrap_or_default();
        let writes = log.writes.iter().filter(|write| self.sites.contains(&write.site));
        let snapshots = writes.zip(cells).map(|(write, cell)| Snapshot {
            site: write.site,
            cell,
            variables: write.variables.clone(),
        });
        snapshots.collect()
    }

    /// From a run on the [`calibration_board`].
    pub fn find(log: &Log, response: Response) -> Option<Self> {
        let board = calibration_board();
        let mut best = None;
        for reading in IndexReading::ALL {
            for sites in site_groups(log, reading, &board) {
                let Some((trail, meals)) = Self::fit(sites, reading, log, &board) else { continue };
                let gives_the_answer = MealReplay::after(&board, &meals).gives(response.number());
                let merit = (gives_the_answer, meals.len(), !trail.begins_at_start);
                let is_best = best.as_ref().is_none_or(|(most, _)| merit > *most);
                if is_best && (gives_the_answer || looks_like_a_hunt(&meals, &board)) {
                    best = Some((merit, trail));
                }
            }
        }
        best.map(|(_, trail)| trail)
    }

    /// `None` unless what the sites wrote to is some fish, each in its turn.
    fn fit(
        sites: Vec<usize>,
        reading: IndexReading,
        log: &Log,
        board: &Position,
    ) -> Option<(Self, Vec<Cell>)> {
        let cells = log.cells(&sites, reading, board.board.extent())?;
        let begins_at_start = *cells.first()? == board.shark.cell;
        let repeats = cells.windows(2).any(|pair| pair[0] == pair[1]);
        let trail = Self { sites, reading, begins_at_start, repeats };
        let meals = trail.tidy(cells, board);
        let fits = !meals.is_empty() && fresh_fish(&meals, board) == meals.len();
        fits.then_some((trail, meals))
    }

    fn tidy(&self, mut cells: Vec<Cell>, board: &Position) -> Vec<Cell> {
        if self.repeats {
            cells.dedup();
        }
        if self.begins_at_start && cells.first() == Some(&board.shark.cell) {
            cells.remove(0);
        }
        cells
    }

    /// Of a run on any board. `None` where the log leaves them in doubt.
    pub fn meals(&self, log: &Log, board: &Position, response: Response) -> Option<Vec<Cell>> {
        let cells = log.cells(&self.sites, self.reading, board.board.extent())?;
        let mut meals = self.tidy(cells, board);
        if log.is_cut_short(&self.sites) {
            // It goes round and round, and its first meal of nothing says enough.
            let fresh = fresh_fish(&meals, board);
            let is_telling = fresh < meals.len() && response.number().is_none();
            return is_telling.then(|| meals[..=fresh].to_vec());
        }
        let replay = MealReplay::after(board, &meals);
        let reachable_food = replay.reachable_food();
        let may_lack_the_last =
            self.begins_at_start && !reachable_food.is_empty() && !replay.gives(response.number());
        if may_lack_the_last && let Some(number) = response.number() {
            // The shark never leaves its last meal, so only the answer can tell which that was.
            let seconds = replay.shark.seconds;
            let mut fitting = reachable_food
                .iter()
                .filter(|food| number == (seconds + u64::from(food.distance)).into());
            let (Some(last), None) = (fitting.next(), fitting.next()) else { return None };
            meals.push(last.cell);
        }
        Some(meals)
    }
}

/// The sets of sites that may follow the shark: first those of one purpose together, since a
/// program may eat in several branches, and then each alone.
fn site_groups(log: &Log, reading: IndexReading, board: &Position) -> Vec<Vec<usize>> {
    let is_of_use = |&site: &usize| {
        log.cells(&[site], reading, board.board.extent()).is_some_and(|mut cells| {
            let is_silent = cells.is_empty();
            cells.retain(|&cell| cell != board.shark.cell);
            let are_fish = cells.iter().all(|&cell| board.board[cell].fish().is_some());
            is_silent || (!cells.is_empty() && are_fish)
        })
    };
    let sites: Vec<usize> = (0..log.purposes.len()).filter(is_of_use).collect();
    let purposes: BTreeSet<&String> = sites.iter().map(|&site| &log.purposes[site]).collect();
    let together = purposes.into_iter().map(|purpose| {
        sites.iter().copied().filter(|&site| log.purposes[site] == *purpose).collect()
    });
    together.chain(sites.iter().map(|&site| vec![site])).collect()
}

/// How many of the first meals are of a fish that was still there.
fn fresh_fish(meals: &[Cell], board: &Position) -> usize {
    let mut eaten = BTreeSet::new();
    meals
        .iter()
        .take_while(|&&cell| board.board[cell].fish().is_some() && eaten.insert(cell))
        .count()
}

/// Not a loop over the rows, nor a few indices that are fish by chance.
fn looks_like_a_hunt(meals: &[Cell], board: &Position) -> bool {
    let first = GreedyHunts::new(board.clone()).next().map(|(prey, _)| prey.cell());
    let is_a_scan = meals.is_sorted() || meals.iter().rev().is_sorted();
    meals.first() == first.as_ref() || (meals.len() > 3 && !is_a_scan)
}
