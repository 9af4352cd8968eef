//! A run's processes on Windows and macOS: the program and its descendants.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Usage;

/// These systems do not say who waits for a processor, but none makes anybody wait this long.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// Listing every process is slow.
const LIST_EVERY: Duration = Duration::from_millis(500);

pub struct Family {
    system: System,
    members: Vec<Pid>,
    listed: Instant,
    cpu: Duration,
    last_worked: Instant,
}

impl Family {
    pub fn new(leader: u32, _mark: &str) -> Self {
        Self {
            system: System::new(),
            members: vec![Pid::from_u32(leader)],
            listed: Instant::now(),
            cpu: Duration::ZERO,
            last_worked: Instant::now(),
        }
    }

    pub fn usage(&mut self) -> Usage {
        if self.listed.elapsed() > LIST_EVERY {
            self.find_children();
        }
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
        let members = ProcessesToUpdate::Some(&self.members);
        self.system.refresh_processes_specifics(members, true, wanted);
        let mut usage = Usage::default();
        for process in self.members.iter().filter_map(|&pid| self.system.process(pid)) {
            usage.cpu += Duration::from_millis(process.accumulated_cpu_time());
            usage.bytes += process.memory();
        }
        if usage.cpu != self.cpu {
            self.cpu = usage.cpu;
            self.last_worked = Instant::now();
        }
        // An id that has been let go may be given to a stranger.
        self.members.retain(|&pid| self.system.process(pid).is_some());
        Usage { is_awake: self.last_worked.elapsed() < LONGEST_WAIT, ..usage }
    }

    /// The process group or job object alone ends a run here.
    pub fn end(&mut self) {}

    fn find_children(&mut self) {
        let nothing = ProcessRefreshKind::nothing();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        self.listed = Instant::now();
        for (&pid, process) in self.system.processes() {
            let parent = process.parent().filter(|parent| self.members.contains(parent));
            // An older process names an earlier holder of that id.
            let is_child = (parent.and_then(|parent| self.system.process(parent)))
                .is_some_and(|parent| parent.start_time() <= process.start_time());
            if is_child && !self.members.contains(&pid) {
                self.members.push(pid);
            }
        }
    }
}

pub fn inherited_bytes() -> u64 {
    0
}
