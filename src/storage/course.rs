//! The lessons that have been answered rightly.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::stored::{Stored, Version};

/// The stored list of the lessons that were passed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Course {
    version: Version<{ <Course as Stored>::VERSION }>,
    /// Ids. One that this release does not know is kept for the release that does.
    pub passed: BTreeSet<String>,
}

impl Course {
    pub const FILE: &str = "course.ron";
}

impl Stored for Course {
    const VERSION: u64 = 1;
}
