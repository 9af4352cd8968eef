//! A person's solution as a child process. It is not a sandbox.

mod compile;
mod family;
mod interrupt;
mod program;

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
    thread,
    time::Duration,
};

use futures_util::FutureExt;
use tempfile::TempDir;

pub use interrupt::end_all_programs;

use crate::tutor::{Later, Limits, Ran, Solution, Submission, Toolchain, Unrunnable};
use program::Program;

/// Each may take all of its memory limit, so there are not too many.
const MOST_AT_ONCE: usize = 4;
const LOOK_EVERY: Duration = Duration::from_millis(1);

/// The compilers and interpreters on PATH.
pub struct LocalTools;

/// Carries out work that runs programs, on this thread. Once it is not `wanted`, or on Ctrl+C, it is
/// dropped, which ends its programs and removes their files.
pub fn run_programs<T>(
    work: impl Future<Output = Result<T, Unrunnable>>,
    wanted: &dyn Fn() -> bool,
) -> Result<T, Unrunnable> {
    // First, so that it is let go last.
    let _underway = interrupt::begin_check();
    let mut work = pin!(work);
    while wanted() && !interrupt::is_ending() {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
        thread::sleep(LOOK_EVERY);
    }
    Err(Unrunnable::Interrupted)
}

struct Prepared {
    program: Program,
    megabytes: u64,
    _build_folder: TempDir,
}

impl Toolchain for LocalTools {
    fn prepare<'a>(
        &'a self,
        submission: &'a Submission,
        megabytes: u64,
    ) -> Later<'a, Box<dyn Solution>> {
        let prepared = async move {
            let folder = tempfile::Builder::new().prefix("baby-shark-").tempdir()?;
            let program = match submission {
                Submission::Command(command) => Program { command: command.clone(), folder: None },
                Submission::Source(source) => {
                    compile::build(source, folder.path(), megabytes).await?
                }
            };
            Ok(Box::new(Prepared { program, megabytes, _build_folder: folder })
                as Box<dyn Solution>)
        };
        prepared.boxed_local()
    }
}

impl Solution for Prepared {
    fn run(&self, input: String, allowance: Duration) -> Later<'_, Ran> {
        let limits = Limits { time: allowance, megabytes: self.megabytes };
        async move { self.program.run(&input, limits).await }.boxed_local()
    }

    fn at_once(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE)
    }
}
