//! Runs someone's program within limits, and leaves nothing of it running. It is not a sandbox.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
    process::{Command, ExitStatus},
    sync::{
        Once, RwLock, RwLockReadGuard,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::family;

const MOST_OUTPUT: u64 = 16 << 20;
const KEPT_OUTPUT: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), megabytes: 512 }
    }
}

/// What a program made of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The last number that it printed, and whether it printed anything else.
    Answer {
        number: i128,
        is_noisy: bool,
    },
    /// With what it printed instead.
    NoAnswer(String),
    /// With its own error text.
    Crash(String),
    OutOfTime,
    OutOfMemory,
    Flood,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub command: Vec<OsString>,
    pub folder: Option<PathBuf>,
}

pub(super) struct Ended {
    /// The error is the limit that it broke.
    pub status: Result<ExitStatus, Response>,
    pub output: String,
    pub errors: String,
}

static ENDING: AtomicBool = AtomicBool::new(false);
static CHECKS: RwLock<()> = RwLock::new(());

/// Held for a whole check. A program in a group of its own does not get the terminal's Ctrl+C, so
/// from the first check on, that ends the programs first and then this process.
pub(super) fn begin_check() -> Option<RwLockReadGuard<'static, ()>> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let _already_handled = ctrlc::set_handler(|| {
            end_all_programs();
            std::process::exit(130);
        });
    });
    CHECKS.read().ok()
}

/// Stops every check, and waits until each has cleaned up. No program runs after this.
pub fn end_all_programs() {
    ENDING.store(true, SeqCst);
    drop(CHECKS.write());
}

/// Dropping it ends the program and all that it started.
struct Running {
    child: Box<dyn ChildWrapper>,
    mark: String,
}

impl Drop for Running {
    fn drop(&mut self) {
        let _already_gone = self.child.start_kill();
        family::end(&self.mark);
        let _reaped = self.child.wait();
    }
}

impl Program {
    /// An error of kind `Interrupted` means that it was no longer wanted.
    pub fn ask(
        &self,
        input: &str,
        limits: Limits,
        wanted: &dyn Fn() -> bool,
    ) -> io::Result<Response> {
        let Ended { status, output, errors } = self.run(input, limits, wanted)?;
        let is_out_of_memory =
            ["MemoryError", "bad_alloc", "out of memory"].iter().any(|sign| errors.contains(sign));
        Ok(match status {
            Err(limit) => limit,
            Ok(status) if status.success() => read_answer(output),
            Ok(_) if is_out_of_memory => Response::OutOfMemory,
            Ok(status) => {
                Response::Crash(format!("{}\n({status})", errors.trim_end()).trim().into())
            }
        })
    }

    /// Files stand in for pipes, so that neither side can block the other.
    pub(super) fn run(
        &self,
        input: &str,
        limits: Limits,
        wanted: &dyn Fn() -> bool,
    ) -> io::Result<Ended> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut running = self.start(stdin, stdout.try_clone()?, stderr.try_clone()?)?;
        let (started, mut next_weighing) = (Instant::now(), Duration::from_millis(30));
        let status = loop {
            let (exited, elapsed) = (running.child.try_wait()?, started.elapsed());
            if ENDING.load(SeqCst) || !wanted() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if stdout.metadata()?.len() + stderr.metadata()?.len() > MOST_OUTPUT {
                break Err(Response::Flood);
            } else if let Some(status) = exited {
                break Ok(status);
            } else if elapsed > limits.time {
                break Err(Response::OutOfTime);
            } else if elapsed > next_weighing {
                next_weighing = elapsed + Duration::from_millis(30);
                if family::resident_bytes(&running.mark) > limits.megabytes << 20 {
                    break Err(Response::OutOfMemory);
                }
            }
            thread::sleep(Duration::from_millis(1));
        };
        drop(running);
        Ok(Ended { status, output: tail(stdout)?, errors: tail(stderr)? })
    }

    fn start(&self, stdin: File, stdout: File, stderr: File) -> io::Result<Running> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, SeqCst));
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command.args(arguments).env(family::MARK, &mark).stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Running { child: command.spawn()?, mark })
    }
}

fn tail(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT_OUTPUT)))?;
    file.take(KEPT_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn read_answer(output: String) -> Response {
    let words = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let whole_number =
        |word: &str| word.trim_matches('.').trim_end_matches(".0").parse::<i128>().ok();
    match words.rev().find_map(whole_number) {
        Some(number) => Response::Answer { number, is_noisy: output.trim() != number.to_string() },
        None => Response::NoAnswer(output.trim().into()),
    }
}
