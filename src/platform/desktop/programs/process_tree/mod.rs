//! All the processes of one run, and what they have used. Only this differs by system.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::time::Duration;

pub use system::{ProcessTree, inherited_bytes};

/// A variable that a run's processes inherit, even those that leave its process group.
pub const MARK: &str = "BABY_SHARK_RUN";

/// Of the processes that are still there.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident, not reserved: Java and Node reserve far more than they use.
    pub bytes: u64,
    /// Whether any is working, or waiting its turn for a processor or a disk.
    pub is_awake: bool,
}
