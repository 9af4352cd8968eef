//! The commands, run as a person or a script would. One binary, because each links the engine.

mod best;
mod check;
mod design;
mod limits;
mod pictures;
mod pieces;
mod searches;
mod sharing;
mod solve;
mod textbook;
mod usage;
#[cfg(windows)]
mod windows;

use std::{
    io::Write,
    process::{Command, Stdio},
};

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == Some(2) && self.out.is_empty() && self.err.contains(cause),
            "{self:?}"
        );
    }
}

/// The program in English, whatever the machine speaks.
fn program(arguments: &[&str]) -> Command {
    program_in_any_language(&[&["--lang", "en"], arguments].concat())
}

/// The program with no display, and with nothing of the person's own to read.
fn program_in_any_language(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baby-shark"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env("BABY_SHARK_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], input: &str) -> Ran {
    let mut child = program(arguments).spawn().unwrap();
    // The program may have ended without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code(), out, err }
}
