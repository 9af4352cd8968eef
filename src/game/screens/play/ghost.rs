//! The shark to beat, on a board of its own, one step for each of the player's.

use bevy::prelude::*;

use super::Player;
use crate::game::{
    navigation::{Mode, OpenLevel},
    phase::Phase,
    presentation::GhostOf,
    sim::{self, Offscreen, Pilot, Timeline},
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_systems(Update, keep_pace.in_set(Phase::Follow));
}

fn spawn_ghost(
    added: On<Add, Player>,
    players: Query<(&Player, &Timeline)>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    let Ok((player, timeline)) = players.get(added.entity) else { return };
    // The greedy shark is on that board already, and a third shark would only be in the way.
    if player.level.start().rival.is_some() && open.challenge().is_none() {
        return;
    }
    let run = open.challenge().unwrap_or(&player.greedy).clone();
    commands
        .spawn((GhostOf(added.entity), Offscreen, DespawnOnExit(Mode::Play)))
        .queue(sim::start_at(timeline.now(), run, Pilot::Script));
}

fn keep_pace(
    ghosts: Query<(Entity, &GhostOf, &Timeline)>,
    timelines: Query<&Timeline>,
    mut commands: Commands,
) {
    for (ghost, haunted, own) in ghosts {
        if let Ok(players) = timelines.get(haunted.0) {
            commands.entity(ghost).queue(sim::go_to(players.now().min(own.run().seconds())));
        }
    }
}
