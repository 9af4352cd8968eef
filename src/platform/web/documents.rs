//! Files in a browser. One that is chosen or dropped can be read while the page lives, and writing
//! one is a download. None is a place to keep anything.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::page;
use crate::{
    level::{Input, ReadError, ReadErrorKind},
    platform::Documents,
    storage::{Guard, NoStorage, StorageError},
};

thread_local! {
    static PASSING_THROUGH: RefCell<HashMap<PathBuf, Vec<u8>>> = RefCell::default();
}

/// The path of a file that is opened or downloaded under that name.
pub fn download_path(name: &str) -> PathBuf {
    name.replace(['/', '\\'], "-").into()
}

pub fn remember(path: PathBuf, bytes: Vec<u8>) {
    PASSING_THROUGH.with_borrow_mut(|files| files.insert(path, bytes));
}

/// Files that the person chose, and downloads.
pub struct BrowserDocuments;

impl Documents for BrowserDocuments {
    fn read(&self, path: &Path) -> Result<Input, ReadError> {
        let origin = path.display().to_string();
        let bytes = PASSING_THROUGH.with_borrow(|files| files.get(path).cloned());
        let bytes = bytes.ok_or_else(|| ReadError::new(&origin, ReadErrorKind::Missing))?;
        Ok(Input { origin, bytes })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        let is_saved = page::download(&path.to_string_lossy(), bytes);
        if is_saved { Ok(()) } else { Err(StorageError::NoStorage(NoStorage::NoDownloads)) }
    }

    fn is_file(&self, _: &Path) -> bool {
        false
    }

    fn is_taken(&self, _: &Path) -> bool {
        false
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        path.into()
    }

    /// No editor can reach these files.
    fn watch(&self, _: &Path, _: Box<dyn Fn() + Send>) -> Guard {
        Box::new(())
    }
}
