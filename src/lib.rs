//! A shark on a grid eats the nearest smaller fish, and grows.
//!
//! | part of the design | is in `src/` |
//! |---|---|
//! | the shark, the fish and the tiles, as Bevy entities | `game/sim/entities.rs` |
//! | the pathfinding system, which runs the prioritized BFS each turn | `game/sim/pathfinding.rs`, by `rules/search.rs` |
//! | the egui panel with size, eaten count and elapsed seconds | `game/ui/status_panel.rs` |
//! | levels in RON files | `level/ron_file.rs` |
//! | play, watch and design | `game/screens/` |
//!
//! Most of this package is the `baby-shark` program. The library offers its engine:
//!
//! ```
//! let level: baby_shark::Level = "3\n0 0 1\n0 0 0\n0 9 0".parse()?;
//! assert_eq!(level.solve().seconds, 3);
//! # Ok::<(), baby_shark::ReadError>(())
//! ```

// The shared modules have methods that only the window calls, or only the commands. The desktop's
// full build has both, so it is the one that reports what nothing uses. A module that belongs to
// one build is under a `cfg`, and is checked wherever it is compiled.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod api;
mod art;
#[cfg(not(target_family = "wasm"))]
#[warn(dead_code, unused_imports)]
mod cli;
mod editor;
mod export;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(feature = "gui")]
#[warn(dead_code, unused_imports)]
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
