//! A person's solution as a child process.

mod batch;
mod compile;
mod confine;
mod group;
mod interrupt;
mod meter;
mod output;
mod pause;
mod process_tree;
mod program;
mod scratch;

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
    thread,
    time::Duration,
};

use futures_util::FutureExt;
use tempfile::TempDir;

pub use confine::can_confine;
pub use interrupt::end_all_programs;

use crate::judge::{
    Batched, Limits, LocalFuture, RunOutput, Runnable, Solution, Toolchain, Unrunnable,
};
use compile::{BuildFolder, Built};
use confine::Access;
use program::Program;
use scratch::Scratch;

/// Each may take all of its memory limit, so there are not too many.
const MOST_AT_ONCE: usize = 4;
const ON_A_JUDGE: &[(&str, &str)] = &[("ONLINE_JUDGE", "true"), ("BOJ", "true")];

/// The compilers and interpreters on PATH.
#[derive(Clone)]
pub struct LocalTools {
    scratch: Rc<Scratch>,
    is_confined: bool,
}

impl LocalTools {
    /// Make it within [`run_programs`], which sees that it is dropped on Ctrl+C.
    pub fn new(is_confined: bool) -> io::Result<Self> {
        Ok(Self { scratch: Rc::new(Scratch::new()?), is_confined })
    }
}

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

struct Prepared {
    built: Built,
    /// What each run finds in its folder.
    scripts: Vec<(String, String)>,
    input_files: Vec<String>,
    /// `None` for a command, which runs where the person is.
    build_folder: Option<TempDir>,
    megabytes: u64,
    tools: LocalTools,
}

impl Toolchain for LocalTools {
    fn prepare<'a>(
        &'a self,
        program: &'a Runnable,
        megabytes: u64,
    ) -> LocalFuture<'a, Box<dyn Solution>> {
        let prepared = async move {
            let (built, build_folder) = match program {
                // It may need any file: nobody can tell which are its own.
                Runnable::Command(command) => (
                    Built {
                        run: command.clone(),
                        reads: vec![PathBuf::from("/")],
                        ..Built::default()
                    },
                    None,
                ),
                Runnable::Source(source) => {
                    let folder = self.scratch.folder()?;
                    let build_folder = BuildFolder {
                        folder: folder.path(),
                        source,
                        is_confined: self.is_confined,
                    };
                    (compile::build(&build_folder, megabytes).await?, Some(folder))
                }
            };
            let source = program.source();
            Ok(Box::new(Prepared {
                built,
                scripts: source.map(compile::scripts).unwrap_or_default(),
                input_files: source.map(|source| source.input_files.clone()).unwrap_or_default(),
                build_folder,
                megabytes,
                tools: self.clone(),
            }) as Box<dyn Solution>)
        };
        prepared.boxed_local()
    }
}

impl Prepared {
    fn furnish(&self, folder: &Path, input: &str) -> io::Result<()> {
        // The deepest first, since what was taken for a file's name may be its folder's.
        let mut input_files: Vec<&String> = self.input_files.iter().collect();
        input_files.sort_by_key(|name| std::cmp::Reverse(name.len()));
        for name in input_files {
            let _not_a_files_name = scratch::write(folder, name, input);
        }
        self.scripts.iter().try_for_each(|(name, text)| scratch::write(folder, name, text))
    }

    fn program<'a>(&'a self, command: &'a [OsString], folder: &'a Path) -> Program<'a> {
        let is_source = self.build_folder.is_some();
        let mut reads = self.built.reads.clone();
        reads.extend(self.build_folder.iter().map(|folder| folder.path().into()));
        let access = Access { writes: vec![folder.into()], reads, is_compiler: false };
        Program {
            command,
            folder,
            starts_in_its_folder: is_source,
            variables: if is_source { ON_A_JUDGE } else { &[] },
            access: self.tools.is_confined.then_some(access),
            most_bytes: RunOutput::MOST_BYTES as u64,
        }
    }
}

impl Solution for Prepared {
    fn run(&self, input: String, allowance: Duration) -> LocalFuture<'_, RunOutput> {
        let limits = Limits { time: allowance, megabytes: self.megabytes };
        let ran = async move {
            let folder = self.tools.scratch.folder()?;
            self.furnish(folder.path(), &input)?;
            self.program(&self.built.run, folder.path()).run(&input, limits).await
        };
        ran.boxed_local()
    }

    fn run_batch(&self, inputs: Vec<String>, allowance: Duration) -> LocalFuture<'_, Vec<Batched>> {
        let each = Limits { time: allowance, megabytes: self.megabytes };
        let batched = async move {
            let Some(command) = &self.built.batch else { return Ok(Vec::new()) };
            batch::run(command, self, &inputs, each).await
        };
        batched.boxed_local()
    }

    fn warnings(&self) -> &str {
        &self.built.warnings
    }

    fn at_once(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE)
    }
}
