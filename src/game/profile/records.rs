//! The player's progress, by board.

use bevy::{platform::collections::HashMap, prelude::*};

use super::SaveQueue;
use crate::{
    generator::Day,
    level::Level,
    rules::{Direction, Position, Score, letters},
    storage::{Attempt, Change, Played, Progress},
};

pub fn plugin(app: &mut App) {
    let progress = app.world_mut().resource_mut::<SaveQueue>().load(Progress::load);
    let mut records = Records::default();
    for played in progress.into_boards().into_iter().rev() {
        if let Some(level) = played.level() {
            records.take_in(level.start(), played);
        }
    }
    app.insert_resource(records);
}

/// The person's best attempt at each board.
#[derive(Resource, Debug, Default)]
pub struct Records {
    boards: HashMap<Position, Played>,
    last: Option<Position>,
    /// It goes up whenever a best may have changed, which a step does not do.
    revision: u64,
}

/// On how many boards a merge brought a better result, or a run in progress.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gains {
    pub best_routes: usize,
    pub runs: usize,
}

impl Records {
    pub fn of(&self, level: &Level) -> Option<&Played> {
        self.boards.get(level.start())
    }

    pub fn best_on(&self, level: &Level) -> Option<&Attempt> {
        self.of(level)?.best.as_ref()
    }

    pub fn best_score(&self, level: &Level) -> Option<Score> {
        self.best_on(level)?.score(level.start())
    }

    /// The player's best route on that board, which is empty if they have not finished it.
    pub fn best_route(&self, start: &Position) -> Vec<Direction> {
        let best = self.boards.get(start).and_then(|played| played.best.as_ref());
        best.and_then(|best| letters::read(&best.route)).unwrap_or_default()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The day whose level has that board, if that is known. No other board is kept under a day's name.
    pub fn day_of(&self, level: &Level) -> Option<Day> {
        Day::of_level_name(&self.of(level)?.name)
    }

    /// Takes a day's level, as the generator has made it.
    pub fn note_daily(&mut self, level: &Level, queue: &mut SaveQueue) {
        self.revision += 1;
        queue.send(Change::Played(Played::opened(level)));
        self.take_in(level.start(), Played::opened(level));
    }

    /// The daily levels that were played to the end.
    pub fn dailies(&self) -> impl Iterator<Item = (Day, Level)> {
        let finished = self.boards.values().filter(|played| played.best.is_some());
        finished.filter_map(|played| Some((Day::of_level_name(&played.name)?, played.level()?)))
    }

    pub fn last_played(&self) -> Option<&Played> {
        self.boards.get(self.last.as_ref()?)
    }

    pub fn finished(&self) -> impl Iterator<Item = &Position> {
        self.boards.iter().filter(|(_, played)| played.best.is_some()).map(|(start, _)| start)
    }

    /// Notes how far play has come, here and in the store.
    pub fn note(
        &mut self,
        level: &Level,
        attempt: Attempt,
        is_finished: bool,
        queue: &mut SaveQueue,
    ) {
        self.revision += u64::from(is_finished);
        let mut played = Played::new(level, attempt, is_finished);
        let known_run = self.of(level).and_then(|known| known.unfinished.as_ref());
        if !is_finished && played.unfinished.as_ref() == known_run {
            played = Played::opened(level);
        }
        match self.day_of(level) {
            Some(day) => played.name = day.level_name(),
            None if Day::of_level_name(&played.name).is_some() => played.name.clear(),
            None => {}
        }
        queue.send(Change::Played(played.clone()));
        self.take_in(level.start(), played);
    }

    /// Takes in a backup's progress, here and in the store.
    pub fn merge(&mut self, other: Progress, queue: &mut SaveQueue) -> Gains {
        self.revision += 1;
        queue.send(Change::Merged(other.clone()));
        let mut gains = Gains::default();
        for played in other.into_boards() {
            let Some(level) = played.level() else { continue };
            self.last.get_or_insert_with(|| level.start().clone());
            let own = self.boards.entry(level.start().clone()).or_insert(Played::opened(&level));
            let before = own.clone();
            own.merge(&played);
            gains.best_routes += usize::from(own.best != before.best);
            gains.runs += usize::from(own.unfinished != before.unfinished);
        }
        gains
    }

    fn take_in(&mut self, start: &Position, mut played: Played) {
        if let Some(older) = self.boards.get(start) {
            played.inherit(older);
        }
        self.boards.insert(start.clone(), played);
        self.last = Some(start.clone());
    }
}
