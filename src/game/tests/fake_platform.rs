//! A platform for tests: a disk that can fill up, and work that is done only when the test lets it.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};
use tempfile::TempDir;

use crate::{
    jobs::Request,
    level::{Input, ReadError},
    platform::{Callback, Disk, Documents, JobEvent, Listener, Workers, work_here},
    storage::{Guard, MemoryStore, StorageError, Store},
};

/// The store in memory, and the person's files in a temporary folder. They fill up together.
pub struct TestDisk {
    pub store: Arc<MemoryStore>,
    pub folder: TempDir,
    files: Disk,
    watchers: Mutex<Vec<Watcher>>,
}

struct Watcher {
    path: PathBuf,
    seen: Option<Vec<u8>>,
    changed: Box<dyn Fn() + Send>,
    guard: Weak<()>,
}

impl TestDisk {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            store: Arc::default(),
            folder: TempDir::new().unwrap(),
            files: Disk,
            watchers: Mutex::default(),
        })
    }

    /// Before each frame, in place of the real disk's thread and its clock.
    pub fn tell_watchers(&self) {
        let mut watchers = self.watchers.lock().unwrap();
        watchers.retain(|watcher| watcher.guard.strong_count() > 0);
        for watcher in watchers.iter_mut() {
            let now = std::fs::read(&watcher.path).ok();
            if now.is_some() && now != watcher.seen {
                watcher.seen = now;
                (watcher.changed)();
            }
        }
    }

    /// As a person does who edits the library's folders by hand.
    pub fn put(&self, name: &str, text: &str) {
        self.store.write(name, text.as_bytes()).unwrap();
    }

    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }
}

impl Documents for TestDisk {
    fn read(&self, path: &Path) -> Result<Input, ReadError> {
        self.files.read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        if self.store.is_full() {
            return Err(StorageError::unsaved(path, &std::io::ErrorKind::StorageFull.into()));
        }
        self.files.write(path, bytes)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.files.is_file(path)
    }

    fn is_taken(&self, path: &Path) -> bool {
        self.files.is_taken(path)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        self.files.full_path(path)
    }

    fn watch(&self, path: &Path, changed: Box<dyn Fn() + Send>) -> Guard {
        let guard = Arc::new(());
        let seen = std::fs::read(path).ok();
        let watcher = Watcher { path: path.into(), seen, changed, guard: Arc::downgrade(&guard) };
        self.watchers.lock().unwrap().push(watcher);
        Box::new(guard)
    }
}

/// What becomes of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Done,
    /// Done, but told to stop after some milliseconds' worth of work.
    Hurried,
    Held,
    Fails,
}

struct Asked {
    request: Request,
    listener: Listener,
    guard: Weak<()>,
}

/// Does the work in line. Each request and reply goes through text, as it would to a worker.
#[derive(Default)]
pub struct InLine(Mutex<Vec<Asked>>);

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl InLine {
    /// Work that has been called off replies all the same, as a thread that is about to finish may.
    pub fn work(&self, fate: impl Fn(&Request) -> Fate) {
        let asked = mem::take(&mut *self.0.lock().unwrap());
        for Asked { request, listener, guard } in asked {
            match fate(&request) {
                Fate::Held => self.0.lock().unwrap().push(Asked { request, listener, guard }),
                Fate::Fails => listener(JobEvent::Failed("on purpose".into())),
                fate @ (Fate::Done | Fate::Hurried) => {
                    let relay: Listener = Box::new(move |news| match news {
                        JobEvent::Reply(reply) => listener(JobEvent::Reply(sent(&reply))),
                        other => listener(other),
                    });
                    let questions = AtomicUsize::new(0);
                    let wanted = || fate == Fate::Done || questions.fetch_add(1, Relaxed) < 30;
                    work_here(sent(&request), &relay, &wanted);
                }
            }
        }
    }

    /// How many of the held requests somebody still wants.
    pub fn wanted(&self) -> usize {
        self.0.lock().unwrap().iter().filter(|asked| asked.guard.strong_count() > 0).count()
    }
}

impl Workers for InLine {
    fn start(&self, request: Request, listener: Listener) -> Guard {
        let guard = Arc::new(());
        self.0.lock().unwrap().push(Asked { request, listener, guard: Arc::downgrade(&guard) });
        Box::new(guard)
    }

    fn in_background(&self, callback: Callback) {
        callback();
    }

    /// A test runs its frames whether or not anything wakes it.
    fn after(&self, _: Duration, _: Callback) {}
}
