//! A run's processes, through `/proc`.

use std::{fs, thread, time::Duration};

use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

use super::{MARK, Usage};

/// The unit of `/proc`, whatever the kernel's own clock is.
const TICK: Duration = Duration::from_millis(10);

pub struct Family {
    leader: u32,
    group: u32,
    marked: String,
}

/// What a `stat` file says of a process or a thread.
struct Stat {
    state: char,
    group: u32,
    /// With those of the children that it has waited for.
    ticks: u32,
}

impl Stat {
    fn read(folder: &str) -> Option<Self> {
        let text = fs::read(format!("{folder}/stat")).ok()?;
        let text = String::from_utf8_lossy(&text);
        // The name before it may hold anything.
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        Some(Self {
            state: fields.first()?.chars().next()?,
            group: fields.get(2)?.parse().ok()?,
            ticks: fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u32>().ok()).sum(),
        })
    }
}

impl Family {
    pub fn new(leader: u32, group: u32, mark: &str) -> Self {
        Self { leader, group, marked: format!("{MARK}={mark}") }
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
        for (pid, stat) in self.members() {
            usage.cpu += TICK * stat.ticks;
            usage.bytes += bytes(&pid.to_string(), "VmRSS:").unwrap_or_default();
            usage.is_awake = usage.is_awake || has_a_thread_awake(pid);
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
            for pid in living.into_iter().filter_map(|(pid, _)| Pid::from_raw(pid as i32)) {
                let _already_gone = kill_process(pid, Signal::KILL);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn members(&self) -> Vec<(u32, Stat)> {
        let member = |pid: u32| {
            let stat = Stat::read(&format!("/proc/{pid}"))?;
            (stat.group == self.group || self.is_marked(pid)).then_some((pid, stat))
        };
        self.born_since().into_iter().filter_map(member).collect()
    }

    /// Ids are given out in order, so few need a look unless they have wrapped around.
    fn born_since(&self) -> Vec<u32> {
        let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
        let newest = load.split_whitespace().last().and_then(|pid| pid.parse::<u32>().ok());
        if newest == Some(self.leader) {
            return vec![self.leader];
        }
        let mut pids = numbered_in("/proc");
        if newest > Some(self.leader) {
            pids.retain(|&pid| pid >= self.leader);
        }
        pids
    }

    fn is_marked(&self, pid: u32) -> bool {
        let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|pair| pair == self.marked.as_bytes())
    }
}

/// Linux starts a child's peak of memory at its parent's, so one up to this says nothing.
pub fn inherited_bytes() -> u64 {
    bytes("self", "VmHWM:").unwrap_or(u64::MAX)
}

fn numbered_in(folder: &str) -> Vec<u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

fn has_a_thread_awake(pid: u32) -> bool {
    let threads = format!("/proc/{pid}/task");
    numbered_in(&threads)
        .into_iter()
        .filter_map(|id| Stat::read(&format!("{threads}/{id}")))
        .any(|stat| matches!(stat.state, 'R' | 'D'))
}

fn bytes(process: &str, label: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(label))?;
    Some(1024 * line.split_whitespace().next()?.parse::<u64>().ok()?)
}
