//! The greedy shark on a board of its own, one step for each of the player's.

use bevy::prelude::*;

use super::Player;
use crate::{
    game::{
        navigation::Mode,
        phase::Phase,
        sim::{self, Pilot, Timeline},
        stage::GhostOf,
    },
    rules::Run,
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_systems(Update, keep_pace.in_set(Phase::Follow));
}

fn spawn_ghost(added: On<Add, Player>, players: Query<&Player>, mut commands: Commands) {
    let Ok(player) = players.get(added.entity) else { return };
    commands
        .spawn((GhostOf(added.entity), DespawnOnExit(Mode::Play)))
        .queue(sim::start_from(Run::new(player.level.start().clone()), Pilot::Greedy));
}

fn keep_pace(
    ghosts: Query<(Entity, &GhostOf, &Timeline)>,
    timelines: Query<&Timeline>,
    mut commands: Commands,
) {
    for (ghost, rival, own) in ghosts {
        if let Ok(rival) = timelines.get(rival.0) {
            commands.entity(ghost).queue(sim::go_to(rival.now().min(own.run().seconds())));
        }
    }
}
