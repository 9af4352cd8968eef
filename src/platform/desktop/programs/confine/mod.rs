//! Keeps a program from the person's files and from the network.
//!
//! It is meant for careless programs. `docs/checking.md` says what each system can enforce.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "elsewhere.rs")]
mod system;
mod tools;

use std::path::PathBuf;

pub use system::{can_confine, command, spawn};
pub use tools::files_of;

/// The files that a confined program may use, besides the system's own.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos")),
    expect(dead_code, reason = "unenforced")
)]
pub struct Access {
    pub writes: Vec<PathBuf>,
    pub reads: Vec<PathBuf>,
    /// A compiler may set the modes and times of files, as a linker has to.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "it counts as writing there"))]
    pub is_compiler: bool,
}
