//! Time, for an app that sleeps between inputs.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::{TimeReceiver, TimeSystems},
    window::RequestRedraw,
};

const USUAL_FRAME: Duration = Duration::from_millis(16);
/// Beyond this, animations slow down rather than jump.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    // Bevy dates a frame by the end of the last rendering, which after a rest is long past. A key
    // would then seem to have been held for all that time. Without this it reads the clock.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_systems(First, pass_over_rests.before(TimeSystems));
}

/// An animation that begins on waking has not been running during the rest.
fn pass_over_rests(mut redraws: MessageReader<RequestRedraw>, mut time: ResMut<Time<Virtual>>) {
    let was_moving = redraws.read().count() > 0;
    time.set_max_delta(if was_moving { LONGEST_FRAME } else { USUAL_FRAME });
}
