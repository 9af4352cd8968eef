//! The best routes known, which the records' medals are judged by. They are never stored.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::Records;
use crate::{
    game::jobs::{self, Replied},
    jobs::{BestSoFar, FindBest, ProveRecords},
    level::Level,
    rules::{Position, Run, Score},
    solver::Medal,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<BestRoutes>()
        .init_resource::<HintedBoards>()
        .add_systems(Startup, prove_records);
}

/// The best route that has been found for each board since the window opened.
#[derive(Resource, Debug, Default)]
pub struct BestRoutes(HashMap<Position, BestSoFar>);

/// The boards on which the person has taken a hint or seen the best route since the game was
/// started. Each new run on one counts as hinted.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct HintedBoards(HashSet<Position>);

impl BestRoutes {
    pub fn of(&self, level: &Level) -> Option<&BestSoFar> {
        self.0.get(level.start())
    }

    /// `None` too until the search has said anything. Until it has ended, the top medal is held back.
    pub fn medal(&self, level: &Level, score: Score) -> Option<Medal> {
        let BestSoFar { best, is_final } = self.of(level)?;
        Medal::earned(score, best).min(Some(if *is_final { Medal::Gold } else { Medal::Silver }))
    }

    /// Whether that earns any medal, which can be told before the search has begun.
    pub fn wins(&self, level: &Level, score: Score) -> bool {
        match self.of(level) {
            Some(_) => self.medal(level, score).is_some(),
            None => level.start().is_plain() || score > Run::greedy(level.start().clone()).score(),
        }
    }

    /// What the player's best on that level has earned.
    pub fn held(&self, level: &Level, records: &Records) -> Option<Medal> {
        self.medal(level, records.best_score(level)?)
    }

    pub fn has_won(&self, level: &Level, records: &Records) -> bool {
        records.best_score(level).is_some_and(|score| self.wins(level, score))
    }

    pub fn take_in(&mut self, start: &Position, new: &BestSoFar) {
        let known = self.0.entry(start.clone()).or_insert_with(|| new.clone());
        known.is_final |= new.is_final;
        known.best.merge(new.best.clone());
    }

    /// A player's own finished route may be better than any that was found.
    pub fn offer(&mut self, level: &Level, run: &Run) {
        if let Some(known) = self.0.get_mut(level.start()) {
            known.best.offer(run);
        }
    }
}

/// For the medals in the level picker. A board that is not quickly proven waits until it is played.
pub fn prove_records(records: Res<Records>, mut commands: Commands) {
    let search =
        |start: &Position| FindBest { start: start.clone(), known: records.best_route(start) };
    let searches = records.finished().map(search).collect();
    commands.spawn_empty().observe(take_proof).queue(jobs::start(ProveRecords(searches)));
}

fn take_proof(proof: On<Replied<ProveRecords>>, mut best_routes: ResMut<BestRoutes>) {
    let (start, best) = &proof.reply;
    best_routes.take_in(start, best);
}
