//! Runs someone's program within limits, and leaves nothing of it running.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
    process::Command,
    sync::atomic::{AtomicU64, Ordering::SeqCst},
    task::Poll,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::family;
use crate::tutor::{Exit, Limits, Ran, Unrunnable};

const MOST_OUTPUT: u64 = Ran::MOST_BYTES as u64;
const KEPT_OUTPUT: u64 = Ran::KEPT_BYTES as u64;
const WEIGH_EVERY: Duration = Duration::from_millis(30);

#[derive(Clone, Debug)]
pub struct Program {
    pub command: Vec<OsString>,
    pub folder: Option<PathBuf>,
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
    pub async fn run(&self, input: &str, limits: Limits) -> Result<Ran, Unrunnable> {
        let mut stdin = tempfile::tempfile()?;
        let stdout = tempfile::tempfile()?;
        let stderr = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut running =
            self.start(stdin.try_clone()?, stdout.try_clone()?, stderr.try_clone()?)?;
        let started = Instant::now();
        let mut next_weighing = WEIGH_EVERY;
        let exit = loop {
            let exited = running.child.try_wait()?;
            let elapsed = started.elapsed();
            if stdout.metadata()?.len() + stderr.metadata()?.len() > MOST_OUTPUT {
                break Exit::Flood;
            } else if let Some(status) = exited {
                break if status.success() {
                    Exit::Success
                } else {
                    Exit::Failure(status.to_string())
                };
            } else if elapsed > limits.time {
                break Exit::OutOfTime;
            } else if elapsed > next_weighing {
                next_weighing = elapsed + WEIGH_EVERY;
                if family::resident_bytes(&running.mark) > limits.megabytes << 20 {
                    break Exit::OutOfMemory;
                }
            }
            give_way().await;
        };
        drop(running);
        Ok(Ran {
            exit,
            output: tail(stdout)?,
            errors: tail(stderr)?,
            cpu: started.elapsed(),
            read_its_input: stdin.stream_position()? > 0,
        })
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

/// Lets the other runs be looked at, and this one again a moment later.
async fn give_way() {
    let mut has_waited = false;
    std::future::poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

fn tail(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT_OUTPUT)))?;
    file.take(KEPT_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
