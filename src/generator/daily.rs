//! The daily level, its day, and the streak of days won.

use std::{collections::BTreeSet, fmt};

use jiff::{
    SignedDuration,
    civil::{Date, date},
};
use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::Level;

/// Stored progress knows a daily level by its name, so this is never translated.
const NAME_PREFIX: &str = "Daily ";
/// Keeps the days' seeds apart from those of Endless, which are small.
const FIRST_SEED: u64 = 1 << 40;

const DAY_ZERO: Date = date(1970, 1, 1);

/// A date, as the days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The date on a clock that is `offset` seconds ahead of UTC, at that Unix time.
    pub fn at(seconds: i64, offset: i32) -> Self {
        let days = (seconds + i64::from(offset)).max(0) / (24 * 60 * 60);
        Self(u32::try_from(days).unwrap_or(u32::MAX))
    }

    /// As in `Daily 2026-12-25`.
    pub fn level_name(self) -> String {
        format!("{NAME_PREFIX}{self}")
    }

    /// The inverse of [`Self::level_name`].
    pub fn of_level_name(name: &str) -> Option<Self> {
        let date: Date = name.strip_prefix(NAME_PREFIX)?.parse().ok()?;
        let found = Self((date - DAY_ZERO).get_days().try_into().ok()?);
        // This refuses any other spelling.
        (found.level_name() == name).then_some(found)
    }

    pub fn difficulty(self) -> Difficulty {
        if self.0.is_multiple_of(3) { Difficulty::Hard } else { Difficulty::Medium }
    }

    /// The same on every machine. `None` only if `wanted` says no.
    pub fn level(self, wanted: impl Fn() -> bool) -> Option<Level> {
        let mut level = self.difficulty().deal(FIRST_SEED + u64::from(self.0), wanted)?;
        level.about.name = self.level_name();
        Some(level)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        DAY_ZERO.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0))).fmt(f)
    }
}

/// How many days in a row were won, up to today, or up to yesterday while today's is still open.
pub fn streak(won: &BTreeSet<Day>, today: Day) -> u32 {
    let back_from_today = (0..=today.0).rev().map(Day);
    let still_open = usize::from(!won.contains(&today));
    back_from_today.skip(still_open).take_while(|day| won.contains(day)).count() as u32
}
