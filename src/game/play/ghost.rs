//! The shark to beat, on a board of its own, one step for each of the player's.

use bevy::prelude::*;

use super::Player;
use crate::game::{
    navigation::{Mode, OpenLevel},
    phase::Phase,
    sim::{self, Pilot, Timeline},
    stage::GhostOf,
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_systems(Update, keep_pace.in_set(Phase::Follow));
}

fn spawn_ghost(
    added: On<Add, Player>,
    players: Query<&Player>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    let Ok(player) = players.get(added.entity) else { return };
    let run = open.challenge().unwrap_or(&player.greedy).clone();
    commands
        .spawn((GhostOf(added.entity), DespawnOnExit(Mode::Play)))
        .queue(sim::start_from(run, Pilot::Script));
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
