//! A file outside the library, and what saving over it would cost.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::level::{self, Level};

/// A file, with the text that it held when it was read or written here. A level is only ever
/// saved through the document that it was read from, so a save can tell what it would replace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "LevelFile", deny_unknown_fields)]
pub struct Document {
    pub path: PathBuf,
    /// `None` if there was no such file.
    text: Option<String>,
}

/// What saving over a file would lose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OverwriteRisk {
    HoldsAnother(Level),
    ChangedOnDisk,
    LosesComments,
}

impl Document {
    pub fn new(path: PathBuf, text: Option<String>) -> Self {
        Self { path, text }
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// If that is all that it holds. Anything else is only ever opened as a copy, since a level
    /// saved over it would lose the rest.
    pub fn level(&self) -> Option<Level> {
        self.text.as_deref().filter(|text| level::is_one_level_file(text))?.parse().ok()
    }

    /// Whether the file, as it is `now`, holds something that was not read here.
    pub fn is_behind(&self, now: &Self) -> bool {
        now.text.is_some() && now.text != self.text
    }

    /// Of saving over the file as it is `now`.
    pub fn risk(&self, now: &Self) -> Option<OverwriteRisk> {
        if self.is_behind(now) {
            return Some(OverwriteRisk::ChangedOnDisk);
        }
        now.text.as_deref().is_some_and(level::has_comments).then_some(OverwriteRisk::LosesComments)
    }
}

/// A name to suggest for its file. It keeps letters and digits only, so it cannot steer a path.
pub fn file_name_for(level_name: &str, extension: &str) -> String {
    let words = level_name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(48).collect();
    match &*stem {
        "" => format!("level.{extension}"),
        _ if names_a_device(&stem) => format!("{stem}-level.{extension}"),
        _ => format!("{stem}.{extension}"),
    }
}

/// On Windows, whatever its ending.
fn names_a_device(stem: &str) -> bool {
    let port = stem.strip_suffix(char::is_numeric);
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
