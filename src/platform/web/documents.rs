//! A person's files. Those in `levels` are kept in the browser's storage. Any other is known only
//! while the page lives, and writing it is a download.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{page, storage::LocalStorage};
use crate::{
    level::{Fault, Input, ReadError},
    platform::Documents,
    saves::{Guard, Store, Trouble},
};

const LEVELS: &str = "levels";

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

fn stored_name(path: &Path) -> Option<&str> {
    path.to_str().filter(|_| path.parent() == Some(Path::new(LEVELS)))
}

fn bytes_of(path: &Path) -> Option<Vec<u8>> {
    match stored_name(path) {
        Some(name) => page::read_text(name).map(String::into_bytes),
        None => PASSING_THROUGH.with_borrow(|files| files.get(path).cloned()),
    }
}

pub struct BrowserDocuments;

impl Documents for BrowserDocuments {
    fn read(&self, path: &Path) -> Result<Input, ReadError> {
        let origin = path.display().to_string();
        let bytes = bytes_of(path).ok_or_else(|| ReadError::new(&origin, Fault::Missing))?;
        Ok(Input { origin, bytes })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        if let Some(name) = stored_name(path) {
            return LocalStorage.write(name, bytes).map_err(|error| Trouble::unsaved(path, &error));
        }
        page::download(&path.to_string_lossy(), bytes);
        remember(path.into(), bytes.into());
        Ok(())
    }

    fn is_file(&self, path: &Path) -> bool {
        bytes_of(path).is_some()
    }

    fn is_taken(&self, path: &Path) -> bool {
        self.is_file(path)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn levels_folder(&self) -> PathBuf {
        LEVELS.into()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        LocalStorage.list(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
    }

    /// No editor can reach these files.
    fn watch(&self, _: &Path, _: Box<dyn Fn() + Send>) -> Guard {
        Box::new(())
    }
}
