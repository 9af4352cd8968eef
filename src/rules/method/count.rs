//! What a search costs.

use std::{
    iter::Sum,
    ops::{Add, AddAssign},
};

use serde::{Deserialize, Serialize};

/// A number of entries. It is exact below [`Self::MOST`], and stops there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Count(u128);

impl Count {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const MOST: Self = Self(10u128.pow(36));

    pub fn new(number: u128) -> Self {
        Self(number).min(Self::MOST)
    }

    pub fn get(self) -> u128 {
        self.0
    }

    /// Its logarithm, for a scale.
    pub fn magnitude(self) -> f64 {
        (self.0.max(1) as f64).log10()
    }
}

impl From<usize> for Count {
    fn from(number: usize) -> Self {
        Self(number as u128)
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

/// Of one search, or of several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchCost {
    /// The shark's own cell is the first.
    pub pushes: Count,
    /// The most entries that were in the queue at once.
    pub peak: Count,
}

impl SearchCost {
    /// `queued` is the queue's length with that entry in it.
    pub(super) fn note_push(&mut self, queued: usize) {
        self.pushes += Count::ONE;
        self.peak = self.peak.max(queued.into());
    }

    pub fn include(&mut self, other: Self) {
        self.pushes += other.pushes;
        self.peak = self.peak.max(other.peak);
    }
}
