//! What the player has done. Only routes are stored: times and medals are worked out from them.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{
    Level,
    level::{About, SideLimit, row_notation},
    route::letters,
    rules::{Position, Run, Searcher},
};

pub const FILE: &str = "progress.ron";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: u64,
    /// The most recently played first.
    boards: Vec<Played>,
}

/// The board itself is the key, so a renamed level keeps its medals and a changed one does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    name: String,
    start_size: u32,
    rows: Vec<String>,
    pub best: Option<Attempt>,
    pub unfinished: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub route: String,
    pub hinted: bool,
}

impl Attempt {
    pub fn seconds(&self) -> u64 {
        self.route.len() as u64
    }

    pub fn replay(&self, start: &Position) -> Option<Run> {
        Run::replay(start.clone(), &letters::read(&self.route)?).ok()
    }

    fn finishes(&self, start: &Position) -> bool {
        let end = self.replay(start).map(|run| run.end());
        end.is_some_and(|end| Searcher::default().hunt(&end.board, &end.shark).prey.is_none())
    }
}

impl Played {
    fn new(level: &Level) -> Self {
        let Position { board, shark } = level.start();
        let rows = row_notation(board, Some(shark.cell)).map(|row| row.replace(' ', "")).collect();
        Self {
            name: level.about.name.clone(),
            start_size: shark.size,
            rows,
            best: None,
            unfinished: None,
        }
    }

    fn is_same_board(&self, other: &Self) -> bool {
        (self.start_size, &self.rows) == (other.start_size, &other.rows)
    }

    pub fn level(&self) -> Option<Level> {
        let about = About { name: self.name.clone(), ..About::default() };
        Level::from_rows(about, self.start_size, &self.rows, SideLimit::SHOWING)
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: Self::VERSION, boards: Vec::new() }
    }
}

impl Progress {
    pub fn boards(&self) -> &[Played] {
        &self.boards
    }

    pub fn of(&self, level: &Level) -> Option<&Played> {
        let wanted = Played::new(level);
        self.boards.iter().find(|played| played.is_same_board(&wanted))
    }

    /// Notes how far play has come. A finished run is kept if it is the best, with fewer hints
    /// breaking a tie.
    pub fn note(&mut self, level: &Level, attempt: Attempt, finished: bool) {
        let mut played = Played::new(level);
        if let Some(place) = self.boards.iter().position(|old| old.is_same_board(&played)) {
            played.best = self.boards.remove(place).best;
        }
        if finished {
            let rivals = played.best.into_iter().chain([attempt]);
            played.best = rivals.min_by_key(|attempt| (attempt.seconds(), attempt.hinted));
        } else if attempt.seconds() > 0 {
            played.unfinished = Some(attempt);
        }
        self.boards.retain(|old| old.best.is_some() || old.unfinished.is_some());
        self.boards.insert(0, played);
    }
}

impl Stored for Progress {
    const VERSION: u64 = 1;

    fn vet(&mut self) -> bool {
        let mut sound = true;
        self.boards.retain_mut(|played| {
            let level = played.level();
            if let Some(start) = level.as_ref().map(Level::start) {
                sound &= played.best.take_if(|best| !best.finishes(start)).is_none();
                sound &= played.unfinished.take_if(|run| run.replay(start).is_none()).is_none();
            }
            sound &= level.is_some();
            level.is_some()
        });
        sound
    }
}
