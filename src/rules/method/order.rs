//! An order of the four directions.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{Direction, letters};

/// It is written as four letters, such as `ULRD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DirectionOrder([Direction; 4]);

impl DirectionOrder {
    pub const USUAL: Self = Self(Direction::ALL);

    /// All 24, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let places = (0..256).map(|number| [6, 4, 2, 0].map(|shift| number >> shift & 3));
        places.filter_map(|places| Self::new(places.map(|place| Direction::ALL[place])))
    }

    fn new(ways: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|way| ways.contains(way)).then_some(Self(ways))
    }

    pub fn ways(self) -> [Direction; 4] {
        self.0
    }
}

impl Default for DirectionOrder {
    fn default() -> Self {
        Self::USUAL
    }
}

impl fmt::Display for DirectionOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&letters::spell(&self.0))
    }
}

impl FromStr for DirectionOrder {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let ways = letters::read(&text.to_ascii_uppercase()).ok_or(())?;
        Self::new(ways.try_into().map_err(|_| ())?).ok_or(())
    }
}
