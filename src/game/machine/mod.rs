//! The platform as a resource, and the app's sleep between inputs.

mod wake;

use bevy::prelude::*;

pub use wake::Waker;

use crate::platform::Platform;

pub fn plugin(app: &mut App) {
    app.add_plugins(wake::plugin);
}

#[derive(Resource, Deref)]
pub struct Machine(pub Platform);
