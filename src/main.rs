//! The `baby-shark` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    baby_shark::run_command_line()
}

// The page and its workers call into the library, which has only to be linked.
#[cfg(target_family = "wasm")]
use baby_shark as _;

#[cfg(target_family = "wasm")]
fn main() {}
