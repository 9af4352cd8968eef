//! Linux, Windows and macOS: files, threads and child processes.

mod programs;
mod system;
mod threads;

pub use programs::{Submission, end_all_programs};
pub use system::{Stopwatch, fresh_seed};
pub use threads::side_by_side;
