//! The platform as a resource, and the app's sleep between inputs.

mod wake;
mod watch;

use bevy::prelude::*;

pub use wake::Waker;
pub use watch::FileWatch;

use crate::platform::Platform;

pub fn plugin(app: &mut App) {
    app.add_plugins(wake::plugin);
}

#[derive(Resource, Deref)]
pub struct Machine(pub Platform);
