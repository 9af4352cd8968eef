//! The store, in the browser's local storage.

use std::{io, path::PathBuf};

use super::page;
use crate::{
    level::ReadErrorKind,
    storage::{Guard, Store},
};

/// The browser's local storage.
pub struct LocalStorage;

struct Claimed(String);

impl Drop for Claimed {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}

impl Store for LocalStorage {
    fn place_of(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, ReadErrorKind> {
        Ok(page::read_text(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &[u8]) -> io::Result<()> {
        page::write_text(name, &String::from_utf8_lossy(text)).map_err(page::io_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::remove_text(name);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        page::rename_text(from, to).map_err(page::io_error)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        page::list_texts(&format!("{folder}/"))
    }

    /// A page cannot wait for a lock. Tabs write in answer to input, which only one has at a time.
    fn lock(&self) -> io::Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, name: &str) -> io::Result<Option<Guard>> {
        Ok(page::claim(name).then(|| Box::new(Claimed(name.into())) as Guard))
    }
}
