//! The seam for whatever must not hold up a frame.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    jobs::{Reply, Request},
    storage::Guard,
};

/// What becomes of a request. The last news is `Done` or `Failed`.
#[derive(Debug, Serialize, Deserialize)]
pub enum JobEvent {
    Reply(Reply),
    Done,
    /// With the cause, in the system's or the panic's own words.
    Failed(String),
}

/// Receives the replies to a request.
pub type Listener = Box<dyn Fn(JobEvent) + Send + Sync>;
/// A piece of work to run once.
pub type Callback = Box<dyn FnOnce() + Send>;

/// Runs slow work without holding up the window.
pub trait Workers: Send + Sync {
    /// Dropping the guard calls the work off.
    fn start(&self, request: Request, listener: Listener) -> Guard;

    /// For something short that waits on a device. Where nothing can wait, it is done at once.
    fn in_background(&self, callback: Callback);

    fn after(&self, delay: Duration, callback: Callback);
}
