//! Holds a run's processes together, so that they end when it is dropped, or when this process is
//! killed.

pub use system::Group;
#[cfg(unix)]
pub use system::Watchdog;

#[cfg(unix)]
mod system {
    use std::{
        io,
        os::unix::process::CommandExt,
        path::Path,
        process::{Child, Command, Stdio},
    };

    /// A shell that runs its script once our end of its pipe is closed, however that comes about.
    pub struct Watchdog(Child);

    impl Watchdog {
        /// The script has the path as `$0`.
        pub fn start(script: &str, path: &Path) -> io::Result<Self> {
            let mut shell = Command::new("/bin/sh");
            shell.arg("-c").arg(format!("read -r line; {script}")).arg(path).process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            shell.current_dir("/").spawn().map(Self)
        }
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            // Waiting closes the pipe first.
            let _reaped = self.0.wait();
        }
    }

    /// A process group whose leader is a watchdog that kills it.
    pub struct Group(Watchdog);

    impl Group {
        pub fn new() -> io::Result<Self> {
            Watchdog::start("kill -s KILL 0", Path::new("sh")).map(Self)
        }

        pub fn id(&self) -> u32 {
            self.0.0.id()
        }

        /// `spawn` starts the command.
        pub fn start(
            &self,
            command: &mut Command,
            spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
        ) -> io::Result<Child> {
            spawn(command.process_group(self.id() as i32))
        }
    }
}

#[cfg(windows)]
mod system {
    use std::{
        io,
        os::windows::io::AsRawHandle,
        process::{Child, Command},
    };

    use win32job::{ExtendedLimitInfo, Job};

    /// A job that is killed when its handle is closed.
    pub struct Group(Job);

    impl Group {
        pub fn new() -> io::Result<Self> {
            let mut limits = ExtendedLimitInfo::new();
            Ok(Self(Job::create_with_limit_info(limits.limit_kill_on_job_close())?))
        }

        pub fn id(&self) -> u32 {
            0
        }

        /// `spawn` starts the command.
        pub fn start(
            &self,
            command: &mut Command,
            spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
        ) -> io::Result<Child> {
            let child = spawn(command)?;
            let _may_have_ended = self.0.assign_process(child.as_raw_handle() as isize);
            Ok(child)
        }
    }
}
