//! A person's solution as a child process. It is not a sandbox.

mod batch;
mod compile;
mod family;
mod interrupt;
mod meter;
mod output;
mod pause;
mod program;

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::Path,
    pin::pin,
    task::{Context, Poll, Waker},
    thread,
    time::Duration,
};

use futures_util::FutureExt;
use tempfile::TempDir;

pub use interrupt::end_all_programs;

use crate::tutor::{
    Batched, Later, Limits, Ran, Solution, Source, Submission, Toolchain, Unrunnable,
};
use program::Program;

/// Each may take all of its memory limit, so there are not too many.
const MOST_AT_ONCE: usize = 4;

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
        pause::sleep();
    }
    Err(Unrunnable::Interrupted)
}

/// Many tools on Windows cannot open a path that the code page cannot spell, and the usual folder is
/// under the person's name.
fn temporary_folder() -> io::Result<TempDir> {
    let make_in = |parent| tempfile::Builder::new().prefix("baby-shark-").tempdir_in(parent);
    let usual = env::temp_dir().into_os_string();
    if cfg!(windows)
        && !usual.is_ascii()
        && let Some(Ok(folder)) = env::var_os("ProgramData").map(make_in)
    {
        return Ok(folder);
    }
    make_in(usual)
}

struct Prepared {
    command: Vec<OsString>,
    /// `None` for a command, which runs where the person is.
    built: Option<Built>,
    megabytes: u64,
}

struct Built {
    /// What each run finds in its folder, besides the board.
    files: Vec<(String, String)>,
    /// What runs it on many boards at once, where that can be done.
    batch: Option<Vec<OsString>>,
    _folder: TempDir,
}

impl Built {
    const VARIABLES: &[(&str, &str)] = &[("ONLINE_JUDGE", "true"), ("BOJ", "true")];

    fn furnish(&self, folder: &Path, input: &str) -> io::Result<()> {
        fs::write(folder.join(Source::INPUT_FILE), input)?;
        self.files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
    }
}

impl Toolchain for LocalTools {
    fn prepare<'a>(
        &'a self,
        submission: &'a Submission,
        megabytes: u64,
    ) -> Later<'a, Box<dyn Solution>> {
        let prepared = async move {
            let prepared = match submission {
                Submission::Command(command) => {
                    Prepared { command: command.clone(), built: None, megabytes }
                }
                Submission::Source(source) => {
                    let folder = temporary_folder()?;
                    let compile::Commands { run: command, batch } =
                        compile::build(source, folder.path(), megabytes).await?;
                    let built = Built { files: compile::scripts(source), batch, _folder: folder };
                    Prepared { command, built: Some(built), megabytes }
                }
            };
            Ok(Box::new(prepared) as Box<dyn Solution>)
        };
        prepared.boxed_local()
    }
}

impl Solution for Prepared {
    fn run(&self, input: String, allowance: Duration) -> Later<'_, Ran> {
        let limits = Limits { time: allowance, megabytes: self.megabytes };
        let ran = async move {
            let mut program = Program { command: &self.command, folder: None, variables: &[] };
            let Some(built) = &self.built else { return program.run(&input, limits).await };
            let folder = temporary_folder()?;
            built.furnish(folder.path(), &input)?;
            program.folder = Some(folder.path());
            program.variables = Built::VARIABLES;
            program.run(&input, limits).await
        };
        ran.boxed_local()
    }

    fn run_batch(&self, inputs: Vec<String>, allowance: Duration) -> Later<'_, Vec<Batched>> {
        let each = Limits { time: allowance, megabytes: self.megabytes };
        let batched = async move {
            let Some(built @ Built { batch: Some(command), .. }) = &self.built else {
                return Ok(Vec::new());
            };
            batch::run(command, built, &inputs, each).await
        };
        batched.boxed_local()
    }

    fn at_once(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE)
    }
}
