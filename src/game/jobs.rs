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

struct Errand {
    /// Of the waiting errands with one topic, only the last is worth running.
    topic: Option<&'static str>,
    run: Box<dyn FnOnce(&Home) -> Option<Trouble> + Send>,
}

fn still_due(waiting: Vec<Errand>) -> impl Iterator<Item = Errand> {
    let topics: Vec<_> = waiting.iter().map(|errand| errand.topic).collect();
    let is_due = move |place: usize| {
        topics[place].is_none() || !topics[place + 1..].contains(&topics[place])
    };
    waiting
        .into_iter()
        .enumerate()
        .filter(move |&(place, _)| is_due(place))
        .map(|(_, errand)| errand)
}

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
            let batches =
                queue.iter().map(|first| [first].into_iter().chain(queue.try_iter()).collect());
            for trouble in batches.flat_map(still_due).filter_map(|errand| (errand.run)(&folder)) {
                if !told.contains(&trouble) && complain.send(trouble.clone()).is_ok() {
                    told.push(trouble);
                    waker.wake();
                }
            }
        });
        Self { home, errands: Some(errands), troubles: Mutex::new(troubles), thread: Some(thread) }
    }

    pub fn send(&self, errand: impl FnOnce(&Home) -> Option<Trouble> + Send + 'static) {
        self.queue(Errand { topic: None, run: Box::new(errand) });
    }

    /// Takes the place of any errand on that topic that is still waiting.
    pub fn send_latest(
        &self,
        topic: &'static str,
        errand: impl FnOnce(&Home) -> Option<Trouble> + Send + 'static,
    ) {
        self.queue(Errand { topic: Some(topic), run: Box::new(errand) });
    }

    fn queue(&self, errand: Errand) {
        if let Some(errands) = &self.errands {
            // It fails only if the thread has panicked, which has been reported already.
            let _ = errands.send(errand);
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
