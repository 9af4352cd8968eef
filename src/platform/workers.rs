//! The seam for whatever must not hold up a frame.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    saves::Guard,
    work::{Reply, Request},
};

/// What becomes of a request. The last news is `Done` or `Failed`.
#[derive(Debug, Serialize, Deserialize)]
pub enum News {
    Reply(Reply),
    Done,
    /// With the cause, in the system's or the panic's own words.
    Failed(String),
}

pub type Listener = Box<dyn Fn(News) + Send + Sync>;
pub type Chore = Box<dyn FnOnce() + Send>;

pub trait Workers: Send + Sync {
    /// Dropping the guard calls the work off.
    fn start(&self, request: Request, listener: Listener) -> Guard;

    /// For something short that waits on a device. Where nothing can wait, it is done at once.
    fn in_background(&self, chore: Chore);

    fn after(&self, delay: Duration, chore: Chore);
}
