//! The right shark and a wrong one. They pause at the meal where they part.

use bevy::prelude::*;

use super::{LearnPage, LearnState, checking::Verdict, stepping};
use crate::{
    game::{
        navigation::{Mode, OpenLevel},
        phase::Phase,
        presentation::{BoardViewport, MainBoard, Playback},
        sim::{self, Pilot, Timeline},
    },
    judge::ProgramRun,
    mistakes::{ComparedShark, Divergence},
    rules::Run,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_in_step.in_set(Phase::Follow));
}

/// The wrong shark's board. Its moves break the rules, so it takes no turns: it is put where its
/// run has got to.
#[derive(Component, Debug)]
pub struct WrongBoard {
    pub shark: ComparedShark,
    /// What the check found, if it is the checked program's shark.
    pub own: Option<ProgramRun>,
    /// `None` if it eats as the right one does.
    pub divergence: Option<Divergence>,
}

pub fn spawn_boards(
    learning: Res<LearnState>,
    open: Res<OpenLevel>,
    verdict: Res<Verdict>,
    mut commands: Commands,
) {
    let start = open.level().start();
    let recording = verdict.about(start).and_then(|(judged, _)| judged.recording.clone());
    if let (LearnPage::Check, Some(recording)) = (learning.page, recording) {
        return stepping::spawn_boards(recording, start, &mut commands);
    }
    let mut playback = Playback::paused();
    if let (LearnPage::Compare, Some(shark)) = (learning.page, learning.compared.clone()) {
        let own = verdict.own_shark(start, &shark).cloned();
        let divergence =
            own.as_ref().map_or_else(|| shark.divergence(start), |own| own.divergence(start));
        playback = Playback::running_until(divergence.as_ref().map(|divergence| divergence.second));
        commands.spawn((
            WrongBoard { shark, own, divergence },
            BoardViewport::default(),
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
    let (board, WrongBoard { divergence, .. }) = *wrong;
    let position = match divergence {
        Some(divergence) => divergence.position_at(right.run(), own_second(divergence, &right)),
        None => right.run().position_at(right.now()),
    };
    commands.entity(board).queue(sim::restore(position.into()));
}

/// A wrong shark that needs longer swims faster after they part, so that its whole run is seen.
fn own_second(divergence: &Divergence, right: &Timeline) -> u64 {
    let end = right.run().seconds();
    if right.now() <= divergence.second || divergence.last_second() <= end {
        return right.now();
    }
    divergence.second
        + (right.now() - divergence.second) * (divergence.last_second() - divergence.second)
            / (end - divergence.second)
}
