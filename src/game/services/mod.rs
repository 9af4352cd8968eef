//! The platform as a resource, and the app's sleep between inputs.

mod file_watch;
mod wake;

use bevy::prelude::*;

pub use file_watch::FileWatch;
pub use wake::Waker;

use crate::platform::Platform;

pub fn plugin(app: &mut App) {
    app.add_plugins(wake::plugin);
}

/// The [`Platform`], as a resource.
#[derive(Resource, Deref)]
pub struct Services(pub Platform);
