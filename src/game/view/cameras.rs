//! One camera for the sea and one for the panels, so that no pixel is drawn for both.
//!
//! Without a GPU, and on a phone, a frame costs what its pixels do. The window is cleared to the
//! panels' colour, which is nearly free, and the sea is cut off at their edges.

use bevy::{
    camera::{CameraOutputMode, CameraUpdateSystems, Viewport, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::render_resource::BlendState,
};
use bevy_egui::{EguiGlobalSettings, PrimaryEguiContext};

use super::panel_colour;
use crate::game::{phase::Phase, ui::Gui};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(panel_colour()))
        .add_systems(Startup, spawn_cameras)
        .add_systems(PostUpdate, frame_the_sea.in_set(Phase::Draw).before(CameraUpdateSystems));
}

#[derive(Component)]
struct SeaCamera;

fn spawn_cameras(mut egui: ResMut<EguiGlobalSettings>, mut commands: Commands) {
    egui.auto_create_primary_context = false;
    let plain = (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    // Both draw on one texture, which only the second copies to the window.
    let sea = Camera { output_mode: CameraOutputMode::Skip, ..default() };
    commands.spawn((SeaCamera, plain.clone(), sea, Projection::from(from_top_left)));
    let output_mode = CameraOutputMode::Write {
        blend_state: Some(BlendState::REPLACE),
        clear_color: ClearColorConfig::None,
    };
    let panels = Camera { order: 1, clear_color: ClearColorConfig::None, output_mode, ..default() };
    commands.spawn((PrimaryEguiContext, plain, panels, RenderLayers::none()));
}

fn frame_the_sea(
    gui: Res<Gui>,
    window: Single<&Window>,
    camera: Single<(&mut Camera, &mut Projection, &mut Transform), With<SeaCamera>>,
) {
    let (mut camera, mut projection, mut transform) = camera.into_inner();
    // It stays active even with no room, since it is the one that clears the window.
    let water = gui.water().unwrap_or(URect::new(0, 0, 1, 1));
    camera.viewport =
        Some(Viewport { physical_position: water.min, physical_size: water.size(), ..default() });
    transform.translation = Vec3::new(water.min.x as f32, -(water.min.y as f32), 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor();
    }
}
