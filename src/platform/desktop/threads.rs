//! Work on other threads.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    thread,
    time::Duration,
};

use super::{LocalTools, can_confine, fonts_for_pictures, run_programs};
use crate::{
    art::Font,
    jobs::{CheckEvent, CheckSolution, Host, Reply, Request},
    platform::workers::{Callback, JobEvent, Listener, Workers},
    storage::Guard,
};

/// Calls `work` on each core, but on `most` at most, and gives all the results.
pub fn side_by_side<T: Send>(most: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(most);
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores).map(|_| scope.spawn(&work)).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    })
}

/// A thread for each request, since they run for seconds.
pub struct Threads;

impl Workers for Threads {
    fn start(&self, request: Request, listener: Listener) -> Guard {
        let guard = Arc::new(());
        let asker = Arc::downgrade(&guard);
        thread::spawn(move || work_here(request, &listener, &|| asker.strong_count() > 0));
        Box::new(guard)
    }

    fn in_background(&self, callback: Callback) {
        thread::spawn(callback);
    }

    fn after(&self, delay: Duration, callback: Callback) {
        thread::spawn(move || {
            thread::sleep(delay);
            callback();
        });
    }
}

/// Carries out a request on this thread. A panic becomes news, like any other ending.
pub fn work_here(request: Request, listener: &Listener, wanted: &(dyn Fn() -> bool + Sync)) {
    let host = ThreadHost { listener, wanted };
    match panic::catch_unwind(AssertUnwindSafe(|| request.run(&host))) {
        Ok(()) => listener(JobEvent::Done),
        Err(cause) => listener(JobEvent::Failed(words_of(&*cause))),
    }
}

fn words_of(cause: &(dyn Any + Send)) -> String {
    let literal = cause.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| cause.downcast_ref::<String>().cloned()).unwrap_or_default()
}

struct ThreadHost<'a> {
    listener: &'a Listener,
    wanted: &'a (dyn Fn() -> bool + Sync),
}

impl Host for ThreadHost<'_> {
    fn is_wanted(&self) -> bool {
        (self.wanted)()
    }

    fn emit(&self, reply: Reply) {
        (self.listener)(JobEvent::Reply(reply));
    }

    fn check(&self, task: CheckSolution, emit: &dyn Fn(CheckEvent)) {
        let language = task.language;
        let judged = async { task.judge(&LocalTools::new(can_confine())?, emit).await };
        if let Err(why) = run_programs(judged, self.wanted) {
            emit(CheckEvent::unrunnable(&why, language));
        }
    }

    fn fonts(&self) -> Vec<Font> {
        fonts_for_pictures()
    }
}
