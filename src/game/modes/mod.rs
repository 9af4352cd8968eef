//! Where changes come from. Each mode owns its boards and answers its own actions.

pub mod dialog;
pub mod edit;
pub mod export;
pub mod learn;
pub mod library;
pub mod navigation;
pub mod notice;
pub mod play;
pub mod playback;
pub mod preferences;
mod reload;
pub mod watch;

use bevy::prelude::*;

use crate::launch::Launch;
pub use crate::launch::Mode;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        dialog::plugin,
        edit::plugin,
        export::plugin,
        learn::plugin,
        library::plugin,
        navigation::plugin,
        reload::plugin,
        notice::plugin,
        play::plugin,
        playback::plugin,
        preferences::plugin,
        watch::plugin,
    ));
}

pub fn start(app: &mut App, launch: Launch) {
    app.insert_state(launch.mode);
    let world = app.world_mut();
    match launch.opened {
        Some(opened) => world.trigger(library::Open::Read(opened)),
        None if launch.mode == Mode::Play => world.trigger(library::Open::Resume),
        None => {}
    }
    if let Some(variant) = launch.mistake {
        world.trigger(learn::TurnTo::Mistake(variant));
    }
    world.flush();
    // The first mode is entered once, whatever opening a level has asked for.
    world.resource_mut::<NextState<Mode>>().reset();
}

/// The board that the mode is about: the one that the panel and the keys speak of.
#[derive(Component, Debug, Default)]
pub struct MainBoard;
