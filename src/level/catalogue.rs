//! The built-in levels. They are embedded, so that a copied binary works anywhere.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::Level;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A group of built-in levels.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Chapter {
    pub id: &'static str,
    pub kind: ChapterKind,
    pub sea_theme: SeaTheme,
    pub levels: Vec<Builtin>,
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
        chapters().iter().find(|chapter| chapter.levels.contains(self))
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
    chapters().iter().flat_map(|chapter| &chapter.levels)
}

pub fn campaign() -> impl Iterator<Item = &'static Builtin> {
    let on_the_way = chapters().iter().filter(|chapter| chapter.kind == ChapterKind::Campaign);
    on_the_way.flat_map(|chapter| &chapter.levels)
}

/// The campaign and the extra levels.
pub fn puzzles() -> impl Iterator<Item = &'static Builtin> {
    let to_win = chapters().iter().filter(|chapter| chapter.kind != ChapterKind::ToWatch);
    to_win.flat_map(|chapter| &chapter.levels)
}

pub fn find(id: &str) -> Option<&'static Builtin> {
    all().find(|builtin| builtin.id == id)
}

/// The id that `typed` is probably a slip for.
pub fn nearly(typed: &str) -> Option<&'static str> {
    let distances = all().map(|builtin| (strsim::levenshtein(builtin.id, typed), builtin.id));
    distances.min().filter(|&(distance, _)| distance <= 2).map(|(_, id)| id)
}
