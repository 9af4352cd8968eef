//! The window. Panels trigger actions, modes apply them to the simulation, and the view draws it.

mod frame_log;
mod jobs;
mod modes;
mod sim;
mod sound;
mod stage;
mod ui;
mod upstream;
mod view;
mod wake;

#[cfg(test)]
mod tests;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::WindowResolution,
};

use crate::{
    launch::{Launch, NoWindow},
    storage::settings::{self, Settings},
    words::say,
};

pub fn run(launch: Launch) -> Result<(), NoWindow> {
    let (width, height) = launch.home.peek::<Settings>(settings::FILE).window;
    let window = Window {
        title: say!("app-name"),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: WindowResolution::new(width.into(), height.into()),
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // It would show each picture a frame late, and at rest no later frame comes.
        .disable::<PipelinedRenderingPlugin>()
        // It would keep Ctrl+C waiting for the next frame.
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = upstream::app_with_window(engine)?;
    add_game(&mut app, launch);
    app.add_plugins((
        ui::window_plugin,
        view::plugin,
        sound::plugin,
        frame_log::plugin,
        upstream::plugin,
    ))
    .run();
    crate::platform::end_all_programs();
    Ok(())
}

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Modes move their boards on.
    Drive,
    /// The simulation takes in whatever else changed a board.
    Survey,
    /// Modes catch up with what their boards have done.
    Follow,
    Arrange,
    Draw,
}

/// All of the game that needs no window, which is what the tests run.
fn add_game(app: &mut App, launch: Launch) {
    app.configure_sets(
        Update,
        (Phase::Drive, Phase::Survey, Phase::Follow, Phase::Arrange, Phase::Draw).chain(),
    );
    app.add_plugins(wake::plugin);
    let scribe =
        jobs::Scribe::new(launch.home.clone(), app.world().resource::<wake::Waker>().clone());
    let (settings, trouble) = launch.home.load(settings::FILE);
    scribe.send(|_| trouble);
    app.insert_resource(scribe)
        .insert_resource(modes::preferences::Preferences(settings))
        .add_plugins((sim::plugin, modes::plugin, stage::plugin, ui::plugin));
    modes::start(app, launch);
}
