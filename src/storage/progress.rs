//! What the player has done. Only routes are stored: times and medals are worked out from them.
//!
//! A step must not cost more as the boards pile up. So play is written to a small file of the same
//! format, which is folded into the large one after a win or a good many boards.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, StorageError, Store,
    stored::{Locked, Stored, Version, load},
};
use crate::{
    generator::Day,
    level::{About, Level, rows_of},
    rules::Position,
};

const FILE: &str = "progress.ron";
const LATEST_FILE: &str = "playing.ron";
const MOST_LATEST: usize = 16;

/// The stored attempts at every board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: Version<{ <Progress as Stored>::VERSION }>,
    /// The most recently played first.
    boards: Vec<Played>,
}

/// The board itself is the key, so a renamed level keeps its medals and a changed one does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub name: String,
    start_size: u32,
    #[serde(default)]
    shepherd: u8,
    rows: Vec<String>,
    pub best: Option<Attempt>,
    pub unfinished: Option<Attempt>,
    /// It says nothing of the run in progress, which another window may have moved on. Only the
    /// small file holds this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    only_opened: bool,
}

impl Played {
    pub fn opened(level: &Level) -> Self {
        let start = level.start();
        Self {
            name: level.about.name.clone(),
            start_size: start.shark.size,
            shepherd: start.shepherd,
            rows: rows_of(start).map(|row| row.replace(' ', "")).collect(),
            best: None,
            unfinished: None,
            only_opened: true,
        }
    }

    /// How far play on that level has come.
    pub fn new(level: &Level, attempt: Attempt, is_finished: bool) -> Self {
        let mut played = Self { only_opened: false, ..Self::opened(level) };
        if is_finished {
            played.best = Some(attempt);
        } else if !attempt.is_empty() || attempt.hinted {
            played.unfinished = Some(attempt);
        }
        played
    }

    pub(super) fn is_same_board(&self, other: &Self) -> bool {
        self.start_size == other.start_size
            && self.shepherd == other.shepherd
            && self.rows == other.rows
    }

    /// Keeps what this does not supersede. The better score is the best, and between equals the one
    /// without a hint.
    pub fn inherit(&mut self, older: &Self) {
        // Only a day's own board is stored under its name, whatever it is called afterwards.
        if Day::of_level_name(&older.name).is_some() {
            self.name.clone_from(&older.name);
        }
        if self.only_opened {
            self.unfinished = older.unfinished.clone();
            self.only_opened = older.only_opened;
        }
        self.best = match (older.best.clone(), self.best.take()) {
            (Some(old), Some(new)) => Some(self.better_of(old, new)),
            (old, new) => old.or(new),
        };
    }

    fn better_of(&self, old: Attempt, new: Attempt) -> Attempt {
        let Some(level) = self.level() else { return old };
        let rank = |attempt: &Attempt| (attempt.score(level.start()), !attempt.hinted);
        if rank(&new) > rank(&old) { new } else { old }
    }

    /// Takes the better of the two bests, and the other's run in progress only if it has none.
    pub fn merge(&mut self, other: &Self) {
        self.only_opened = self.unfinished.is_none();
        self.inherit(other);
    }

    /// Drops any route that cannot be true, and tells whether all were.
    fn vet_routes(&mut self, start: &Position) -> bool {
        let false_best = self.best.take_if(|best| best.score(start).is_none());
        let false_run = self.unfinished.take_if(|run| run.replay(start).is_none());
        false_best.is_none() && false_run.is_none()
    }

    pub fn level(&self) -> Option<Level> {
        let about = About { name: self.name.clone(), ..About::default() };
        Level::from_rows(about, self.start_size, self.shepherd, &self.rows)
    }
}

impl Progress {
    pub fn load(store: &dyn Store, errors: &mut Vec<StorageError>) -> Self {
        // The small one first: if another window folds it meanwhile, it is then in the large one.
        let latest = load(store, LATEST_FILE, errors);
        let mut all: Self = load(store, FILE, errors);
        all.fold_in(latest);
        all
    }

    /// The most recently played first.
    pub fn into_boards(self) -> Vec<Played> {
        self.boards
    }

    /// Doing it twice does no harm, so it can be tried again from wherever it failed.
    pub(super) fn store(
        store: &dyn Store,
        played: &Played,
        errors: &mut Vec<StorageError>,
    ) -> Result<(), StorageError> {
        let locked = Locked::new(store, FILE)?;
        let mut latest: Self = locked.read(LATEST_FILE, errors)?;
        latest.put_first(played.clone());
        locked.write(LATEST_FILE, &latest)?;
        if played.best.is_none() && latest.boards.len() <= MOST_LATEST {
            return Ok(());
        }
        let mut all: Self = locked.read(FILE, errors)?;
        all.fold_in(latest);
        locked.write(FILE, &all)?;
        locked.remove(LATEST_FILE)
    }

    /// The small file is folded in first, or what it says of a run in progress would win later.
    pub(super) fn store_merged(
        store: &dyn Store,
        other: &Self,
        errors: &mut Vec<StorageError>,
    ) -> Result<(), StorageError> {
        let locked = Locked::new(store, FILE)?;
        let mut all: Self = locked.read(FILE, errors)?;
        all.fold_in(locked.read(LATEST_FILE, errors)?);
        all.merge(other);
        locked.write(FILE, &all)?;
        locked.remove(LATEST_FILE)
    }

    /// Boards that only the other has count as played long ago.
    pub(super) fn merge(&mut self, other: &Self) {
        for played in &other.boards {
            match self.boards.iter_mut().find(|own| own.is_same_board(played)) {
                Some(own) => own.merge(played),
                None => self.boards.push(played.clone()),
            }
        }
    }

    pub(super) fn note(&mut self, played: Played) {
        self.fold_in(Self { boards: vec![played], ..Self::default() });
    }

    fn put_first(&mut self, mut played: Played) {
        if let Some(place) = self.boards.iter().position(|old| old.is_same_board(&played)) {
            played.inherit(&self.boards.remove(place));
        }
        self.boards.insert(0, played);
    }

    fn fold_in(&mut self, latest: Self) {
        for played in latest.boards.into_iter().rev() {
            // A board that was only looked at is worth keeping while it is the last one.
            self.boards.retain(|old| old.best.is_some() || old.unfinished.is_some());
            self.put_first(played);
            self.boards[0].only_opened = false;
        }
    }
}

impl Stored for Progress {
    const VERSION: u64 = 2;

    fn vet(&mut self) -> bool {
        let mut is_sound = true;
        for mut played in std::mem::take(&mut self.boards) {
            match played.level() {
                Some(level) => {
                    is_sound &= played.vet_routes(level.start());
                    self.boards.push(played);
                }
                None => is_sound = false,
            }
        }
        is_sound
    }
}
