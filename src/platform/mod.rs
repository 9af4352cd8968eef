//! The machine. Files, threads, clocks and processes are touched here and nowhere else.

mod desktop;
mod documents;
mod workers;

use std::sync::Arc;

pub use desktop::*;
pub use documents::Documents;
#[cfg(test)]
pub use workers::{Chore, Listener};
pub use workers::{News, Workers};

use crate::saves::Store;

/// What the window runs on. Tests bring their own.
#[derive(Clone)]
pub struct Platform {
    pub store: Arc<dyn Store>,
    pub documents: Arc<dyn Documents>,
    pub workers: Arc<dyn Workers>,
}
