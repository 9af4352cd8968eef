//! Work that must not hold up a frame.

use std::{
    sync::{
        Arc, Mutex, Weak,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::wake::Waker;
use crate::storage::{Home, Trouble};

type Mailbox<T> = Mutex<Vec<T>>;

/// A thread of its own, since these run for seconds. Dropping the job cancels it, and nothing
/// that it reports afterwards can be seen, so an answer is never stale.
#[derive(Component, Debug)]
pub struct Job<T: Send + 'static>(Arc<Mailbox<T>>);

/// The working end of a [`Job`].
pub struct Reporter<T> {
    mailbox: Weak<Mailbox<T>>,
    waker: Waker,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let mailbox = Arc::default();
        let reporter = Reporter { mailbox: Arc::downgrade(&mailbox), waker: waker.clone() };
        thread::spawn(move || work(&reporter));
        Self(mailbox)
    }

    /// What has been reported since the last call, oldest first.
    pub fn reports(&self) -> Vec<T> {
        self.0.lock().map(|mut reports| std::mem::take(&mut *reports)).unwrap_or_default()
    }
}

impl<T> Reporter<T> {
    pub fn is_wanted(&self) -> bool {
        self.mailbox.strong_count() > 0
    }

    pub fn report(&self, value: T) {
        if let Some(mailbox) = self.mailbox.upgrade()
            && let Ok(mut reports) = mailbox.lock()
        {
            reports.push(value);
            self.waker.wake();
        }
    }
}

type Errand = Box<dyn FnOnce(&Home) -> Option<Trouble> + Send>;

/// Saves the product's own files in the background, in order. Dropping it waits for the last one.
#[derive(Resource)]
pub struct Scribe {
    pub home: Home,
    errands: Option<Sender<Errand>>,
    troubles: Mutex<Receiver<Trouble>>,
    thread: Option<JoinHandle<()>>,
}

impl Scribe {
    pub fn new(home: Home, waker: Waker) -> Self {
        let (errands, queue) = mpsc::channel::<Errand>();
        let (complain, troubles) = mpsc::channel();
        let folder = home.clone();
        let thread = thread::spawn(move || {
            // A lasting trouble is told once, not at every step.
            let mut told = Vec::new();
            for trouble in queue.iter().filter_map(|errand| errand(&folder)) {
                if !told.contains(&trouble) && complain.send(trouble.clone()).is_ok() {
                    told.push(trouble);
                    waker.wake();
                }
            }
        });
        Self { home, errands: Some(errands), troubles: Mutex::new(troubles), thread: Some(thread) }
    }

    pub fn send(&self, errand: impl FnOnce(&Home) -> Option<Trouble> + Send + 'static) {
        if let Some(errands) = &self.errands {
            // It fails only if the thread has panicked, which has been reported already.
            let _ = errands.send(Box::new(errand));
        }
    }

    pub fn next_trouble(&self) -> Option<Trouble> {
        self.troubles.lock().ok()?.try_recv().ok()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.errands = None;
        self.thread.take().map(JoinHandle::join);
    }
}
