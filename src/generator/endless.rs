//! Small levels that need a given amount of thought, for Endless and the daily level.

use std::ops::{
    ControlFlow::{self, Continue},
    RangeInclusive,
};

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::{Recipe, walls::below};
use crate::{
    Best, Level,
    level::About,
    rules::{Extent, Position},
    solver::{self, Budget, Thinking},
};

/// Far more than boards this small take, so that what a seed gives does not hang on how work is
/// counted.
const WORK_FOR_EACH: u64 = 20_000_000_000;
const LEAST_MEALS: u32 = 4;
const EXTENTS: [Extent; 4] =
    [Extent::new(5, 6), Extent::new(6, 6), Extent::new(6, 7), Extent::new(7, 7)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Feature {
    Arches,
    Currents,
    Rival,
    Shepherd,
}

/// Seeds take these in turn. No two in a row have a piece in common.
const MIXES: [&[Feature]; 7] = {
    use Feature::*;
    [
        &[Arches],
        &[Currents, Rival],
        &[Shepherd],
        &[Arches, Currents],
        &[Rival],
        &[Arches, Shepherd],
        &[Currents],
    ]
};

/// By the thought needed, not by length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As in `Endless Hard 52`. It is all that a link or stored progress has of where a level is from.
    fn level_name(self, seed: u64) -> String {
        format!("Endless {self:?} {seed}")
    }

    /// The difficulty and the seed that a level's name holds.
    pub fn of_level_name(name: &str) -> Option<(Self, u64)> {
        let seed = name.rsplit(' ').next()?.parse().ok()?;
        let difficulty = Self::ALL.into_iter().find(|own| own.level_name(seed) == name)?;
        Some((difficulty, seed))
    }

    pub fn thinking(self) -> RangeInclusive<Thinking> {
        match self {
            Self::Easy => Thinking::Little..=Thinking::Little,
            Self::Medium => Thinking::Some..=Thinking::Some,
            Self::Hard => Thinking::Much..=Thinking::Deep,
        }
    }

    /// A level whose best is proven and beats the greedy shark. `None` only if `wanted` says no.
    pub fn deal(self, seed: u64, wanted: impl Fn() -> bool) -> Option<Level> {
        let mix = MIXES[(seed % MIXES.len() as u64) as usize];
        let mut random = Rand32::new_inc(seed, self as u64);
        while wanted() {
            let extent = EXTENTS[below(EXTENTS.len(), &mut random)];
            let recipe = self.recipe(mix, extent, &mut random);
            let Ok(start) = recipe.deal(extent, &mut random) else { continue };
            let mut budget = Budget::new(WORK_FOR_EACH, &wanted);
            if let Continue(Some(start)) = self.refine(start, &recipe, &mut budget) {
                let about = About { name: self.level_name(seed), ..About::default() };
                return Some(Level::new(about, start));
            }
        }
        None
    }

    fn recipe(self, mix: &[Feature], extent: Extent, random: &mut Rand32) -> Recipe {
        let rival = mix.contains(&Feature::Rival);
        let (least_fish, shepherd) = match self {
            Self::Easy => (6, 1),
            Self::Medium => (7, 2),
            Self::Hard => (8, 2),
        };
        // A race takes much longer to prove.
        let fish = least_fish + below(if rival { 2 } else { 4 }, random);
        let mut a_few = |feature| if mix.contains(&feature) { 2 + below(2, random) } else { 0 };
        Recipe {
            fish: Some(fish),
            rocks: extent.area() / 6,
            arches: a_few(Feature::Arches),
            currents: a_few(Feature::Currents),
            rival,
            shepherd: if mix.contains(&Feature::Shepherd) { shepherd } else { 0 },
            ..Recipe::default()
        }
    }

    /// The board without the pieces that it can spare, or `None` if it is not of this difficulty.
    fn refine(
        self,
        mut start: Position,
        recipe: &Recipe,
        budget: &mut Budget,
    ) -> ControlFlow<(), Option<Position>> {
        let best = budget.prove(&start)?;
        let is_worth_pruning = best.eaten() >= LEAST_MEALS
            && best.score > best.greedy_score()
            && needs_each_kind(&start, recipe, &best, budget)?
            && self.fits(&start, &best, budget)?;
        if !is_worth_pruning {
            return Continue(None);
        }
        for cell in solver::removable_pieces(&start) {
            let pruned = solver::without_piece(&start, cell);
            // A piece that changes no score may still be what misleads the player.
            if !solver::makes_a_difference(&pruned, &best, budget)? {
                let pruned_best = budget.prove(&pruned)?;
                if self.fits(&pruned, &pruned_best, budget)? {
                    start = pruned;
                }
            }
        }
        Continue(needs_each_kind(&start, recipe, &best, budget)?.then_some(start))
    }

    fn fits(self, start: &Position, best: &Best, budget: &mut Budget) -> ControlFlow<(), bool> {
        let ceiling = if self == Self::Easy { Thinking::Some } else { Thinking::Much };
        Continue(self.thinking().contains(&Thinking::needed(start, best, ceiling, budget)?))
    }
}

fn needs_each_kind(
    start: &Position,
    recipe: &Recipe,
    best: &Best,
    budget: &mut Budget,
) -> ControlFlow<(), bool> {
    for simpler in recipe.without_each_kind(start) {
        if !solver::makes_a_difference(&simpler, best, budget)? {
            return Continue(false);
        }
    }
    Continue(true)
}
