//! A shark on a grid eats the nearest smaller fish, and grows.
//!
//! Most of this package is the `baby-shark` program. The library offers its engine:
//!
//! ```
//! let level: baby_shark::Level = "3\n0 0 1\n0 0 0\n0 9 0".parse()?;
//! assert_eq!(level.solve().seconds, 3);
//! # Ok::<(), baby_shark::ReadError>(())
//! ```

// Parts of the core serve only the window, or only the commands. The full build still reports what nothing uses.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod api;
mod art;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod editor;
mod export;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(feature = "gui")]
mod game;
mod generator;
mod i18n;
mod jobs;
mod judge;
mod launch;
mod lessons;
mod level;
mod mistakes;
mod platform;
mod rules;
mod solver;
mod storage;

pub use level::{Level, Outcome, ReadError};
pub use solver::Best;

/// Runs the `baby-shark` program on this process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn run_command_line() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let open_window = game::run;
    #[cfg(not(feature = "gui"))]
    let open_window = |_| Err(launch::NoWindow::NotBuiltIn);
    cli::run(open_window)
}

/// What the page in `web/` calls to start the game.
#[cfg(all(target_family = "wasm", feature = "gui"))]
#[wasm_bindgen::prelude::wasm_bindgen]
#[doc(hidden)]
pub fn play() {
    let platform = platform::Platform::of_this_machine();
    let language = platform.usual_language();
    let launch = launch::Launch {
        mode: launch::Mode::Home,
        opened: None,
        compared: None,
        language,
        platform,
    };
    let _the_page_has_checked_for_webgl = game::run(launch);
}
