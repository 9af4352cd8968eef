//! A run's processes on Windows and macOS: the program and its descendants.

use std::{
    collections::HashMap,
    thread,
    time::{Duration, Instant},
};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Usage;

/// These systems do not say who waits for a processor, but none makes anybody wait this long.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// Listing every process is slow.
const LIST_EVERY: Duration = Duration::from_millis(250);

/// A process and all that it has started, as `sysinfo` sees them.
pub struct ProcessTree {
    system: System,
    leader: Pid,
    living: Vec<Pid>,
    /// What each had used when it was last seen.
    cpu: HashMap<Pid, Duration>,
    born: Instant,
    listed: Option<Instant>,
    last_worked: Instant,
}

impl ProcessTree {
    pub fn new(leader: u32, _group: u32, _mark: &str) -> Self {
        let leader = Pid::from_u32(leader);
        Self {
            system: System::new(),
            leader,
            living: vec![leader],
            cpu: HashMap::new(),
            born: Instant::now(),
            listed: None,
            last_worked: Instant::now(),
        }
    }

    /// These systems cannot set a limit on another process, so its folder is only watched.
    pub fn limit_file_size(&self, _bytes: u64) {}

    pub fn usage(&mut self) -> Usage {
        if self.listed.is_none_or(|listed| listed.elapsed() > LIST_EVERY) {
            self.find_descendants();
        }
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
        let living = ProcessesToUpdate::Some(&self.living);
        self.system.refresh_processes_specifics(living, true, wanted);
        // An id that has been let go may be given to a stranger.
        self.living.retain(|&pid| self.system.process(pid).is_some());
        let mut bytes = 0;
        for process in self.living.iter().filter_map(|&pid| self.system.process(pid)) {
            let cpu = Duration::from_millis(process.accumulated_cpu_time());
            let seen = self.cpu.entry(process.pid()).or_default();
            if cpu > *seen {
                *seen = cpu;
                self.last_worked = Instant::now();
            }
            bytes += process.memory();
        }
        let cpu = self.within_reason(self.cpu.values().sum());
        Usage { cpu, bytes, is_awake: self.last_worked.elapsed() < LONGEST_WAIT }
    }

    /// `leader` is what the program used: on macOS with the children that it waited for, and on
    /// Windows alone.
    pub fn final_cpu(&mut self, leader: Duration) -> Duration {
        self.cpu.remove(&self.leader);
        let children = self.cpu.values().sum();
        self.within_reason(if cfg!(windows) { leader + children } else { leader.max(children) })
    }

    /// The process group or job object alone ends a run here.
    pub fn end(&mut self) {}

    /// Wine answers for any process with the time of the one that asks.
    fn within_reason(&self, cpu: Duration) -> Duration {
        let processors = thread::available_parallelism().map_or(1, usize::from);
        cpu.min(self.born.elapsed() * processors as u32)
    }

    fn find_descendants(&mut self) {
        let nothing = ProcessRefreshKind::nothing();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        self.listed = Some(Instant::now());
        while let Some(child) = self.system.processes().values().find(|it| self.is_new_child(it)) {
            self.living.push(child.pid());
        }
    }

    fn is_new_child(&self, process: &Process) -> bool {
        let parent = process.parent().filter(|parent| self.living.contains(parent));
        let parent = parent.and_then(|parent| self.system.process(parent));
        // An older process names an earlier holder of that id.
        parent.is_some_and(|parent| parent.start_time() <= process.start_time())
            && !self.living.contains(&process.pid())
    }
}

pub fn inherited_bytes() -> u64 {
    0
}
