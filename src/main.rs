//! The `baby-shark` program.

fn main() -> std::process::ExitCode {
    baby_shark::run_command_line()
}
