//! Bevy and egui with nothing to show: the most frames that a machine can make, against which
//! `benches/frames.py` and `web/tools/speed.js` measure the game. It logs its frames as the game does.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

fn main() {
    let window = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() });
    App::new()
        .add_plugins((engine, EguiPlugin::default()))
        .add_systems(Startup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, show_a_word)
        .add_systems(Last, log_frame)
        .run();
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn show_a_word(mut contexts: EguiContexts) -> Result {
    egui::Area::new("word".into()).show(contexts.ctx_mut()?, |ui| ui.label("Empty"));
    Ok(())
}

fn log_frame(time: Res<Time<Real>>) {
    trace!(target: "frames", "{:.1} 0", time.elapsed().as_secs_f64() * 1e3);
}
