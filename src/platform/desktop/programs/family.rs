//! All the processes of one run, even those that left its process group. They are known by a mark
//! in the environment that they inherit, which only Linux lets us read.

pub const MARK: &str = "BABY_SHARK_RUN";

#[cfg(target_os = "linux")]
mod system {
    use std::fs;

    use rustix::process::{Pid, Signal, kill_process};

    fn members(mark: &str) -> Vec<i32> {
        let entry = format!("{}={mark}", super::MARK);
        let is_marked = |pid: &i32| {
            let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
            environment.split(|&byte| byte == 0).any(|pair| pair == entry.as_bytes())
        };
        let listed = fs::read_dir("/proc").into_iter().flatten().flatten();
        listed
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .filter(is_marked)
            .collect()
    }

    /// Resident, not reserved: Java and Node reserve far more than they use.
    pub fn resident_bytes(mark: &str) -> u64 {
        let kibibytes = |pid: i32| {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
            status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:"))?
                .split_whitespace()
                .next()?
                .parse::<u64>()
                .ok()
        };
        1024 * members(mark).into_iter().filter_map(kibibytes).sum::<u64>()
    }

    pub fn end(mark: &str) {
        // Again and again, since they may be forking.
        for _ in 0..200 {
            let living = members(mark);
            if living.is_empty() {
                break;
            }
            for pid in living.into_iter().filter_map(Pid::from_raw) {
                let _already_gone = kill_process(pid, Signal::KILL);
            }
        }
    }
}

/// Elsewhere the process group or job object alone ends a run, and memory is not measured.
#[cfg(not(target_os = "linux"))]
mod system {
    pub fn resident_bytes(_mark: &str) -> u64 {
        0
    }

    pub fn end(_mark: &str) {}
}

pub use system::{end, resident_bytes};
