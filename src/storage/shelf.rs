//! The person's own levels: those that they saved, and those that they opened lately.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Home, Stored};

pub const FILE: &str = "files.ron";
const MOST_RECENT: usize = 12;

/// Each list has the newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Files {
    version: u64,
    saved: Vec<PathBuf>,
    opened: Vec<PathBuf>,
}

impl Default for Files {
    fn default() -> Self {
        Self { version: Self::VERSION, saved: Vec::new(), opened: Vec::new() }
    }
}

impl Stored for Files {
    const VERSION: u64 = 1;
}

fn put_first(list: &mut Vec<PathBuf>, path: &Path) {
    // A path that is not Unicode cannot be written down.
    if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
        list.retain(|old| *old != path);
        list.insert(0, path);
    }
}

impl Files {
    pub fn note_saved(&mut self, path: &Path) {
        put_first(&mut self.saved, path);
    }

    pub fn note_opened(&mut self, path: &Path) {
        put_first(&mut self.opened, path);
        self.opened.truncate(MOST_RECENT);
    }

    /// What was saved anywhere, then whatever else is in the levels folder.
    pub fn mine(&self, home: &Home) -> Vec<PathBuf> {
        let listed = fs::read_dir(home.levels_folder()).into_iter().flatten().flatten();
        let mut others: Vec<PathBuf> = listed.map(|entry| entry.path()).collect();
        others.retain(|path| {
            path.extension().is_some_and(|end| end == "ron") && !self.saved.contains(path)
        });
        others.sort();
        self.saved.iter().cloned().chain(others).filter(|path| path.is_file()).collect()
    }

    pub fn recent(&self) -> Vec<PathBuf> {
        self.opened.iter().filter(|path| path.is_file()).cloned().collect()
    }
}

impl Home {
    /// Where levels are saved unless the person picks another place. It is made on demand.
    pub fn levels_folder(&self) -> PathBuf {
        let folder = self.0.join("levels");
        // If it cannot be made, saving there says why.
        let _ = fs::create_dir_all(&folder);
        std::path::absolute(&folder).unwrap_or(folder)
    }
}
