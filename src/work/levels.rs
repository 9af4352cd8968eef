//! Requests to the generator.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::design::{self, Difficulty, Draft, Recipe, Unmakeable};

#[derive(Debug, Serialize, Deserialize)]
pub struct MakeLevel(pub Recipe);

impl Task for MakeLevel {
    type Reply = Result<Draft, Unmakeable>;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync)) {
        emit(self.0.make(|| host.is_wanted()).map(|level| Draft::from(&level)));
    }
}

/// Replies with a trickier draft and the seconds that it gains, if one turns up.
#[derive(Debug, Serialize, Deserialize)]
pub struct MakeTrickier {
    pub draft: Draft,
    pub seed: u64,
}

impl Task for MakeTrickier {
    type Reply = Option<(Draft, u64)>;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync)) {
        emit(design::trickier(&self.draft, self.seed, || host.is_wanted()));
    }
}

/// Replies with the level of the first seed, from that one on, that makes one.
#[derive(Debug, Serialize, Deserialize)]
pub struct DealLevel {
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Task for DealLevel {
    type Reply = Draft;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Draft) + Sync)) {
        let mut seeds = (self.seed..).take_while(|_| host.is_wanted());
        let make = |seed| self.difficulty.recipe(seed).make(|| host.is_wanted()).ok();
        if let Some(level) = seeds.find_map(make) {
            emit(Draft::from(&level));
        }
    }
}
