//! The built-in levels. They are embedded, so that a copied binary works anywhere.

use super::Level;

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    pub id: &'static str,
    /// Whether its levels are puzzles to win, rather than runs to watch.
    pub campaign: bool,
    pub levels: &'static [Builtin],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Builtin {
    pub id: &'static str,
    pub source: &'static str,
}

impl Builtin {
    pub fn level(&self) -> Level {
        self.source.parse().expect("a test reads every built-in level")
    }
}

macro_rules! levels {
    ($($id:literal),* $(,)?) => {
        &[$(Builtin { id: $id, source: include_str!(concat!("../../levels/", $id, ".ron")) }),*]
    };
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        id: "shallows",
        campaign: true,
        levels: levels![
            "first-bite",
            "second-helping",
            "the-short-side",
            "once-around",
            "the-straggler",
            "starfish"
        ],
    },
    Chapter {
        id: "equals",
        campaign: true,
        levels: levels![
            "the-curtain",
            "turnstile",
            "chequers",
            "coming-back",
            "the-onion",
            "sieve"
        ],
    },
    Chapter {
        id: "gates",
        campaign: true,
        levels: levels!["the-doorman", "two-doors", "the-shortcut", "locks", "the-pantry", "crown"],
    },
    Chapter {
        id: "bait",
        campaign: true,
        levels: levels![
            "too-easy",
            "breadcrumbs",
            "the-hook",
            "anglers-lamp",
            "pendulum",
            "fools-gold"
        ],
    },
    Chapter {
        id: "detours",
        campaign: true,
        levels: levels![
            "a-snack-first",
            "side-pocket",
            "the-long-way-in",
            "figure-eight",
            "the-comb",
            "tide-pools"
        ],
    },
    Chapter {
        id: "rocks",
        campaign: true,
        levels: levels![
            "stepping-stones",
            "the-nautilus",
            "shipwreck",
            "the-anchor",
            "canyons",
            "the-skull"
        ],
    },
    Chapter {
        id: "rooms",
        campaign: true,
        levels: levels![
            "upstairs-downstairs",
            "four-corners",
            "the-hotel",
            "the-keep",
            "the-palace",
            "the-abyss"
        ],
    },
    Chapter {
        id: "rules",
        campaign: false,
        levels: levels![
            "nearest-first",
            "right-beats-down",
            "leftmost-of-equals",
            "past-an-equal",
            "the-long-way-round",
            "growing-up",
            "walled-off",
            "the-reef",
        ],
    },
    Chapter {
        id: "examples",
        campaign: false,
        levels: levels![
            "example-1",
            "example-2",
            "example-3",
            "example-4",
            "example-5",
            "example-6",
        ],
    },
];

/// What runs when nothing else was asked for.
pub fn default_level() -> &'static Builtin {
    find("the-reef").expect("a test finds the default level")
}

pub fn all() -> impl DoubleEndedIterator<Item = &'static Builtin> + Clone {
    CHAPTERS.iter().flat_map(|chapter| chapter.levels)
}

pub fn campaign() -> impl Iterator<Item = &'static Builtin> {
    CHAPTERS.iter().filter(|chapter| chapter.campaign).flat_map(|chapter| chapter.levels)
}

pub fn find(id: &str) -> Option<&'static Builtin> {
    all().find(|builtin| builtin.id == id)
}

/// The id that `typed` is probably a slip for.
pub fn nearly(typed: &str) -> Option<&'static str> {
    let distances = all().map(|builtin| (strsim::levenshtein(builtin.id, typed), builtin.id));
    distances.min().filter(|&(distance, _)| distance <= 2).map(|(_, id)| id)
}
