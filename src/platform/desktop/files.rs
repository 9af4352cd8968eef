//! A person's own files, and standard input.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, SystemTime},
};

use super::{atomic_write::write_whole, retry::patiently};
use crate::{
    level::{Input, MAX_INPUT_BYTES, ReadError, ReadErrorKind},
    platform::Documents,
    storage::{Guard, StorageError},
};

/// Looking is cheap, wakes no frame, and works on every kind of disk and with every editor.
const LOOK_EVERY: Duration = Duration::from_millis(300);

pub fn read_file(path: &Path) -> Result<Input, ReadError> {
    let origin = path.display().to_string();
    let refuse = |kind: ReadErrorKind| ReadError::new(&origin, kind);
    // Windows would only say that access is denied.
    if path.is_dir() {
        return Err(refuse(ReadErrorKind::Folder));
    }
    let file = patiently(|| File::open(path)).map_err(|error| refuse(error.into()))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length > MAX_INPUT_BYTES as u64 {
        return Err(refuse(ReadErrorKind::TooManyBytes));
    }
    read_within_limit(origin, file, length as usize)
}

pub fn is_input_typed() -> bool {
    io::stdin().is_terminal()
}

/// `origin` is what messages call it.
pub fn read_standard_input(origin: String) -> Result<Input, ReadError> {
    read_within_limit(origin, io::stdin().lock(), 0)
}

/// Stops one byte past the limit, so that an endless pipe is refused like any long input.
fn read_within_limit(
    origin: String,
    source: impl Read,
    expected: usize,
) -> Result<Input, ReadError> {
    let mut bytes = Vec::with_capacity(expected);
    match source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => Ok(Input { origin, bytes }),
        Err(error) => Err(ReadError::new(&origin, error.into())),
    }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    write_whole(path, bytes).map_err(|error| StorageError::unsaved(path, &error))
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn make_folder(path: &Path) -> Result<(), StorageError> {
    fs::create_dir_all(path).map_err(|error| StorageError::unsaved(path, &error))
}

/// The person's own files.
pub struct Disk;

impl Documents for Disk {
    fn read(&self, path: &Path) -> Result<Input, ReadError> {
        read_file(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        write_file(path, bytes)
    }

    fn is_file(&self, path: &Path) -> bool {
        is_file(path)
    }

    fn is_taken(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.into())
    }

    fn watch(&self, path: &Path, changed: Box<dyn Fn() + Send>) -> Guard {
        let path = path.to_owned();
        let mut told = stamp(&path);
        let (guard, guard_dropped) = mpsc::channel::<()>();
        thread::spawn(move || {
            let mut last = told;
            while guard_dropped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                // Only once it has stopped changing, so that a half-written file is not read.
                let now = stamp(&path);
                if now.is_some() && now != told && now == last {
                    told = now;
                    changed();
                }
                last = now;
            }
        });
        Box::new(guard)
    }
}

/// Differs whenever the file has been written.
fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The files and folders directly in it, in order, but for the hidden ones.
pub fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    // With the dot, an empty path is the working folder.
    for entry in fs::read_dir(folder.join("."))? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            entries.push(folder.join(name));
        }
    }
    entries.sort();
    Ok(entries)
}

/// `None` for anything but a plain file.
pub fn file_length(path: &Path) -> Option<u64> {
    path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub fn is_link(path: &Path) -> bool {
    path.is_symlink()
}
