//! The store, as files in one folder.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{atomic_write::write_whole, files::read_file, retry::patiently};
use crate::{
    level::ReadErrorKind,
    storage::{Guard, Store},
};

/// The folder where progress, settings and the library are stored.
#[derive(Clone, Debug)]
pub struct DataFolder(pub PathBuf);

impl DataFolder {
    pub fn find() -> Self {
        let chosen = std::env::var_os("BABY_SHARK_HOME").filter(|path| !path.is_empty());
        let usual = || {
            let folders = directories::ProjectDirs::from("", "", "baby-shark")?;
            Some(folders.data_dir().to_owned())
        };
        Self(chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| ".baby-shark".into()))
    }
}

impl Store for DataFolder {
    fn place_of(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, ReadErrorKind> {
        match read_file(&self.place_of(name)) {
            Ok(input) => Ok(Some(input.bytes)),
            Err(error) if error.kind == ReadErrorKind::Missing => Ok(None),
            Err(error) => Err(error.kind),
        }
    }

    fn write(&self, name: &str, text: &[u8]) -> io::Result<()> {
        let path = self.place_of(name);
        make_folder_for(&path)?;
        write_whole(&path, text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match patiently(|| fs::remove_file(self.place_of(name))) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.place_of(from), self.place_of(to));
        make_folder_for(&to)?;
        match patiently(|| fs::rename(&from, &to)) {
            // One folder may be a link to another disk.
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                write_whole(&to, &fs::read(&from)?)?;
                fs::remove_file(&from)
            }
            renamed => renamed,
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.place_of(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        let names = files.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<String> = names.map(|name| format!("{folder}/{name}")).collect();
        names.sort();
        names
    }

    fn lock(&self) -> io::Result<Guard> {
        let lock = lock_file(&self.place_of("lock"))?;
        // Some network folders have no locks, and there it is better to save without one.
        let _ = lock.lock();
        Ok(Box::new(lock))
    }

    /// By a lock beside the file, which the system lets go however the window ends.
    fn claim(&self, name: &str) -> io::Result<Option<Guard>> {
        let lock = lock_file(&self.place_of(name).with_extension("lock"))?;
        match lock.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            _ => Ok(Some(Box::new(lock))),
        }
    }
}

fn lock_file(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    // Windows does not let a file be emptied while another window has locked it.
    patiently(|| File::options().write(true).create(true).truncate(false).open(path))
}

fn make_folder_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}
