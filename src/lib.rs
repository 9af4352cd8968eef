//! A shark on a grid eats the nearest smaller fish, and grows.
//!
//! Most of this package is the `baby-shark` program. The library offers its engine:
//!
//! ```
//! let level: baby_shark::Level = "3\n0 0 1\n0 0 0\n0 9 0".parse()?;
//! assert_eq!(level.solve().seconds, 3);
//! # Ok::<(), baby_shark::ReadError>(())
//! ```

// Parts of the core serve the window alone. The full build still reports what nothing uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod api;
mod cli;
mod design;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(feature = "gui")]
mod game;
mod launch;
mod level;
mod picture;
mod platform;
mod route;
mod rules;
mod storage;
mod tutor;
mod words;

pub use cli::run_command_line;
pub use level::{Level, Outcome, ReadError};
pub use route::Best;
