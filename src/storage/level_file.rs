//! A person's own level file, and what saving over it would cost.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{Input, Trouble, write_whole};
use crate::{Level, level};

/// A file, and what it held when it was last read or written here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelFile {
    pub path: PathBuf,
    text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    ChangedOnDisk,
    LosesComments,
}

fn text_of(path: &Path) -> Option<String> {
    let input = path.is_file().then(|| Input::file(path).ok())??;
    Some(input.into_text().unwrap_or_default())
}

impl LevelFile {
    pub fn as_it_is(path: &Path) -> Self {
        Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.into()),
            text: text_of(path),
        }
    }

    /// Board text is only ever opened as a copy, since a level saved over it would not be text.
    pub fn holds_a_level(&self) -> bool {
        self.text.as_deref().is_some_and(level::opens_a_level)
    }

    pub fn hazard(&self) -> Option<Hazard> {
        let now = text_of(&self.path)?;
        if self.text.as_ref() != Some(&now) {
            Some(Hazard::ChangedOnDisk)
        } else {
            level::has_comments(&now).then_some(Hazard::LosesComments)
        }
    }

    pub fn save(&self, level: &Level) -> Result<Self, Trouble> {
        let text = level.to_ron();
        write_whole(&self.path, text.as_bytes())
            .map_err(|error| Trouble::unsaved(&self.path, &error))?;
        Ok(Self { path: self.path.clone(), text: Some(text) })
    }
}

/// A name to suggest for its file. It keeps letters and digits only, so it cannot steer a path.
pub fn file_name_for(level_name: &str, extension: &str) -> String {
    let words = level_name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(48).collect();
    format!("{}.{extension}", if stem.is_empty() { "level" } else { &stem })
}

/// Differs whenever the file has been written.
pub fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((metadata.modified().ok()?, metadata.len()))
}
