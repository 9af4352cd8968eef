//! Sprites and animation. The view only reads the simulation, and never holds it up.
//!
//! The world's unit is the physical pixel, with the origin at the window's top left.

mod cameras;
mod cells;
mod effects;
mod halves;
mod pieces;
mod seascape;
mod shark;
mod shark_motion;
mod textures;
mod tints;

use bevy::{camera::visibility::VisibilitySystems, prelude::*};

#[cfg(test)]
pub use textures::SpriteTextures;

use super::{phase::Phase, profile::Preferences};
use crate::art::palette::Rgb;

pub fn plugin(app: &mut App) {
    app.add_plugins((cameras::plugin, seascape::plugin, halves::plugin, board_sprites));
}

/// All of the view that needs no window.
pub fn board_sprites(app: &mut App) {
    // Otherwise a sprite that is new would miss this frame.
    let before_bevy_looks = Phase::Draw
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::CalculateBounds)
        .before(VisibilitySystems::VisibilityPropagate);
    app.configure_sets(PostUpdate, before_bevy_looks).add_plugins((
        textures::plugin,
        pieces::plugin,
        tints::plugin,
        shark::plugin,
        effects::plugin,
    ));
}

/// From back to front.
#[derive(Clone, Copy, Debug)]
enum Layer {
    Seascape,
    Tints,
    /// Behind the pieces, so that it hides none.
    Ghost,
    Occupants,
    Rival,
    Shark,
    Effects,
}

impl Layer {
    fn at(self, point: Vec2) -> Transform {
        Transform::from_xyz(point.x, -point.y, self as u8 as f32)
    }
}

/// Ties a sprite to the board that it shows, and takes it away with the board.
#[derive(Component, Debug)]
#[relationship(relationship_target = BoardSprites)]
struct SpriteOf(Entity);

#[derive(Component, Debug)]
#[relationship_target(relationship = SpriteOf, linked_spawn)]
struct BoardSprites(bevy::ecs::entity::EntityHashSet);

fn likes_motion(settings: Res<Preferences>) -> bool {
    !settings.reduced_motion
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
