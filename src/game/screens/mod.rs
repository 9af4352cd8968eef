//! One module for each [`Mode`](super::navigation::Mode), with its state, its actions and its panels.
//! None uses another.

pub mod design;
mod home;
mod learn;
mod map;
pub mod play;
mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        map::plugin,
        watch::plugin,
        play::plugin,
        design::plugin,
        learn::plugin,
    ));
}
