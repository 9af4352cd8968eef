//! The seam between what is stored and where.

use std::{
    any::Any,
    error::Error,
    fmt, io,
    path::{Path, PathBuf},
};

use crate::level::ReadErrorKind;

/// Keeps something going, or held, until it is dropped.
pub type Guard = Box<dyn Any + Send + Sync>;

/// Named texts, each changed whole. A name may have a folder in it, as in `recovery/draft-1.ron`.
pub trait Store: Send + Sync {
    /// Where a person would look for it.
    fn place_of(&self, name: &str) -> PathBuf;

    /// `None` if there is no such text.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, ReadErrorKind>;

    /// If it fails, the old text is still there.
    fn write(&self, name: &str, text: &[u8]) -> io::Result<()>;

    /// It is no error if there was none.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// It works even when the store is full. `to` must be unused.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// The whole names of the texts in that folder, in order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Waits until no other window is changing anything, and keeps them all out.
    fn lock(&self) -> io::Result<Guard>;

    /// Makes the name this window's, or gives `None` if a living window has it.
    fn claim(&self, name: &str) -> io::Result<Option<Guard>>;
}

/// What went wrong with a stored file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    SetAside {
        file: PathBuf,
        kept_as: PathBuf,
    },
    /// It is neither read nor written.
    Newer(PathBuf),
    /// It would be past the limit of an input, and so could not be read back.
    TooLarge(PathBuf),
    Unreadable {
        file: PathBuf,
        kind: ReadErrorKind,
    },
    Unsaved {
        file: PathBuf,
        why: String,
    },
    /// It is the same for every text, and so is told once.
    NoStorage(NoStorage),
}

/// Why a browser stores nothing more. A [`Store`] gives it as the inside of an `io::Error`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a disk has its own errors"))]
pub enum NoStorage {
    Full,
    Forbidden,
    /// It is the browser inside an app, which saves no files.
    NoDownloads,
}

impl fmt::Display for NoStorage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Error for NoStorage {}

impl StorageError {
    pub fn unsaved(file: &Path, error: &io::Error) -> Self {
        if let Some(&why) = error.get_ref().and_then(|inside| inside.downcast_ref()) {
            return Self::NoStorage(why);
        }
        // Without the name of the temporary file, which would mean nothing to the person.
        let why = error.to_string().split(" at path ").next().unwrap_or_default().to_owned();
        Self::Unsaved { file: file.to_owned(), why }
    }

    /// Whether trying again later could work.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unreadable { .. } | Self::Unsaved { .. } | Self::NoStorage(_))
    }
}
