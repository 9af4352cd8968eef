//! The clock of everything that moves by itself. It runs while someone is playing, and then winds
//! down, so that the app can sleep.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

use super::Playback;
use crate::game::{phase::Phase, profile::Preferences};

/// All is still this long after the last input, in seconds.
const REST_AFTER: f32 = 10.0;
/// How long it takes to wind up or down.
const FADE: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ambience>().add_systems(Update, tick.in_set(Phase::Arrange));
}

/// The time and the strength of ambient motion. It does not change while at rest.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    /// In seconds.
    pub time: f32,
    /// From 0, at rest, to 1.
    pub strength: f32,
}

/// On an entity of a screen that has ambient motion. Others have it only while a run is playing.
#[derive(Component, Debug, Default)]
pub struct Lively;

impl Ambience {
    /// From -1 to 1 and back, `rate` times a second, and 0 at rest. `phase` is in radians.
    pub fn sway(&self, rate: f32, phase: f32) -> f32 {
        self.strength * (std::f32::consts::TAU * rate * self.time + phase).sin()
    }
}

fn tick(
    mut ambience: ResMut<Ambience>,
    (lively, playbacks): (Query<Ref<Lively>>, Query<&Playback>),
    (time, settings): (Res<Time>, Res<Preferences>),
    mut input: MessageReader<WindowEvent>,
    // However slow the frames are, ten seconds are ten.
    (clock, mut stirred_at): (Res<Time<Real>>, Local<Duration>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_stirred = input.read().count() > 0 || lively.iter().any(|screen| screen.is_added());
    if is_stirred {
        *stirred_at = clock.elapsed();
    }
    let idle = (clock.elapsed() - *stirred_at).as_secs_f32();
    let is_played = !lively.is_empty() && idle < REST_AFTER - FADE;
    let is_wanted = is_played || playbacks.iter().any(Playback::is_running);
    let change = if is_wanted { time.delta_secs() } else { -clock.delta_secs() } / FADE;
    let most = if settings.reduced_motion { 0.0 } else { 1.0 };
    let strength = (ambience.strength + change).clamp(0.0, most);
    ambience.set_if_neq(Ambience { time: ambience.time + strength * time.delta_secs(), strength });
    if strength > 0.0 {
        redraw.write(RequestRedraw);
    }
}
