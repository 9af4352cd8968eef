//! The built-in levels. They are embedded, so that a copied binary works anywhere.

use std::{collections::HashMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{About, Level};
use crate::rules::Position;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A group of built-in levels.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Chapter {
    pub id: &'static str,
    pub kind: ChapterKind,
    pub sea_theme: SeaTheme,
    pub levels: Vec<Builtin>,
    /// It is beside the way, and the chapter is complete without it.
    #[serde(default)]
    pub hard_level: Option<Builtin>,
}

impl Chapter {
    pub fn all_levels(&self) -> impl DoubleEndedIterator<Item = &Builtin> + Clone {
        self.levels.iter().chain(&self.hard_level)
    }
}

/// Where a chapter is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ChapterKind {
    Campaign,
    /// Puzzles that are off the campaign's way.
    Extra,
    /// Runs to watch, rather than puzzles to win.
    ToWatch,
}

/// The look of a chapter's sea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum SeaTheme {
    #[default]
    Open,
    Lagoon,
    Kelp,
    Ruins,
    Rapids,
    Dusk,
    Meadow,
    Wreck,
    Ice,
    Vents,
    Abyss,
}

impl SeaTheme {
    /// A built-in board is in its chapter's sea, and any other in open water.
    pub fn of_board(start: &Position) -> Self {
        let chapter = with_board(start).and_then(|(builtin, _)| builtin.chapter());
        chapter.map(|chapter| chapter.sea_theme).unwrap_or_default()
    }
}

/// A level that is built into the program.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Builtin {
    pub id: &'static str,
}

impl Builtin {
    pub fn source(&self) -> &'static str {
        let file = FILES.get_file(format!("{}.ron", self.id));
        file.and_then(|file| file.contents_utf8()).expect("a test finds every built-in level")
    }

    pub fn chapter(&self) -> Option<&'static Chapter> {
        chapters().iter().find(|chapter| chapter.all_levels().any(|own| own == self))
    }

    /// Whether it is there to be won, rather than watched.
    pub fn is_a_puzzle(&self) -> bool {
        self.chapter().is_some_and(|chapter| chapter.kind != ChapterKind::ToWatch)
    }

    pub fn is_hard_level(&self) -> bool {
        chapters().iter().any(|chapter| chapter.hard_level.as_ref() == Some(self))
    }

    pub fn level(&self) -> Level {
        self.source().parse().expect("a test reads every built-in level")
    }
}

pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let listed = include_str!("../../levels/catalogue/chapters.ron");
        ron::from_str(listed).expect("a test reads the chapters")
    });
    &CHAPTERS
}

/// What runs when nothing else was asked for.
pub fn default_level() -> &'static Builtin {
    find("the-reef").expect("a test finds the default level")
}

pub fn all() -> impl DoubleEndedIterator<Item = &'static Builtin> + Clone {
    chapters().iter().flat_map(Chapter::all_levels)
}

/// Without the optional levels.
pub fn campaign() -> impl Iterator<Item = &'static Builtin> {
    let on_the_way = chapters().iter().filter(|chapter| chapter.kind == ChapterKind::Campaign);
    on_the_way.flat_map(|chapter| &chapter.levels)
}

/// The built-in level that has that board, and its words.
fn with_board(start: &Position) -> Option<&'static (&'static Builtin, About)> {
    static BY_BOARD: LazyLock<HashMap<Position, (&Builtin, About)>> = LazyLock::new(|| {
        let levels = all().map(|builtin| (builtin, builtin.level()));
        levels.map(|(builtin, level)| (level.start().clone(), (builtin, level.about))).collect()
    });
    BY_BOARD.get(start)
}

/// A built-in puzzle's notes give its idea away, so they are shown only as a hint.
pub fn notes_are_a_hint(level: &Level) -> bool {
    with_board(level.start())
        .is_some_and(|(builtin, about)| builtin.is_a_puzzle() && about.notes == level.about.notes)
}

/// The first levels, on which the player swims alone.
pub fn is_introductory(start: &Position) -> bool {
    const PRACTICE_LEVELS: usize = 2;
    with_board(start)
        .is_some_and(|&(own, _)| campaign().take(PRACTICE_LEVELS).any(|first| first == own))
}

pub fn find(id: &str) -> Option<&'static Builtin> {
    all().find(|builtin| builtin.id == id)
}

/// The id that `typed` is probably a slip for.
pub fn nearly(typed: &str) -> Option<&'static str> {
    let distances = all().map(|builtin| (strsim::levenshtein(builtin.id, typed), builtin.id));
    distances.min().filter(|&(distance, _)| distance <= 2).map(|(_, id)| id)
}
