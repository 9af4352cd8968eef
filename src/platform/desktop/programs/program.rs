//! Runs someone's program within limits, and leaves nothing of it running.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
    process::{Command, ExitStatus},
    sync::atomic::{AtomicU64, Ordering::SeqCst},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{family, interrupt};
use crate::tutor::{Limits, Response, Unrunnable};

const MOST_OUTPUT: u64 = 16 << 20;
const KEPT_OUTPUT: u64 = 4096;
const WEIGH_EVERY: Duration = Duration::from_millis(30);

#[derive(Clone, Debug)]
pub struct Program {
    pub command: Vec<OsString>,
    pub folder: Option<PathBuf>,
}

pub struct Ended {
    /// The error is the limit that it broke.
    pub status: Result<ExitStatus, Response>,
    pub output: String,
    pub errors: String,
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
    /// Files stand in for pipes, so that neither side can block the other.
    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        wanted: &dyn Fn() -> bool,
    ) -> Result<Ended, Unrunnable> {
        let mut stdin = tempfile::tempfile()?;
        let stdout = tempfile::tempfile()?;
        let stderr = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut running = self.start(stdin, stdout.try_clone()?, stderr.try_clone()?)?;
        let started = Instant::now();
        let mut next_weighing = WEIGH_EVERY;
        let status = loop {
            let exited = running.child.try_wait()?;
            let elapsed = started.elapsed();
            if interrupt::is_ending() || !wanted() {
                return Err(Unrunnable::Interrupted);
            } else if stdout.metadata()?.len() + stderr.metadata()?.len() > MOST_OUTPUT {
                break Err(Response::Flood);
            } else if let Some(status) = exited {
                break Ok(status);
            } else if elapsed > limits.time {
                break Err(Response::OutOfTime);
            } else if elapsed > next_weighing {
                next_weighing = elapsed + WEIGH_EVERY;
                if family::resident_bytes(&running.mark) > limits.megabytes << 20 {
                    break Err(Response::OutOfMemory);
                }
            }
            thread::sleep(Duration::from_millis(1));
        };
        drop(running);
        Ok(Ended { status, output: tail(stdout)?, errors: tail(stderr)? })
    }

    fn start(&self, stdin: File, stdout: File, stderr: File) -> Result<Running, Unrunnable> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, SeqCst));
        let (name, arguments) =
            self.command.split_first().ok_or(Unrunnable::Missing(Vec::new()))?;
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
        match command.spawn() {
            Ok(child) => Ok(Running { child, mark }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Unrunnable::Missing(vec![name.to_string_lossy().into_owned()]))
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn tail(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT_OUTPUT)))?;
    file.take(KEPT_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
