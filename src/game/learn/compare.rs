//! The right shark and a wrong one. They pause at the meal where they part.

use bevy::prelude::*;

use super::{Page, Study, checking::Verdict};
use crate::{
    game::{
        navigation::{Mode, OpenLevel},
        phase::Phase,
        sim::{self, Pilot, Timeline},
        stage::{MainBoard, Playback, Stage},
    },
    rules::Run,
    tutor::{Fork, TheirShark, WrongShark},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_in_step.in_set(Phase::Follow));
}

/// The wrong shark's board. Its moves break the rules, so it takes no turns: it is put where its
/// run has got to.
#[derive(Component, Debug)]
pub struct WrongBoard {
    pub shark: WrongShark,
    /// What the check found, if it is the checked program's shark.
    pub own: Option<TheirShark>,
    /// `None` if it eats as the right one does.
    pub fork: Option<Fork>,
}

pub fn spawn_boards(
    study: Res<Study>,
    open: Res<OpenLevel>,
    verdict: Res<Verdict>,
    mut commands: Commands,
) {
    let start = open.level().start();
    let mut playback = Playback::paused();
    if let (Page::Compare, Some(shark)) = (study.page, study.compared.clone()) {
        let own = verdict.own_shark(start, &shark).cloned();
        let fork = own.as_ref().map_or_else(|| shark.fork(start), |own| own.fork(start));
        playback = Playback::running_until(fork.as_ref().map(|fork| fork.second));
        commands.spawn((
            WrongBoard { shark, own, fork },
            Stage::default(),
            DespawnOnExit(Mode::Learn),
        ));
    }
    commands
        .spawn((MainBoard, playback, DespawnOnExit(Mode::Learn)))
        .queue(sim::start_from(Run::new(start.clone()), Pilot::Greedy));
}

fn keep_in_step(
    right: Single<&Timeline, (With<MainBoard>, Changed<Timeline>)>,
    wrong: Single<(Entity, &WrongBoard)>,
    mut commands: Commands,
) {
    let (board, WrongBoard { fork, .. }) = *wrong;
    let position = match fork {
        Some(fork) => fork.position_at(right.run(), own_second(fork, &right)),
        None => right.run().position_at(right.now()),
    };
    commands.entity(board).queue(sim::restore(position.into()));
}

/// A wrong shark that needs longer swims faster after the fork, so that its whole run is seen.
fn own_second(fork: &Fork, right: &Timeline) -> u64 {
    let end = right.run().seconds();
    if right.now() <= fork.second || fork.last_second() <= end {
        return right.now();
    }
    fork.second
        + (right.now() - fork.second) * (fork.last_second() - fork.second) / (end - fork.second)
}
