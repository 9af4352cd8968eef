//! The right shark and a mistaken one, up to the meal at which they part.

use bevy::prelude::*;

use super::{Page, Study};
use crate::{
    game::{
        navigation::{Mode, OpenLevel},
        phase::Phase,
        sim::{self, Pilot, Timeline},
        stage::{MainBoard, Playback, Stage},
    },
    rules::Run,
    tutor::{Fork, Variant},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_in_step.in_set(Phase::Follow));
}

/// The mistaken shark's board. Its moves break the rules, so it takes no turns of its own: until
/// the fork they are the right shark's, and at the fork it stops.
#[derive(Component, Debug)]
pub struct MistakenBoard {
    pub variant: Variant,
    /// `None` if the mistake changes nothing here.
    pub fork: Option<Fork>,
}

pub fn spawn_boards(study: Res<Study>, open: Res<OpenLevel>, mut commands: Commands) {
    let start = open.level().start();
    let mut playback = Playback::default();
    if let (Page::Compare, Some(variant)) = (study.page, study.variant) {
        let fork = Fork::find(start, variant);
        playback = Playback::running_until(fork.as_ref().map(|fork| fork.second));
        commands.spawn((
            MistakenBoard { variant, fork },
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
    mistaken: Single<(Entity, &MistakenBoard)>,
    mut commands: Commands,
) {
    let position = match &mistaken.1.fork {
        Some(fork) => fork.position_at(right.run(), right.now()),
        None => right.run().position_at(right.now()),
    };
    commands.entity(mistaken.0).queue(sim::restore(position.into()));
}
