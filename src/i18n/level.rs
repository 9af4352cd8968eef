//! The names of levels and chapters.

use std::sync::LazyLock;

use super::{Words, printable, say};
use crate::{
    generator::{Day, Difficulty},
    level::{
        About, Level, Pack,
        catalogue::{self, Chapter},
    },
};

impl Words {
    /// A built-in level's English words are in its file, and their translations go by its id.
    fn translated(self, level: &Level, part: &str) -> Option<String> {
        static BUILT_IN: LazyLock<Vec<(&str, About)>> = LazyLock::new(|| {
            catalogue::all().map(|builtin| (builtin.id, builtin.level().about)).collect()
        });
        if self == Self::default() {
            return None;
        }
        let (id, _) = BUILT_IN.iter().find(|(_, about)| *about == level.about)?;
        self.lookup(&format!("{part}-{id}"), &Default::default())
    }

    pub fn level_name(self, level: &Level) -> String {
        if let Some(day) = Day::of_level_name(&level.about.name) {
            return say!(self, "level-daily", day = day.to_string());
        }
        if let Some((_, seed)) = Difficulty::of_level_name(&level.about.name) {
            return say!(self, "level-endless", number = seed.to_string());
        }
        self.translated(level, "title").unwrap_or_else(|| self.name_or_unnamed(&level.about.name))
    }

    pub fn name_or_unnamed(self, name: &str) -> String {
        match printable(name.trim()) {
            name if name.is_empty() => say!(self, "level-unnamed"),
            name => name,
        }
    }

    pub fn pack_name(self, pack: &Pack) -> String {
        match printable(pack.about.name.trim()) {
            name if name.is_empty() => say!(self, "pack-unnamed"),
            name => name,
        }
    }

    pub fn chapter_name(self, chapter: &Chapter) -> String {
        say!(self, &format!("chapter-{}", chapter.id))
    }

    /// A word of warning if the answer posted with a board is not ours.
    pub fn doubt(self, posted: u64, seconds: u64) -> Option<String> {
        (posted != seconds)
            .then(|| say!(self, "level-answer-differs", posted = posted, seconds = seconds))
    }

    /// The notes and the author, as one paragraph.
    pub fn level_notes(self, level: &Level) -> String {
        let notes =
            self.translated(level, "notes").unwrap_or_else(|| printable(&level.about.notes));
        self.with_credit(&notes, &level.about)
    }

    /// `None` too if there are none.
    pub fn notes_unless_a_hint(self, level: &Level) -> Option<String> {
        let notes = self.level_notes(level);
        (!notes.is_empty() && !catalogue::notes_are_a_hint(level)).then_some(notes)
    }

    pub fn pack_notes(self, pack: &Pack) -> String {
        self.with_credit(&printable(&pack.about.notes), &pack.about)
    }

    fn with_credit(self, notes: &str, about: &About) -> String {
        let author = printable(about.author.trim());
        let credit =
            if author.is_empty() { author } else { say!(self, "level-credit", author = author) };
        format!("{notes} {credit}").trim().to_owned()
    }
}
