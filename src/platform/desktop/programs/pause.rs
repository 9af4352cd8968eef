//! How a run waits between two looks at its program, while the others go on.

use std::{
    cell::RefCell,
    future::poll_fn,
    mem,
    task::{Poll, Waker},
    thread,
    time::Duration,
};

const SHORTEST: Duration = Duration::from_millis(1);
/// Also how long Ctrl+C may go unnoticed.
const LONGEST: Duration = Duration::from_millis(25);

thread_local! {
    static PAUSED: RefCell<Vec<(Duration, Waker)>> = const { RefCell::new(Vec::new()) };
}

/// The older a run is, the less it loses by being looked at seldom.
pub async fn after(age: Duration) {
    let mut has_waited = false;
    poll_fn(|context| {
        if mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        PAUSED.with_borrow_mut(|paused| paused.push((age / 10, context.waker().clone())));
        Poll::Pending
    })
    .await;
}

/// Sleeps through the shortest of the pauses, and ends them all.
pub fn sleep() {
    let paused = PAUSED.take();
    let shortest = paused.iter().map(|(length, _)| *length).min().unwrap_or_default();
    thread::sleep(shortest.clamp(SHORTEST, LONGEST));
    for (_, waker) in paused {
        waker.wake();
    }
}
