//! A file that is watched for being written.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{Services, Waker};
use crate::storage::Guard;

/// Dropping it ends the watch.
pub struct FileWatch {
    has_changed: Arc<AtomicBool>,
    _watch: Guard,
}

impl FileWatch {
    pub fn start(path: &Path, services: &Services, waker: &Waker) -> Self {
        let has_changed = Arc::new(AtomicBool::new(true));
        let flag = has_changed.clone();
        let waker = waker.clone();
        let tell = Box::new(move || {
            flag.store(true, Relaxed);
            waker.wake();
        });
        Self { has_changed, _watch: services.documents.watch(path, tell) }
    }

    /// Since it was last asked. The first answer is yes, for what happened before the watch began.
    pub fn may_have_changed(&self) -> bool {
        self.has_changed.swap(false, Relaxed)
    }
}
