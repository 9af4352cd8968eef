//! Holds a run to its limits in a way that a busy machine does not change.

use std::time::Duration;

use super::process_tree::Usage;
use crate::judge::{Exit, Limits};

/// Between two readings. Most runs are over before the first, and a long one is read seldom.
const LEAST_GAP: Duration = Duration::from_millis(50);
const MOST_GAP: Duration = Duration::from_millis(200);
/// The clock stops only a program that gets less than this share of a processor...
const LEAST_SHARE: u32 = 50;
/// ...and no sooner than this.
const LEAST_WAIT: Duration = Duration::from_secs(60);

/// Measures a running program against its limits.
pub struct Meter {
    limits: Limits,
    /// The age of the run at the last reading.
    age: Duration,
    cpu: Duration,
    bytes: u64,
    asleep: Duration,
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        Self { limits, age: Duration::ZERO, cpu: Duration::ZERO, bytes: 0, asleep: Duration::ZERO }
    }

    pub fn is_due(&self, age: Duration) -> bool {
        age >= self.age + (age / 10).clamp(LEAST_GAP, MOST_GAP)
    }

    pub fn read(&mut self, age: Duration, usage: Usage) {
        if !usage.is_awake {
            // One glance does not speak for a long gap, as when this process was itself held up.
            let gap = (age - self.age).min(2 * MOST_GAP);
            self.asleep += gap.saturating_sub(usage.cpu.saturating_sub(self.cpu));
        }
        self.age = age;
        self.reach(usage.cpu, usage.bytes);
    }

    /// Notes that it has used at least that much.
    pub fn reach(&mut self, cpu: Duration, bytes: u64) {
        self.cpu = self.cpu.max(cpu);
        self.bytes = self.bytes.max(bytes);
    }

    pub fn cpu(&self) -> Duration {
        self.cpu
    }

    /// It may sleep for as long as it may work.
    pub fn excess(&self) -> Option<Exit> {
        let Limits { time, megabytes } = self.limits;
        let backstop = time.saturating_mul(LEAST_SHARE).max(LEAST_WAIT);
        if self.bytes > megabytes << 20 {
            Some(Exit::OutOfMemory)
        } else if self.cpu > time || self.asleep > time || self.age > backstop {
            Some(Exit::OutOfTime)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which a program with that share of a processor is stopped.
    fn stopped_at(percent: u32, is_awake: bool) -> u64 {
        let mut meter = Meter::new(Limits::of(None));
        let mut age = Duration::ZERO;
        while meter.excess().is_none() {
            age += LEAST_GAP;
            meter.read(age, Usage { cpu: age * percent / 100, bytes: 0, is_awake });
        }
        age.as_secs()
    }

    #[test]
    fn waiting_for_a_processor_is_free_and_sleeping_is_not() {
        assert_eq!(stopped_at(100, true), 2);
        assert_eq!(stopped_at(4, true), 50);
        assert_eq!(stopped_at(0, true), 100);
        assert_eq!(stopped_at(0, false), 2);
        assert_eq!(stopped_at(4, false), 2);
    }
}
