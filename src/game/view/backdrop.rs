//! The deep water behind everything, and the seabed under each board.

use bevy::prelude::*;

use super::{FigureOf, Layer, colour, textures::Textures, water_colour};
use crate::{
    game::{
        phase::Phase,
        profile::Preferences,
        stage::{Placement, Scenery},
    },
    picture::{Art, palette},
};

const RIM: f32 = 7.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backdrop)
        .add_systems(
            PostUpdate,
            (change_scenery.run_if(resource_changed::<Scenery>), cover_window, fit_seabeds)
                .in_set(Phase::Draw),
        )
        .add_observer(spawn_seabed);
}

#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct Seabed;

fn spawn_backdrop(mut commands: Commands) {
    let image_mode = SpriteImageMode::Scale(SpriteScalingMode::FillCenter);
    commands.spawn((Backdrop, Sprite { image_mode, ..default() }));
}

fn change_scenery(
    scenery: Res<Scenery>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut textures: Textures,
) {
    // Stretched, it blurs a little, as distant things do under water.
    backdrop.image = textures.get(Art::Backdrop(scenery.0), 540.0);
}

fn cover_window(
    window: Single<&Window>,
    settings: Res<Preferences>,
    backdrop: Single<(&mut Sprite, &mut Transform), With<Backdrop>>,
) {
    let (mut sprite, mut transform) = backdrop.into_inner();
    let size = window.physical_size().as_vec2();
    sprite.custom_size = Some(size);
    sprite.color = water_colour([u8::MAX; 3], &settings);
    *transform = Layer::Backdrop.at(size / 2.0);
}

fn spawn_seabed(added: On<Add, Placement>, mut textures: Textures, mut commands: Commands) {
    let rounded = TextureSlicer { border: BorderRect::all(14.0), ..default() };
    let sprite = Sprite {
        color: colour(palette::SEABED),
        image_mode: SpriteImageMode::Sliced(rounded),
        ..Sprite::from_image(textures.get(Art::Tile, 80.0))
    };
    commands.spawn((Seabed, FigureOf(added.entity), sprite));
}

fn fit_seabeds(
    seabeds: Query<(&FigureOf, &mut Sprite, &mut Transform), With<Seabed>>,
    placements: Query<&Placement, Changed<Placement>>,
    window: Single<&Window>,
) {
    for (board, mut sprite, mut transform) in seabeds {
        if let Ok(placement) = placements.get(board.0) {
            sprite.custom_size =
                Some(placement.bounds().inflate(RIM * window.scale_factor()).size());
            *transform = Layer::Seabed.at(placement.bounds().center());
        }
    }
}
