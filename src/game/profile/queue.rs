//! Writes changes in the background, in order, and goes on trying those that fail.

use std::{
    mem,
    sync::{
        Arc,
        mpsc::{self, Receiver, TryRecvError},
    },
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    game::{
        notices::Notice,
        services::{Services, Waker},
    },
    storage::{
        Backlog, Backup, Change, DraftKind, Library, OrphanDraft, StorageError, Store, Writer,
    },
};

/// The wait between tries doubles, so that a disk which stays full lets the app sleep.
const FIRST_WAIT: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub fn plugin(app: &mut App) {
    let store = app.world().resource::<Services>().store.clone();
    app.insert_resource(SaveQueue::new(store))
        .add_systems(Last, (write_changes, tell_errors).chain());
}

/// Dropping it writes whatever is left.
#[derive(Resource)]
pub struct SaveQueue {
    store: Arc<dyn Store>,
    writer: Arc<Writer>,
    waiting: Backlog,
    /// The batch that is being written comes back as its failures and its troubles.
    writing: Option<SyncCell<Receiver<(Backlog, Vec<StorageError>)>>>,
    /// While there are only failures to write, they wait until then.
    retry_at: Duration,
    next_wait: Duration,
    untold: Vec<StorageError>,
    /// A lasting trouble is told once, not at every step.
    told: Vec<StorageError>,
}

impl SaveQueue {
    fn new(store: Arc<dyn Store>) -> Self {
        Self {
            writer: Arc::new(Writer::new(store.clone())),
            store,
            waiting: default(),
            writing: None,
            retry_at: Duration::ZERO,
            next_wait: FIRST_WAIT,
            untold: Vec::new(),
            told: Vec::new(),
        }
    }

    /// Reads from the store, and passes on any trouble that `read` meets.
    pub fn load<T>(&mut self, read: impl FnOnce(&dyn Store, &mut Vec<StorageError>) -> T) -> T {
        read(&*self.store, &mut self.untold)
    }

    pub fn send(&mut self, change: Change) {
        self.waiting.push(change);
        self.retry_at = Duration::ZERO;
        self.next_wait = FIRST_WAIT;
    }

    /// Writes everything now, and gives what could not be written.
    pub fn flush(&mut self) -> &Backlog {
        if let Some(mut writing) = self.writing.take()
            && let Ok(outcome) = writing.get().recv()
        {
            self.take_back(outcome);
        }
        let outcome = self.writer.write(mem::take(&mut self.waiting));
        self.take_back(outcome);
        &self.waiting
    }

    /// As it is now, with any pack that still waits for room. `known` only saves parsing.
    pub fn library(&mut self, known: &Library) -> Library {
        self.flush();
        self.waiting.added_to(known.reloaded(&*self.store))
    }

    /// The drafts that no window has open.
    pub fn orphans(&mut self, kind: DraftKind) -> Vec<OrphanDraft> {
        self.flush();
        OrphanDraft::all(&*self.store, kind, &mut self.untold)
    }

    /// Makes it this window's draft, unless another window has been quicker.
    pub fn take_over(&mut self, orphans: &OrphanDraft) -> bool {
        let Some(claim) = orphans.claim(&*self.store) else { return false };
        self.send(Change::Recovered(orphans.draft.kind(), claim));
        true
    }

    pub fn discard(&mut self, orphans: &OrphanDraft) {
        if let Some(claim) = orphans.claim(&*self.store) {
            self.send(Change::Discarded(claim));
        }
    }

    /// Everything, whether or not it could be written.
    pub fn gather(&mut self) -> Backup {
        self.flush();
        Backup::gather(&*self.store, &self.waiting, &mut self.untold)
    }

    fn take_back(&mut self, (mut failed, errors): (Backlog, Vec<StorageError>)) {
        if failed.is_empty() {
            self.next_wait = FIRST_WAIT;
            // Saving works, so if it fails again that is news.
            self.told.retain(|storage_error| !storage_error.is_transient());
        }
        failed.append(mem::take(&mut self.waiting));
        self.waiting = failed;
        self.untold.extend(errors);
    }
}

impl Drop for SaveQueue {
    fn drop(&mut self) {
        self.flush();
    }
}

fn write_changes(
    mut queue: ResMut<SaveQueue>,
    services: Res<Services>,
    waker: Res<Waker>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if let Some(writing) = &mut queue.writing {
        let outcome = match writing.get().try_recv() {
            Ok(outcome) => outcome,
            Err(TryRecvError::Empty) => return,
            Err(panicked) => {
                commands.trigger(Notice::WorkFailed(panicked.to_string()));
                default()
            }
        };
        if !outcome.0.is_empty() && queue.waiting.is_empty() {
            let wait = queue.next_wait;
            queue.next_wait = (2 * wait).min(LONGEST_WAIT);
            queue.retry_at = time.elapsed() + wait;
            // A little late, since a frame's clock may be a moment behind.
            waker.wake_after(wait + Duration::from_millis(200));
        }
        queue.writing = None;
        queue.take_back(outcome);
    }
    if queue.waiting.is_empty() || time.elapsed() < queue.retry_at {
        return;
    }
    let batch = mem::take(&mut queue.waiting);
    let writer = queue.writer.clone();
    let waker = waker.clone();
    let (report, outcome) = mpsc::channel();
    queue.writing = Some(SyncCell::new(outcome));
    services.workers.in_background(Box::new(move || {
        let _queue_is_gone = report.send(writer.write(batch));
        waker.wake();
    }));
}

fn tell_errors(mut queue: ResMut<SaveQueue>, mut commands: Commands) {
    for storage_error in mem::take(&mut queue.untold) {
        if !queue.told.contains(&storage_error) {
            commands.trigger(Notice::Storage(storage_error.clone()));
            queue.told.push(storage_error);
        }
    }
}
