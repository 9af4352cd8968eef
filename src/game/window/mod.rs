//! The real window, which the tests of the game do without.

mod batching;
mod clipboard;
mod clock;
mod deliveries;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod egui_workarounds;
#[cfg(not(target_family = "wasm"))]
mod fit;
mod font;
mod frame_log;
mod full_screen;
#[cfg(target_os = "macos")]
mod menu_bar;
mod mirror;
#[cfg(not(target_family = "wasm"))]
mod screen_log;
#[cfg(not(target_family = "wasm"))]
mod screen_reader;
mod tree;

use bevy::{
    log::{DEFAULT_FILTER, Level, LogPlugin},
    prelude::*,
    window::WindowResolution,
};
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext};

use super::ui::{Gui, theme};
use crate::{
    i18n::{Words, say},
    launch::{Launch, NoWindow},
    platform,
    storage::{self, Settings},
};
#[cfg(not(target_family = "wasm"))]
use desktop::app_with_window;

/// bevy_egui 0.42 logs an error at each touch for want of its hidden field, which the page replaces.
const NO_TEXT_AGENT: &str = "bevy_egui::text_agent=off";

pub fn plugin(app: &mut App) {
    let before_the_first_pass =
        take_context.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass);
    app.add_plugins((
        EguiPlugin::default(),
        clipboard::plugin,
        clock::plugin,
        egui_workarounds::plugin,
    ))
    .add_plugins((deliveries::plugin, font::plugin, frame_log::plugin))
    .add_plugins((batching::plugin, full_screen::plugin, mirror::plugin, tree::plugin))
    .add_systems(PreUpdate, before_the_first_pass);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((fit::plugin, screen_log::plugin, screen_reader::plugin));
    #[cfg(target_os = "macos")]
    app.add_plugins(menu_bar::plugin);
}

/// An app that has Bevy's own plugins, and no game yet.
pub fn open(launch: &Launch) -> Result<App, NoWindow> {
    let saved = storage::peek::<Settings>(&*launch.platform.store, Settings::FILE).window;
    let (width, height) = platform::given_window_size().unwrap_or(saved);
    let window = Window {
        title: say!(Words(launch.language), "app-name"),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: WindowResolution::new(width.into(), height.into()),
        // For a browser. The page decides which keys the browser keeps.
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: format!("{DEFAULT_FILTER},{NO_TEXT_AGENT}"),
            ..default()
        });
    app_with_window(engine)
}

#[cfg(target_family = "wasm")]
fn app_with_window(engine: bevy::app::PluginGroupBuilder) -> Result<App, NoWindow> {
    let mut app = App::new();
    app.add_plugins(engine);
    Ok(app)
}

fn take_context(
    mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>,
    mut gui: ResMut<Gui>,
) {
    gui.ctx = context.get_mut().clone();
    // On the site egui has none of its own to draw the first frame with.
    theme::install_fonts(&gui.ctx);
}
