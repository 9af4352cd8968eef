//! A swim of many steps, shown one at a time.

use bevy::{prelude::*, window::RequestRedraw};

use crate::game::{
    phase::Phase,
    presentation::STEP,
    sim::{self, Timeline},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, glide.in_set(Phase::Drive));
}

/// A swim is under way. Its steps are the timeline's future.
#[derive(Component, Debug)]
pub struct Gliding {
    /// In seconds.
    step_takes: f32,
    saved: f32,
}

impl Gliding {
    /// For a swim that the person asked for.
    pub const BRISK: Self = Self { step_takes: STEP, saved: 0.0 };
    /// For one that they have to follow.
    pub const CALM: Self = Self { step_takes: 2.0 * STEP, saved: 0.0 };
}

fn glide(
    board: Single<(Entity, &Timeline, &mut Gliding)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (board, timeline, mut gliding) = board.into_inner();
    let left = timeline.run().seconds() - timeline.now();
    // A long swim starts fast, so that none takes more than a few seconds.
    gliding.saved += time.delta_secs() / gliding.step_takes * (left as f32 / 12.0).max(1.0);
    let due = (gliding.saved as u64).min(left);
    gliding.saved = gliding.saved.fract();
    if due > 0 {
        commands.entity(board).queue(sim::go_to(timeline.now() + due));
    }
    if due == left {
        commands.entity(board).remove::<Gliding>();
    }
    redraw.write(RequestRedraw);
}
