//! The names of levels and chapters.

use std::sync::LazyLock;

use super::{Language, printable, say};
use crate::level::{
    About, Level,
    catalogue::{self, Chapter},
};

/// A built-in level's English words are in its file, and their translations go by its id.
fn translated(level: &Level, part: &str) -> Option<String> {
    static BUILT_IN: LazyLock<Vec<(&str, About)>> = LazyLock::new(|| {
        catalogue::all().map(|builtin| (builtin.id, builtin.level().about)).collect()
    });
    let language = Some(Language::current()).filter(|&language| language != Language::English)?;
    let (id, _) = BUILT_IN.iter().find(|(_, about)| *about == level.about)?;
    language.lookup(&format!("{part}-{id}"), &Default::default())
}

pub fn level_name(level: &Level) -> String {
    translated(level, "title").unwrap_or_else(|| name_or_unnamed(&level.about.name))
}

pub fn name_or_unnamed(name: &str) -> String {
    match printable(name.trim()) {
        name if name.is_empty() => say!("level-unnamed"),
        name => name,
    }
}

pub fn chapter_name(chapter: &Chapter) -> String {
    say!(&format!("chapter-{}", chapter.id))
}

/// A word of warning if the answer posted with a board is not ours.
pub fn doubt(posted: u64, seconds: u64) -> Option<String> {
    (posted != seconds).then(|| say!("level-answer-differs", posted = posted, seconds = seconds))
}

/// The notes and the author, as one paragraph.
pub fn level_notes(level: &Level) -> String {
    let (notes, author) = (
        translated(level, "notes").unwrap_or_else(|| printable(&level.about.notes)),
        printable(level.about.author.trim()),
    );
    let credit = if author.is_empty() { author } else { say!("level-credit", author = author) };
    format!("{notes} {credit}").trim().to_owned()
}
