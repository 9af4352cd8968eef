//! The rows of levels that "next" and "previous" move along: the built-in ones, a pack, or My levels.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Mode, OpenLevel, Origin, Visit, endless::OpenEndless};
use crate::{
    game::{
        profile::{BestRoutes, LibraryAccess, Records},
        services::Services,
    },
    generator::Difficulty,
    level::{
        Contents, Level, SideLimit,
        catalogue::{self, Builtin},
    },
    platform::IS_BROWSER,
    storage::{self, Collection, Files, Library, SavedLevel},
};

/// A level, and where it is kept.
#[derive(Clone, Debug)]
pub struct ListedLevel {
    pub level: Level,
    pub origin: Origin,
}

impl ListedLevel {
    pub fn builtin(builtin: &'static Builtin) -> Self {
        Self { level: builtin.level(), origin: Origin::Builtin(builtin) }
    }

    pub fn is_only_to_watch(&self) -> bool {
        matches!(self.origin, Origin::Builtin(builtin) if !builtin.is_a_puzzle())
    }

    pub fn endless_difficulty(&self) -> Option<Difficulty> {
        let (difficulty, _) = Difficulty::of_level_name(&self.level.about.name)?;
        (self.origin == Origin::Nowhere).then_some(difficulty)
    }

    pub fn is_open(&self, open: &OpenLevel) -> bool {
        match (&self.origin, &open.origin) {
            (Origin::File(own), Origin::File(open)) => own.path == open.path,
            (own, origin) => own == origin && self.level == open.level,
        }
    }
}

impl From<SavedLevel> for ListedLevel {
    fn from(saved: SavedLevel) -> Self {
        Self { level: saved.level, origin: Origin::Library(saved.location) }
    }
}

/// Every place where the person has levels.
#[derive(SystemParam)]
pub struct LevelLists<'w, 's> {
    services: Res<'w, Services>,
    records: Res<'w, Records>,
    best_routes: Res<'w, BestRoutes>,
    pub library: LibraryAccess<'w, 's>,
}

impl LevelLists<'_, '_> {
    /// The files outside the library that were opened lately or saved to, and hold one level.
    pub fn files(&mut self) -> Vec<ListedLevel> {
        let files: Files =
            self.library.queue.load(|store, errors| storage::load(store, Files::FILE, errors));
        let mut paths = files.opened().to_vec();
        paths.extend(files.saved().iter().filter(|path| !files.opened().contains(path)).cloned());
        let documents = &self.services.documents;
        paths.retain(|path| documents.is_file(path) && self.library.level_at(path).is_none());
        let read = |path: &PathBuf| {
            let input = documents.read(path).ok()?;
            let Contents::One(item) = input.contents(1, SideLimit::SHOWING).ok()? else {
                return None;
            };
            let [posted] = <[_; 1]>::try_from(item.into_levels()).ok()?;
            Some(ListedLevel {
                level: posted.level,
                origin: Origin::File(documents.remember(path, &input)),
            })
        };
        paths.iter().filter_map(read).collect()
    }

    /// Where My levels are on the disk, if there is one.
    pub fn levels_folder(&self) -> Option<PathBuf> {
        let folder = self.services.store.place_of(Library::LEVELS_FOLDER);
        (!IS_BROWSER).then(|| self.services.documents.full_path(&folder))
    }

    /// Where to go on in a row of levels.
    pub fn first_without_a_medal(&self, levels: &[Level]) -> Option<usize> {
        levels.iter().position(|level| !self.best_routes.has_won(level, &self.records))
    }

    fn row_of(&self, collection: &Collection) -> Vec<ListedLevel> {
        self.library.levels(collection).into_iter().map(ListedLevel::from).collect()
    }

    /// The first row that holds such a level, and its place there. The likeliest rows come first.
    fn find(
        &mut self,
        open: &OpenLevel,
        is_sought: impl Fn(&Level) -> bool,
    ) -> Option<(Vec<ListedLevel>, usize)> {
        let search = |row: Vec<ListedLevel>| {
            let place = row.iter().position(|entry| is_sought(&entry.level))?;
            Some((row, place))
        };
        // A board that is in a pack and in My levels too is most likely played in the pack.
        let mut collections = self.library.collections();
        collections.rotate_left(1);
        search(self.around(&open.origin))
            .or_else(|| search(built_in()))
            .or_else(|| collections.iter().find_map(|each| search(self.row_of(each))))
            .or_else(|| search(self.files()))
    }

