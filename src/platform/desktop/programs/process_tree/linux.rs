//! A run's processes, through `/proc`.

use std::{ffi::OsStr, thread, time::Duration};

use procfs::{
    Current, LoadAverage, WithCurrentSystemInfo,
    process::{Process, Stat, all_processes},
};
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

use super::{MARK, Usage};

/// A program and all the processes that it has started.
pub struct ProcessTree {
    leader: u32,
    group: u32,
    mark: String,
}

impl ProcessTree {
    pub fn new(leader: u32, group: u32, mark: &str) -> Self {
        Self { leader, group, mark: mark.into() }
    }

    /// Also forbids a core dump, which the system would keep elsewhere.
    pub fn limit_file_size(&self, bytes: u64) {
        let Some(leader) = Pid::from_raw(self.leader as i32) else { return };
        for (resource, most) in [(Resource::Fsize, bytes), (Resource::Core, 0)] {
            let limit = Rlimit { current: Some(most), maximum: Some(most) };
            let _already_gone_or_lower = prlimit(Some(leader), resource, limit);
        }
    }

    pub fn usage(&mut self) -> Usage {
        let mut usage = Usage::default();
        for (process, stat) in self.members() {
            usage.cpu += cpu_time(&stat);
            usage.bytes += stat.rss_bytes().get();
            usage.is_awake = usage.is_awake || has_a_thread_awake(&process);
        }
        usage
    }

    /// `leader` is what the program used, with the children that it waited for.
    pub fn final_cpu(&mut self, leader: Duration) -> Duration {
        leader + self.usage().cpu
    }

    pub fn end(&mut self) {
        // Again and again, since they may be forking, and until they can write no more files.
        for _ in 0..2000 {
            let mut living = self.members();
            living.retain(|(_, stat)| stat.state != 'Z');
            if living.is_empty() {
                break;
            }
            for pid in living.into_iter().filter_map(|(_, stat)| Pid::from_raw(stat.pid)) {
                let _already_gone = kill_process(pid, Signal::KILL);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn members(&self) -> Vec<(Process, Stat)> {
        let member = |process: Process| {
            let stat = process.stat().ok()?;
            (stat.pgrp as u32 == self.group || self.is_marked(&process)).then_some((process, stat))
        };
        self.born_since().filter_map(member).collect()
    }

    /// Ids are given out in order, so few need a look unless they have wrapped around.
    fn born_since(&self) -> Box<dyn Iterator<Item = Process>> {
        let leader = self.leader;
        let newest = LoadAverage::current().ok().map(|load| load.latest_pid);
        if newest == Some(leader) {
            return Box::new(Process::new(leader as i32).into_iter());
        }
        let oldest = if newest > Some(leader) { leader } else { 0 };
        let all = all_processes().into_iter().flatten().flatten();
        Box::new(all.filter(move |process| process.pid as u32 >= oldest))
    }

    fn is_marked(&self, process: &Process) -> bool {
        let environment = process.environ().unwrap_or_default();
        environment.get(OsStr::new(MARK)).is_some_and(|mark| *mark == *self.mark)
    }
}

/// Linux starts a child's peak of memory at its parent's, so one up to this says nothing.
pub fn inherited_bytes() -> u64 {
    let status = Process::myself().and_then(|process| process.status()).ok();
    status.and_then(|status| status.vmhwm).map_or(u64::MAX, |kibibytes| 1024 * kibibytes)
}

/// With that of the children that it has waited for.
fn cpu_time(stat: &Stat) -> Duration {
    let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
    Duration::from_millis(1000 * ticks / procfs::ticks_per_second())
}

fn has_a_thread_awake(process: &Process) -> bool {
    let mut threads = process.tasks().into_iter().flatten().flatten();
    threads.any(|thread| thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')))
}
