//! The person's own levels: those that they saved, and those that they opened lately.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::stored::Stored;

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
    if path.to_str().is_some() {
        list.retain(|old| old != path);
        list.insert(0, path.into());
    }
}

impl Files {
    pub const FILE: &str = "files.ron";

    pub fn note_saved(&mut self, path: &Path) {
        put_first(&mut self.saved, path);
    }

    pub fn note_opened(&mut self, path: &Path) {
        put_first(&mut self.opened, path);
        self.opened.truncate(MOST_RECENT);
    }

    pub fn saved(&self) -> &[PathBuf] {
        &self.saved
    }

    pub fn opened(&self) -> &[PathBuf] {
        &self.opened
    }
}
