//! The seam for files outside the store, wherever the person keeps them.

use std::path::{Path, PathBuf};

use crate::{
    level::{Input, ReadError},
    storage::{Document, Guard, StorageError},
};

/// Reads and writes the files that a person chooses, outside the store.
pub trait Documents: Send + Sync {
    fn read(&self, path: &Path) -> Result<Input, ReadError>;

    /// Whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError>;

    /// Whether it is an ordinary file, which can be read more than once.
    fn is_file(&self, path: &Path) -> bool;

    /// Whether anything at all has that name.
    fn is_taken(&self, path: &Path) -> bool;

    /// A path that does not depend on the working folder.
    fn full_path(&self, path: &Path) -> PathBuf;

    /// Calls `changed` whenever the file has been written.
    fn watch(&self, path: &Path, changed: Box<dyn Fn() + Send>) -> Guard;
}

impl dyn Documents + '_ {
    /// The document for an input that has just been read from that path.
    pub fn remember(&self, path: &Path, input: &Input) -> Document {
        let text = self.is_file(path).then(|| input.to_text().unwrap_or_default());
        Document::new(self.full_path(path), text)
    }

    /// The file with what it holds at this moment.
    pub fn as_it_is(&self, path: &Path) -> Document {
        if self.is_file(path)
            && let Ok(input) = self.read(path)
        {
            return self.remember(path, &input);
        }
        Document::new(self.full_path(path), None)
    }

    /// Gives a bare name its ending, unless that would write over a file that nobody was asked about.
    pub fn with_ending(&self, typed: PathBuf, extension: &str) -> PathBuf {
        let full = typed.with_extension(extension);
        let is_bare = typed.extension().is_none() && !self.is_taken(&typed);
        if is_bare && !self.is_taken(&full) { full } else { typed }
    }
}
