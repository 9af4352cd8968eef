//! Levels without end, from the generator.

use bevy::prelude::*;

use crate::{
    design::{Difficulty, Recipe},
    game::{
        jobs::Job,
        modes::library::{Current, Switch},
        wake::Waker,
    },
    launch::Origin,
};

pub fn plugin(app: &mut App) {
    app.add_observer(deal).add_systems(Update, open_when_ready);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Deal(pub Difficulty);

fn deal(deal: On<Deal>, waker: Res<Waker>, mut commands: Commands) {
    let difficulty = deal.0;
    commands.spawn(Job::start(&waker, move |reporter| {
        let seeds = (crate::platform::fresh_seed()..).take_while(|_| reporter.is_wanted());
        if let Some(level) =
            seeds.filter_map(|seed| difficulty.recipe(seed).make(|| true).ok()).next()
        {
            reporter.report(Switch(Current { level, origin: Origin::Endless(difficulty) }));
        }
    }));
}

fn open_when_ready(jobs: Query<(Entity, &Job<Switch>)>, mut commands: Commands) {
    for (entity, job) in jobs {
        if let Some(switch) = job.reports().pop() {
            commands.trigger(switch);
            commands.entity(entity).despawn();
        }
    }
}
