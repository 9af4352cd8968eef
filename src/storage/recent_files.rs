//! Files outside the library: those that the person saved a level to, or opened lately.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::stored::{Stored, Version};

const MOST_RECENT: usize = 12;

/// Each list has the newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Files {
    version: Version<{ <Files as Stored>::VERSION }>,
    saved: Vec<PathBuf>,
    opened: Vec<PathBuf>,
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
