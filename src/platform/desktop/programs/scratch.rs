//! The temporary folder of one check, in which each build and each run has a folder of its own.

use std::{fs, io, path::Path};

use tempfile::TempDir;

/// What even an empty file is counted as, so that a flood of them is seen too.
const LEAST_BYTES: u64 = 4096;

/// A temporary folder that is removed when the check ends.
pub struct Scratch {
    root: TempDir,
    /// Removes it if this process is killed.
    #[cfg(unix)]
    _watchdog: super::group::Watchdog,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix("baby-shark-");
        let root = builder.tempdir()?;
        Ok(Self {
            // A program that is being killed at the same time may still write a file.
            #[cfg(unix)]
            _watchdog: super::group::Watchdog::start(
                r#"command -p rm -rf "$0" || { command -p sleep 1; command -p rm -rf "$0"; }"#,
                root.path(),
            )?,
            root,
        })
    }

    pub fn folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("baby-shark-").tempdir_in(&self.root)
    }
}

/// Also makes the folders that it is in.
pub fn write(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(path, text)
}

pub fn bytes_under(folder: &Path) -> u64 {
    let bytes = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => LEAST_BYTES + bytes_under(&entry.path()),
        Ok(metadata) => metadata.len().max(LEAST_BYTES),
        Err(_) => 0,
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(bytes).sum()
}
