//! The daily level, its day, and the streak of days won.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::Level;

/// Stored progress knows a daily level by its name, so this is never translated.
const NAME_PREFIX: &str = "Daily ";
/// Keeps the days' seeds apart from those of Endless, which are small.
const FIRST_SEED: u64 = 1 << 40;

// Years are counted from March here, so that a leap day comes last.
const DAYS_BEFORE_1970: u64 = 719_468;
const DAYS_IN_400_YEARS: u64 = 146_097;

/// Days since 1970-01-01, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// `seconds` count from the start of day 0.
    pub fn at(seconds: u64) -> Self {
        Self(u32::try_from(seconds / (24 * 60 * 60)).unwrap_or(u32::MAX))
    }

    /// As in `Daily 2026-12-25`.
    pub fn level_name(self) -> String {
        format!("{NAME_PREFIX}{self}")
    }

    /// The inverse of [`Self::level_name`].
    pub fn of_level_name(name: &str) -> Option<Self> {
        let mut numbers = name.strip_prefix(NAME_PREFIX)?.split('-');
        let mut next = || numbers.next()?.parse::<u32>().ok().map(u64::from);
        let (year, month, day) = (next()?, next()?, next()?);
        let year = year.checked_sub(u64::from(month < 3))?;
        let days = days_before_year(year) + days_before_month((month + 9) % 12) + day;
        let found = Self(days.checked_sub(DAYS_BEFORE_1970 + 1)?.try_into().ok()?);
        // This refuses a 30 February, and any other spelling.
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
        let days = u64::from(self.0) + DAYS_BEFORE_1970;
        let mut year = days * 400 / DAYS_IN_400_YEARS + 1;
        while days_before_year(year) > days {
            year -= 1;
        }
        let day_of_year = days - days_before_year(year);
        let months_since_march = (5 * day_of_year + 2) / 153;
        let day = day_of_year - days_before_month(months_since_march) + 1;
        let month = (months_since_march + 2) % 12 + 1;
        write!(f, "{}-{month:02}-{day:02}", year + u64::from(month < 3))
    }
}

fn days_before_year(year: u64) -> u64 {
    365 * year + year / 4 - year / 100 + year / 400
}

/// From March on, each five months have 153 days.
fn days_before_month(months_since_march: u64) -> u64 {
    (153 * months_since_march + 2) / 5
}

/// How many days in a row were won, up to today, or up to yesterday while today's is still open.
pub fn streak(won: &BTreeSet<Day>, today: Day) -> u32 {
    let back_from_today = (0..=today.0).rev().map(Day);
    let still_open = usize::from(!won.contains(&today));
    back_from_today.skip(still_open).take_while(|day| won.contains(day)).count() as u32
}