    /// The row that a level is in. One that is in none leads to the built-in ones.
    fn around(&self, origin: &Origin) -> Vec<ListedLevel> {
        let row = match origin {
            Origin::Library(location) => self.row_of(&location.collection()),
            _ => Vec::new(),
        };
        if row.is_empty() { built_in() } else { row }
    }
}

fn built_in() -> Vec<ListedLevel> {
    catalogue::all().map(ListedLevel::builtin).collect()
}

/// A direction along a list of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextOrPrevious {
    Next,
    Previous,
}

impl LevelLists<'_, '_> {
    /// The next or the previous level. It goes round at either end of the row.
    pub fn neighbour(&mut self, mut present: ListedLevel, way: NextOrPrevious) -> ListedLevel {
        self.library.refresh();
        // A pack may have been put in another order since its level was opened.
        if let Origin::Library(location) = &mut present.origin
            && let Some(now) = self.library.locate(location, &present.level)
        {
            *location = now;
        }
        let mut row = self.around(&present.origin);
        // An optional level is beside the way.
        row.retain(|entry| {
            entry.origin == present.origin
                || !matches!(entry.origin, Origin::Builtin(builtin) if builtin.is_hard_level())
        });
        if way == NextOrPrevious::Previous {
            row.reverse();
        }
        match row.iter().position(|entry| entry.origin == present.origin) {
            Some(place) => row.swap_remove((place + 1) % row.len()),
            None if way == NextOrPrevious::Next
                && !matches!(present.origin, Origin::Library(_)) =>
            {
                self.first_unwon()
            }
            None => row.swap_remove(0),
        }
    }

    /// Play where it stopped, or else on the level after the one that was won, or else on the first.
    pub fn resume(&mut self, open: &OpenLevel, commands: &mut Commands) {
        let last = self
            .records
            .last_played()
            .and_then(|last| Some((last.unfinished.is_some(), last.level()?)));
        let entry = match last {
            Some((is_unfinished, level)) => {
                let is_won = self.best_routes.has_won(&level, &self.records) && !is_unfinished;
                if is_won
                    && let Some((difficulty, _)) = Difficulty::of_level_name(&level.about.name)
                {
                    commands.trigger(OpenEndless(difficulty));
                    return;
                }
                self.where_to_go_on(level, is_won, open)
            }
            None => None,
        };
        let entry =
            entry.filter(|entry| !entry.is_only_to_watch()).unwrap_or_else(|| self.first_unwon());
        commands.trigger(Visit::to(Mode::Play).on(entry.level, entry.origin));
    }

    fn where_to_go_on(
        &mut self,
        last: Level,
        is_won: bool,
        open: &OpenLevel,
    ) -> Option<ListedLevel> {
        // Progress knows only the board.
        let Some((mut row, place)) = self.find(open, |other| other.start() == last.start()) else {
            return (!is_won).then_some(ListedLevel { level: last, origin: Origin::Nowhere });
        };
        let is_the_last = place + 1 == row.len();
        let entry = row.swap_remove(place);
        Some(if is_won && !is_the_last {
            self.neighbour(entry, NextOrPrevious::Next)
        } else {
            entry
        })
    }

    /// Where the campaign goes on, from a level that is in no row.
    pub fn first_unwon(&self) -> ListedLevel {
        let mut campaign = catalogue::campaign().map(ListedLevel::builtin);
        let unwon = campaign.find(|entry| !self.best_routes.has_won(&entry.level, &self.records));
        unwon.unwrap_or_else(|| built_in().swap_remove(0))
    }

    /// An address holds only the level. This gives it back its place, so that "next" goes on from there.
    pub fn where_kept(&mut self, level: Level, open: &OpenLevel) -> ListedLevel {
        if level == open.level {
            return ListedLevel { level, origin: open.origin.clone() };
        }
        match self.find(open, |other| *other == level) {
            Some((mut row, place)) => row.swap_remove(place),
            None => ListedLevel { level, origin: Origin::Nowhere },
        }
    }
}
