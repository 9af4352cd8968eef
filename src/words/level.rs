//! The names of levels and chapters.

use super::{printable, say};
use crate::level::{Level, catalogue::Chapter};

pub fn level_name(level: &Level) -> String {
    name_or_unnamed(&level.about.name)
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
    let (notes, author) = (printable(&level.about.notes), printable(level.about.author.trim()));
    let credit = if author.is_empty() { author } else { say!("level-credit", author = author) };
    format!("{notes} {credit}").trim().to_owned()
}
