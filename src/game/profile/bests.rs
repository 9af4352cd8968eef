//! The best routes known, which the records' medals are judged by. They are never stored.

use bevy::{platform::collections::HashMap, prelude::*};

use super::Records;
use crate::{
    game::jobs::{self, Replied},
    level::Level,
    route::Medal,
    rules::{Direction, Position, Run, Score},
    work::{BestSoFar, FindBest, ProveRecords},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bests>().add_systems(Startup, prove_records);
}

#[derive(Resource, Debug, Default)]
pub struct Bests(HashMap<Position, BestSoFar>);

impl Bests {
    pub fn of(&self, level: &Level) -> Option<&BestSoFar> {
        self.0.get(level.start())
    }

    /// Until the search has ended, the top medal is held back.
    pub fn medal(&self, level: &Level, score: Score) -> Option<Medal> {
        match self.of(level) {
            Some(BestSoFar { best, is_final: true }) => Medal::earned(score, best),
            Some(BestSoFar { best, .. }) => Medal::earned(score, best).min(Some(Medal::Greedy)),
            None => level.start().is_plain().then_some(Medal::Finished),
        }
    }

    pub fn take_in(&mut self, start: &Position, new: &BestSoFar) {
        let known = self.0.entry(start.clone()).or_insert_with(|| new.clone());
        known.is_final |= new.is_final;
        known.best.merge(new.best.clone());
    }

    /// A player's own finished route may be better than any that was found.
    pub fn offer(&mut self, level: &Level, steps: &[Direction]) {
        if let Some(BestSoFar { best, .. }) = self.0.get_mut(level.start())
            && let Ok(run) = Run::replay(level.start().clone(), steps)
        {
            best.offer(&run);
        }
    }
}

/// For the medals in the browser. A board that is not quickly proven waits until it is played.
pub(super) fn prove_records(records: Res<Records>, mut commands: Commands) {
    let search =
        |start: &Position| FindBest { start: start.clone(), known: records.best_route(start) };
    let searches = records.won().map(search).collect();
    commands.spawn_empty().observe(take_proof).queue(jobs::start(ProveRecords(searches)));
}

fn take_proof(proof: On<Replied<ProveRecords>>, mut bests: ResMut<Bests>) {
    let (start, best) = &proof.reply;
    bests.take_in(start, best);
}
