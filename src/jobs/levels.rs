//! Requests to the generator.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    editor::{self, Draft, Trickier},
    generator::{Day, Difficulty, Recipe, RecipeError},
};

/// Generates a level.
#[derive(Debug, Serialize, Deserialize)]
pub struct MakeLevel(pub Recipe);

impl Task for MakeLevel {
    type Reply = Result<Draft, RecipeError>;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync)) {
        emit(self.0.make(|| host.is_wanted()).map(|level| Draft::from(&level)));
    }
}

/// Replies with a trickier draft, if one turns up.
#[derive(Debug, Serialize, Deserialize)]
pub struct MakeTrickier {
    pub draft: Draft,
    pub seed: u64,
}

impl Task for MakeTrickier {
    type Reply = Option<Trickier>;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Self::Reply) + Sync)) {
        emit(editor::trickier(&self.draft, self.seed, || host.is_wanted()));
    }
}

/// Replies with a level for Endless. The seed chooses its pieces.
#[derive(Debug, Serialize, Deserialize)]
pub struct GenerateEndless {
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Task for GenerateEndless {
    type Reply = Draft;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Draft) + Sync)) {
        if let Some(level) = self.difficulty.deal(self.seed, || host.is_wanted()) {
            emit(Draft::from(&level));
        }
    }
}

/// Replies with that day's level.
#[derive(Debug, Serialize, Deserialize)]
pub struct GenerateDaily(pub Day);

impl Task for GenerateDaily {
    type Reply = Draft;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Draft) + Sync)) {
        if let Some(level) = self.0.level(|| host.is_wanted()) {
            emit(Draft::from(&level));
        }
    }
}
