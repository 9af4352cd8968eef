//! Words that rise from the shark for a moment: its new size, and for a new player each second spent.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Player, introductions::Topic};
use crate::{
    game::{navigation::Mode, phase::Phase, profile::Records, sim::Timeline},
    rules::Cell,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (age, spawn).chain().in_set(Phase::Follow));
}

/// A few words that rise from a cell and fade.
#[derive(Component, Debug)]
pub struct Floater {
    pub news: News,
    pub cell: Cell,
    pub life: Timer,
}

/// What a [`Floater`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    OneSecond,
    Size(u32),
}

fn spawn(
    board: Single<(Entity, &Timeline), (With<Player>, Changed<Timeline>)>,
    (records, earlier): (Res<Records>, Query<(Entity, &Floater)>),
    mut last: Local<Option<(Entity, u64)>>,
    mut commands: Commands,
) {
    let (board, timeline) = *board;
    let now = timeline.now();
    let is_a_step = last
        .replace((board, now))
        .is_some_and(|(before, second)| before == board && second + 1 == now);
    if !is_a_step {
        return;
    }
    let [before, shark] = [now - 1, now].map(|second| timeline.run().shark_at(second));
    let (news, seconds) = if shark.size > before.size {
        (News::Size(shark.size), 1.3)
    } else if !Topic::Steps.is_known(&records) {
        (News::OneSecond, 0.9)
    } else {
        return;
    };
    // They would be written over each other.
    for (entity, _) in earlier.iter().filter(|(_, floater)| floater.news == News::OneSecond) {
        commands.entity(entity).despawn();
    }
    let life = Timer::from_seconds(seconds, TimerMode::Once);
    commands.spawn((Floater { news, cell: shark.cell, life }, DespawnOnExit(Mode::Play)));
}

fn age(
    floaters: Query<(Entity, &mut Floater)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, mut floater) in floaters {
        if floater.life.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
        redraw.write(RequestRedraw);
    }
}
