//! Runs someone's program within limits, and leaves nothing of it running.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Seek, Write},
    path::Path,
    process::Child,
    sync::atomic::{AtomicU64, Ordering::SeqCst},
    time::Instant,
};

use wait4::{ResUse, Wait4};

use super::{
    confine::{self, Access},
    group::Group,
    meter::Meter,
    output::both_ends,
    pause,
    process_tree::{self, ProcessTree},
    scratch::bytes_under,
};
use crate::judge::{Exit, Limits, RunOutput, Unrunnable};

/// A command to run, with its folder and environment.
pub struct Program<'a> {
    pub command: &'a [OsString],
    /// Its own, where it keeps its temporary files.
    pub folder: &'a Path,
    /// Whether it starts in that folder, and not where the person is.
    pub starts_in_its_folder: bool,
    pub variables: &'a [(&'a str, &'a str)],
    /// `None` runs it unconfined.
    pub access: Option<Access>,
    /// That it may print and write to files, together.
    pub most_bytes: u64,
}

/// Dropping it ends the program and all that it started.
struct Running {
    child: Child,
    group: Option<Group>,
    processes: ProcessTree,
    is_reaped: bool,
}

impl Drop for Running {
    fn drop(&mut self) {
        if !self.is_reaped {
            // By itself too, in case it has left its group.
            let _already_gone = self.child.kill();
            let _reaped = self.child.wait();
        }
        self.group = None;
        self.processes.end();
    }
}

impl Program<'_> {
    /// Files stand in for pipes, so that neither side can block the other. They are in its folder,
    /// or a confined program could not open them again as `/dev/stdin` and `/dev/stdout`.
    pub async fn run(&self, input: &str, limits: Limits) -> Result<RunOutput, Unrunnable> {
        let mut stdin = tempfile::tempfile_in(self.folder)?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let stdout = tempfile::tempfile_in(self.folder)?;
        let stderr = tempfile::tempfile_in(self.folder)?;
        let most_bytes = bytes_under(self.folder) + self.most_bytes;
        let mut running = self.start(stdin, stdout.try_clone()?, stderr.try_clone()?)?;
        // One byte more shows as a flood, and no file grows further between two looks.
        running.processes.limit_file_size(most_bytes + 1);
        let started = Instant::now();
        let mut meter = Meter::new(limits);
        let exit = loop {
            let ended = running.child.try_wait4()?;
            let age = started.elapsed();
            if let Some(ResUse { rusage, .. }) = ended {
                running.is_reaped = true;
                let cpu = running.processes.final_cpu(rusage.utime + rusage.stime);
                let is_its_own = rusage.maxrss > process_tree::inherited_bytes();
                let peak = if is_its_own { rusage.maxrss } else { 0 };
                meter.reach(cpu, peak);
            } else if meter.is_due(age) {
                meter.read(age, running.processes.usage());
            }
            let printed = stdout.metadata()?.len() + stderr.metadata()?.len();
            if printed + bytes_under(self.folder) > most_bytes {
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
        Ok(RunOutput {
            exit,
            output: both_ends(stdout)?,
            errors: both_ends(stderr)?,
            cpu: meter.cpu(),
        })
    }

    fn start(&self, stdin: File, stdout: File, stderr: File) -> Result<Running, Unrunnable> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, SeqCst));
        let (name, arguments) =
            self.command.split_first().ok_or(Unrunnable::Missing(Vec::new()))?;
        let failure = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => Unrunnable::Missing(vec![name.to_string_lossy().into()]),
            _ => Unrunnable::DoesNotStart(error.to_string()),
        };
        let access = self.access.as_ref();
        let mut command = confine::command(name, access).map_err(failure)?;
        command.args(arguments).stdin(stdin).stdout(stdout).stderr(stderr);
        command.env(process_tree::MARK, &mark).envs(self.variables.iter().copied());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.temporary_folder())));
        if self.starts_in_its_folder {
            command.current_dir(self.folder);
        }
        let group = Group::new()?;
        let spawn = |command: &mut _| confine::spawn(command, access, group.id());
        let child = group.start(&mut command, spawn).map_err(failure)?;
        let processes = ProcessTree::new(child.id(), group.id(), &mark);
        Ok(Running { child, group: Some(group), processes, is_reaped: false })
    }

    /// Many tools on Windows cannot open a path that the code page cannot spell, and the temporary
    /// folder is under the person's name.
    fn temporary_folder(&self) -> &Path {
        let is_risky = cfg!(windows) && !self.folder.as_os_str().is_ascii();
        if is_risky && self.starts_in_its_folder { Path::new(".") } else { self.folder }
    }
}
