//! The real window, which the tests of the game do without.

mod font;
mod frame_log;
mod screen_log;
mod upstream;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::WindowResolution,
};
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext};

use super::ui::Gui;
use crate::{
    launch::{Launch, NoWindow},
    saves::{self, Settings},
    words::{Words, say},
};

pub fn plugin(app: &mut App) {
    let before_the_first_pass =
        take_context.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass);
    app.add_plugins((EguiPlugin::default(), upstream::plugin))
        .add_plugins((font::plugin, frame_log::plugin, screen_log::plugin))
        .add_systems(PreUpdate, before_the_first_pass);
}

/// An app that has Bevy's own plugins, and no game yet.
pub fn open(launch: &Launch) -> Result<App, NoWindow> {
    let (width, height) = saves::peek::<Settings>(&*launch.platform.store, Settings::FILE).window;
    let window = Window {
        title: say!(Words(launch.language), "app-name"),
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
    upstream::app_with_window(engine)
}

fn take_context(
    mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>,
    mut gui: ResMut<Gui>,
) {
    gui.ctx = context.get_mut().clone();
}
