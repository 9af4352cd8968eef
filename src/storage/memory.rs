//! A store for tests, which can be made to fail and counts what passes through it.

use std::{
    collections::BTreeMap,
    io,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, Weak},
};

use super::{Guard, Store};
use crate::level::ReadErrorKind;

/// A store that keeps everything in memory.
#[derive(Default)]
pub struct MemoryStore(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, Vec<u8>>,
    claims: BTreeMap<String, Weak<()>>,
    is_full: bool,
    traffic: usize,
}

impl MemoryStore {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }

    pub fn is_full(&self) -> bool {
        self.contents().is_full
    }

    /// All the bytes read and written so far.
    pub fn traffic(&self) -> usize {
        self.contents().traffic
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.contents().texts.get(name).map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }
}

impl Store for MemoryStore {
    fn place_of(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, ReadErrorKind> {
        let mut contents = self.contents();
        let text = contents.texts.get(name).cloned();
        contents.traffic += text.as_ref().map_or(0, Vec::len);
        Ok(text)
    }

    fn write(&self, name: &str, text: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        contents.traffic += text.len();
        contents.texts.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.contents().texts.remove(name);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let texts = &mut self.contents().texts;
        let text = texts.remove(from).ok_or(io::ErrorKind::NotFound)?;
        texts.insert(to.into(), text);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let start = format!("{folder}/");
        self.contents().texts.keys().filter(|name| name.starts_with(&start)).cloned().collect()
    }

    /// The windows of a test take turns, so there is nobody to keep out.
    fn lock(&self) -> io::Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, name: &str) -> io::Result<Option<Guard>> {
        let claims = &mut self.contents().claims;
        if claims.get(name).is_some_and(|holder| holder.strong_count() > 0) {
            return Ok(None);
        }
        let holder = Arc::new(());
        claims.insert(name.into(), Arc::downgrade(&holder));
        Ok(Some(Box::new(holder)))
    }
}
