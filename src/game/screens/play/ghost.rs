//! The shark to beat, on a board of its own, one step for each of the player's.

use bevy::prelude::*;

use super::Player;
use crate::{
    art::Character,
    game::{
        navigation::{Mode, OpenLevel},
        phase::Phase,
        presentation::{DrawnAs, GhostOf},
        sim::{self, Offscreen, Pilot, Timeline},
    },
    level::catalogue,
    rules::Position,
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_systems(Update, keep_pace.in_set(Phase::Follow));
}

/// A rival is company enough, and on a shepherd level Greedy is the one who swims.
pub fn greedy_races_on(start: &Position) -> bool {
    start.rival.is_none() && start.is_steered() && !catalogue::is_introductory(start)
}

fn spawn_ghost(
    added: On<Add, Player>,
    players: Query<(&Player, &Timeline)>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    let Ok((player, timeline)) = players.get(added.entity) else { return };
    let (run, who) = match open.challenge() {
        Some(sent) => (sent.clone(), Character::Baby),
        None if greedy_races_on(player.level.start()) => (player.greedy.clone(), Character::Greedy),
        None => return,
    };
    commands
        .spawn((GhostOf(added.entity), DrawnAs(who), Offscreen, DespawnOnExit(Mode::Play)))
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
