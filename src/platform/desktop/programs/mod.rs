//! A person's solution as a child process. It is not a sandbox.

mod compile;
mod family;
mod interrupt;
mod program;

use std::{ffi::OsString, path::PathBuf};

use tempfile::TempDir;

pub use interrupt::end_all_programs;

use super::threads;
use crate::{
    level::board_text,
    rules::Position,
    tutor::{Limits, Response, Solution, Unrunnable},
};
use program::Program;

/// Each may take all of its memory limit, so there are not too many.
const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Debug)]
pub enum Submission {
    Source(PathBuf),
    /// A program and its arguments, run without a shell.
    Command(Vec<OsString>),
}

struct Prepared {
    program: Program,
    limits: Limits,
    _build_folder: TempDir,
    /// Last, so that the folder is gone before anyone who waits for this goes on.
    _underway: interrupt::Underway,
}

impl Submission {
    pub fn prepare(
        &self,
        limits: Limits,
        wanted: &dyn Fn() -> bool,
    ) -> Result<Box<dyn Solution>, Unrunnable> {
        let underway = interrupt::begin_check();
        let folder = tempfile::Builder::new().prefix("baby-shark-").tempdir()?;
        let program = match self {
            Self::Command(command) => Program { command: command.clone(), folder: None },
            Self::Source(path) => compile::build(path, folder.path(), limits, wanted)?,
        };
        Ok(Box::new(Prepared { program, limits, _build_folder: folder, _underway: underway }))
    }
}

impl Solution for Prepared {
    fn respond(&self, board: &Position, wanted: &dyn Fn() -> bool) -> Result<Response, Unrunnable> {
        let ended = self.program.run(&board_text(board), self.limits, wanted)?;
        let signs = ["MemoryError", "bad_alloc", "out of memory"];
        let is_out_of_memory = signs.iter().any(|sign| ended.errors.contains(sign));
        Ok(match ended.status {
            Err(broken_limit) => broken_limit,
            Ok(status) if status.success() => Response::printed(&ended.output),
            Ok(_) if is_out_of_memory => Response::OutOfMemory,
            Ok(status) => {
                Response::Crash(format!("{}\n({status})", ended.errors.trim_end()).trim().into())
            }
        })
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        threads::side_by_side(MOST_AT_ONCE, work);
    }
}
