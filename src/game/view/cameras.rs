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

use super::{
    colour,
    halves::{self, Halves},
};
use crate::game::{
    phase::Phase,
    ui::{Gui, theme},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cameras)
        .add_systems(PostUpdate, clear_to_the_panels_colour.in_set(Phase::Draw))
        .add_systems(PostUpdate, frame_the_sea.in_set(Phase::Draw).before(CameraUpdateSystems));
}

#[derive(Component)]
#[require(Name::new("Board camera"))]
enum SeaCamera {
    /// For all of the sea, unless there are two boards.
    First,
    Second,
}

fn spawn_cameras(mut egui: ResMut<EguiGlobalSettings>, mut commands: Commands) {
    egui.auto_create_primary_context = false;
    let plain = (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    let sea = (plain.clone(), Projection::from(from_top_left));
    // All draw on one texture, which only the last copies to the window.
    let first = Camera { output_mode: CameraOutputMode::Skip, ..default() };
    let second = Camera { order: 1, clear_color: ClearColorConfig::None, ..first.clone() };
    commands.spawn((SeaCamera::First, sea.clone(), first, halves::FIRST));
    commands.spawn((SeaCamera::Second, sea, second, halves::SECOND));
    let output_mode = CameraOutputMode::Write {
        blend_state: Some(BlendState::REPLACE),
        clear_color: ClearColorConfig::None,
    };
    let panels = Camera { order: 2, clear_color: ClearColorConfig::None, output_mode, ..default() };
    commands.spawn((
        Name::new("Panel camera"),
        PrimaryEguiContext,
        plain,
        panels,
        RenderLayers::none(),
    ));
}

fn clear_to_the_panels_colour(gui: Res<Gui>, mut clear: ResMut<ClearColor>) {
    clear.0 = colour(theme::chosen(&gui.ctx).colours().panel);
}

fn frame_the_sea(
    gui: Res<Gui>,
    window: Single<&Window>,
    halves: Halves,
    cameras: Query<(&SeaCamera, &mut Camera, &mut Projection, &mut Transform)>,
) {
    let halves = halves.both().map(|both| both.map(|(_, half)| half.as_urect()));
    for (role, mut camera, mut projection, mut transform) in cameras {
        let water = match (role, halves) {
            (SeaCamera::First, None) => gui.water(),
            (SeaCamera::Second, None) => None,
            (SeaCamera::First, Some([half, _])) | (SeaCamera::Second, Some([_, half])) => {
                gui.water().map(|water| water.intersect(half)).filter(|water| !water.is_empty())
            }
        };
        // The first stays active even with no room, since it is the one that clears the window.
        camera.is_active = water.is_some() || matches!(role, SeaCamera::First);
        let water = water.unwrap_or(URect::new(0, 0, 1, 1));
        camera.viewport = Some(Viewport {
            physical_position: water.min,
            physical_size: water.size(),
            ..default()
        });
        transform.translation = Vec3::new(water.min.x as f32, -(water.min.y as f32), 0.0);
        if let Projection::Orthographic(projection) = &mut *projection {
            projection.scale = window.scale_factor();
        }
    }
}
