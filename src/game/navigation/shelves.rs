//! The rows of levels that "next" and "previous" move along: the built-in ones, a pack, or the
//! person's own files.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Mode, OpenLevel, Origin, Visit};
use crate::{
    game::{
        machine::Machine,
        profile::{Bests, Packs, Records, SaveQueue},
    },
    level::{
        Contents, Level, Pack, SideLimit,
        catalogue::{self, Builtin},
    },
    saves::{self, Files, PackId},
};

/// A level, and where it is kept.
#[derive(Clone, Debug)]
pub struct Entry {
    pub level: Level,
    pub origin: Origin,
}

impl Entry {
    pub fn builtin(builtin: &'static Builtin) -> Self {
        Self { level: builtin.level(), origin: Origin::Builtin(builtin) }
    }

    pub fn all_in(id: &PackId, pack: &Pack) -> Vec<Self> {
        let entry = |(place, level): (usize, &Level)| Self {
            level: level.clone(),
            origin: Origin::Pack(id.clone(), place),
        };
        pack.levels.iter().enumerate().map(entry).collect()
    }

    pub fn is_open(&self, open: &OpenLevel) -> bool {
        match (&self.origin, &open.origin) {
            (Origin::File(own), Origin::File(open)) => own.path == open.path,
            (own, origin) => own == origin && self.level == open.level,
        }
    }
}

#[derive(SystemParam)]
pub struct Shelves<'w> {
    machine: Res<'w, Machine>,
    queue: ResMut<'w, SaveQueue>,
    packs: ResMut<'w, Packs>,
}

impl Shelves<'_> {
    /// As the store has them now.
    pub fn packs(&mut self) -> &Packs {
        self.packs.refresh(&mut self.queue);
        &self.packs
    }

    pub fn own(&mut self) -> Vec<Entry> {
        let files = self.files();
        self.read(&self.machine.documents.own_levels(&files))
    }

    pub fn recent(&mut self) -> Vec<Entry> {
        let files = self.files();
        self.read(files.opened())
    }

    fn files(&mut self) -> Files {
        self.queue.load(|store, troubles| saves::load(store, Files::FILE, troubles))
    }

    /// Those files that hold one level.
    fn read(&self, paths: &[PathBuf]) -> Vec<Entry> {
        let documents = &self.machine.documents;
        let read = |path: &PathBuf| {
            let input = documents.read(path).ok()?;
            let Contents::One(item) = input.contents(1, SideLimit::SHOWING).ok()? else {
                return None;
            };
            let [posted] = <[_; 1]>::try_from(item.into_levels()).ok()?;
            Some(Entry {
                level: posted.level,
                origin: Origin::File(documents.remember(path, &input)),
            })
        };
        paths.iter().filter(|path| documents.is_file(path)).filter_map(read).collect()
    }

    /// The first row that holds such a level, and its place there. The likeliest rows come first.
    fn find(
        &mut self,
        open: &OpenLevel,
        is_sought: impl Fn(&Level) -> bool,
    ) -> Option<(Vec<Entry>, usize)> {
        let search = |row: Vec<Entry>| {
            let place = row.iter().position(|entry| is_sought(&entry.level))?;
            Some((row, place))
        };
        search(self.around(open))
            .or_else(|| search(built_in()))
            .or_else(|| self.packs.all().find_map(|(id, pack)| search(Entry::all_in(id, pack))))
            .or_else(|| search(self.own()))
    }

    /// The row that the open level is in. A level that is in none leads to the built-in ones.
    fn around(&mut self, open: &OpenLevel) -> Vec<Entry> {
        if let Origin::Pack(id, _) = &open.origin
            && let Some(pack) = self.packs.get(id)
        {
            return Entry::all_in(id, pack);
        }
        if let Origin::File(_) = open.origin {
            let own = self.own();
            if own.iter().any(|entry| entry.is_open(open)) {
                return own;
            }
        }
        built_in()
    }
}

fn built_in() -> Vec<Entry> {
    catalogue::all().map(Entry::builtin).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Next,
    Previous,
}

/// It goes round at either end of the row.
pub fn neighbour(
    In(way): In<Way>,
    open: Res<OpenLevel>,
    (records, bests): (Res<Records>, Res<Bests>),
    mut shelves: Shelves,
) -> Entry {
    let mut row = shelves.around(&open);
    if way == Way::Previous {
        row.reverse();
    }
    // A pack may have been put in another order since its level was opened.
    let has_moved =
        |entry: &Entry| matches!(entry.origin, Origin::Pack(..)) && entry.level == open.level;
    let place = row
        .iter()
        .position(|entry| entry.is_open(&open))
        .or_else(|| row.iter().position(has_moved));
    match place {
        Some(place) => row.swap_remove((place + 1) % row.len()),
        None if way == Way::Next && !matches!(open.origin, Origin::Pack(..)) => {
            first_unwon(&records, &bests)
        }
        None => row.swap_remove(0),
    }
}

/// Play where it stopped, or else on the level after the one that was won, or else on the first.
pub fn resumed(
    (records, bests): (Res<Records>, Res<Bests>),
    open: Res<OpenLevel>,
    mut shelves: Shelves,
) -> Visit {
    let play = |entry: Entry| Visit::to(Mode::Play).on(entry.level, entry.origin);
    let Some((played, level)) = records.last_played().and_then(|last| Some((last, last.level()?)))
    else {
        return play(built_in().swap_remove(0));
    };
    let is_won = bests.held(&level, &records).is_some() && played.unfinished.is_none();
    // Progress knows only the board.
    let Some((mut row, place)) = shelves.find(&open, |other| other.start() == level.start()) else {
        return play(if is_won {
            first_unwon(&records, &bests)
        } else {
            Entry { level, origin: Origin::Nowhere }
        });
    };
    let place = (place + usize::from(is_won)).min(row.len() - 1);
    play(row.swap_remove(place))
}

/// Where the campaign goes on, from a level that is in no row.
fn first_unwon(records: &Records, bests: &Bests) -> Entry {
    let mut campaign = catalogue::campaign().map(Entry::builtin);
    let unwon = campaign.find(|entry| bests.held(&entry.level, records).is_none());
    unwon.unwrap_or_else(|| built_in().swap_remove(0))
}

/// An address holds only the level. This gives it back its place, so that "next" goes on from there.
pub fn where_kept(In(level): In<Level>, open: Res<OpenLevel>, mut shelves: Shelves) -> Entry {
    if level == open.level {
        return Entry { level, origin: open.origin.clone() };
    }
    match shelves.find(&open, |other| *other == level) {
        Some((mut row, place)) => row.swap_remove(place),
        None => Entry { level, origin: Origin::Nowhere },
    }
}
