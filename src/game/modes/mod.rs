//! Where changes come from. Each mode owns its boards and answers its own actions.

pub mod dialog;
pub mod library;
pub mod notice;
pub mod play;
pub mod playback;
pub mod preferences;
pub mod watch;

use bevy::prelude::*;

use crate::launch::Launch;
pub use crate::launch::Mode;

pub fn plugin(app: &mut App) {
    app.add_observer(go)
        .add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
            exit.write(AppExit::Success);
        })
        .add_plugins((
            dialog::plugin,
            library::plugin,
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
    world.flush();
    // The first mode is entered once, whatever opening a level has asked for.
    world.resource_mut::<NextState<Mode>>().reset();
}

/// The board that the mode is about: the one that the panel and the keys speak of.
#[derive(Component, Debug, Default)]
pub struct MainBoard;

#[derive(Event, Clone, Copy, Debug)]
pub struct Go(pub Mode);

#[derive(Event, Clone, Copy, Debug)]
pub struct Quit;

fn go(
    go: On<Go>,
    mode: Res<State<Mode>>,
    mut next: ResMut<NextState<Mode>>,
    mut commands: Commands,
) {
    if (*mode.get(), go.0) == (Mode::Home, Mode::Play) {
        commands.trigger(library::Open::Resume);
    }
    if go.0 != *mode.get() {
        next.set(go.0);
    }
}
