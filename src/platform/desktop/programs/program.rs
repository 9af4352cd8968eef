//! Runs someone's program within limits, and leaves nothing of it running.

use std::{
    any::Any,
    ffi::OsString,
    fs::File,
    io::{self, Seek, Write},
    path::Path,
    process::{Child, Command},
    sync::atomic::{AtomicU64, Ordering::SeqCst},
    time::Instant,
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

use super::{
    family::{self, Family},
    meter::Meter,
    output::both_ends,
    pause,
};
use crate::tutor::{Exit, Limits, Ran, Unrunnable};

const MOST_OUTPUT: u64 = Ran::MOST_BYTES as u64;

pub struct Program<'a> {
    pub command: &'a [OsString],
    /// Where it works, and keeps its temporary files.
    pub folder: Option<&'a Path>,
    pub variables: &'a [(&'a str, &'a str)],
}

/// Dropping it ends the program and all that it started.
struct Running {
    child: Box<dyn ChildWrapper>,
    family: Family,
    is_reaped: bool,
}

impl Running {
    /// Its status and exact usage, once it has ended.
    fn try_reap(&mut self) -> io::Result<Option<ResUse>> {
        let child: &mut dyn Any = self.child.inner_mut();
        let child = child.downcast_mut::<Child>().ok_or(io::ErrorKind::Unsupported)?;
        let ended = child.try_wait4()?;
        self.is_reaped = ended.is_some();
        Ok(ended)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _already_gone = self.child.start_kill();
        // Windows ends a job in its own time, and its files cannot be removed until then.
        if !self.is_reaped || cfg!(windows) {
            // By itself too, in case it has left its group.
            let _already_gone = self.child.inner_mut().start_kill();
            let _reaped = self.child.wait();
        }
        self.family.end();
    }
}

impl Program<'_> {
    /// Files stand in for pipes, so that neither side can block the other.
    pub async fn run(&self, input: &str, limits: Limits) -> Result<Ran, Unrunnable> {
        let stdin = file_holding(input)?;
        let stdout = tempfile::tempfile()?;
        let stderr = tempfile::tempfile()?;
        let mut running = self.start(stdin, stdout.try_clone()?, stderr.try_clone()?)?;
        let started = Instant::now();
        let mut meter = Meter::new(limits);
        let exit = loop {
            let ended = running.try_reap()?;
            let age = started.elapsed();
            if let Some(ResUse { rusage, .. }) = ended {
                let cpu = running.family.final_cpu(rusage.utime + rusage.stime);
                let is_its_own = rusage.maxrss > family::inherited_bytes();
                let peak = if is_its_own { rusage.maxrss } else { 0 };
                meter.reach(cpu, peak);
            } else if meter.is_due(age) {
                meter.read(age, running.family.usage());
            }
            if stdout.metadata()?.len() + stderr.metadata()?.len() > MOST_OUTPUT {
                break Exit::Flood;
            }
            match (meter.excess(), ended) {
                (Some(excess), _) => break excess,
                (None, Some(ended)) if ended.status.success() => break Exit::Success,
                (None, Some(ended)) => break Exit::Failure(ended.status.to_string()),
                (None, None) => pause::after(age).await,
            }
        };
        drop(running);
        Ok(Ran { exit, output: both_ends(stdout)?, errors: both_ends(stderr)?, cpu: meter.cpu() })
    }

    fn start(&self, stdin: File, stdout: File, stderr: File) -> Result<Running, Unrunnable> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, SeqCst));
        let (name, arguments) =
            self.command.split_first().ok_or(Unrunnable::Missing(Vec::new()))?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(stdin).stdout(stdout).stderr(stderr);
        command.env(family::MARK, &mark).envs(self.variables.iter().copied());
        if let Some(folder) = self.folder {
            command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        match command.spawn() {
            Ok(child) => {
                Ok(Running { family: Family::new(child.id(), &mark), child, is_reaped: false })
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Unrunnable::Missing(vec![name.to_string_lossy().into_owned()]))
            }
            Err(error) => Err(Unrunnable::DoesNotStart(error.to_string())),
        }
    }
}

fn file_holding(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
