//! The lessons that have been answered rightly.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::stored::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Course {
    version: u64,
    /// Ids. One that this release does not know is kept for the release that does.
    pub passed: BTreeSet<String>,
}

impl Course {
    pub const FILE: &str = "course.ron";
}

impl Default for Course {
    fn default() -> Self {
        Self { version: Self::VERSION, passed: BTreeSet::new() }
    }
}

impl Stored for Course {
    const VERSION: u64 = 1;
}
