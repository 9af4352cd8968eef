//! The deep water around the boards. Under each board it has a hole, so that those pixels are not
//! drawn twice, and the colour that the window is cleared to serves as the seabed.

use bevy::{camera::visibility::RenderLayers, prelude::*};

use super::{
    Layer,
    halves::{self, Halves},
    panel_colour,
    textures::Textures,
    water_colour,
};
use crate::{
    art::Art,
    game::{phase::Phase, presentation::CurrentSeaTheme, profile::Preferences},
};

/// How far the seabed reaches beyond the cells, and the radius of its corners, in points.
const RIM: f32 = 5.0;
const RADIUS: f32 = 11.0;
/// Stretched, the backdrop blurs a little, as distant things do under water.
const BACKDROP_HEIGHT: f32 = 540.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, lay_backdrop.in_set(Phase::Draw));
}

/// A piece of the backdrop, or a round corner of a seabed.
#[derive(Component)]
#[require(Name::new("Backdrop"))]
struct BackdropPatch;

impl BackdropPatch {
    fn in_both_halves() -> (Self, RenderLayers) {
        (Self, halves::FIRST.union(&halves::SECOND))
    }
}

/// What the patches were made for.
#[derive(Default, PartialEq)]
struct BackdropPlan {
    window: Vec2,
    scale: f32,
    boards: Vec<Rect>,
}

fn lay_backdrop(
    (window, halves): (Single<&Window>, Halves),
    (current_theme, settings): (Res<CurrentSeaTheme>, Res<Preferences>),
    patches: Query<Entity, With<BackdropPatch>>,
    mut laid: Local<BackdropPlan>,
    mut textures: Textures,
    mut commands: Commands,
) {
    let boards = halves.bounds().filter(|bounds| !bounds.is_empty()).collect();
    let plan = BackdropPlan {
        window: window.physical_size().as_vec2(),
        scale: window.scale_factor(),
        boards,
    };
    let is_laid = plan == *laid && !current_theme.is_changed() && !settings.is_changed();
    if is_laid || plan.window.min_element() == 0.0 {
        return;
    }
    for patch in patches {
        commands.entity(patch).despawn();
    }

    let radius = (RADIUS * plan.scale).round();
    let disc = textures.get(Art::Disc, 2.0 * radius);
    let mut pieces = vec![Rect::from_corners(Vec2::ZERO, plan.window)];
    for bounds in &plan.boards {
        let rim = bounds.inflate(RIM * plan.scale);
        let seabed = Rect { min: rim.min.round(), max: rim.max.round() };
        let centres = seabed.inflate(-radius);
        for hole in [
            Rect::new(centres.min.x, seabed.min.y, centres.max.x, seabed.max.y),
            Rect::new(seabed.min.x, centres.min.y, seabed.max.x, centres.max.y),
        ] {
            pieces = pieces.into_iter().flat_map(|piece| around(piece, hole)).collect();
        }
        for x in [centres.min.x, centres.max.x] {
            for y in [centres.min.y, centres.max.y] {
                let sprite = Sprite { color: panel_colour(), ..Sprite::from_image(disc.clone()) };
                commands.spawn((
                    BackdropPatch::in_both_halves(),
                    sprite,
                    Layer::Seabed.at(Vec2::new(x, y)),
                ));
            }
        }
    }

    let image = textures.get(Art::Backdrop(current_theme.0), BACKDROP_HEIGHT);
    let image_size = textures.size_of(&image);
    // It fills the window, and loses what sticks out on either side.
    let stretch = (plan.window / image_size).max_element();
    let in_image = |point: Vec2| (point - plan.window / 2.0) / stretch + image_size / 2.0;
    for piece in pieces {
        let sprite = Sprite {
            image: image.clone(),
            color: water_colour([u8::MAX; 3], &settings),
            rect: Some(Rect { min: in_image(piece.min), max: in_image(piece.max) }),
            custom_size: Some(piece.size()),
            ..default()
        };
        commands.spawn((
            BackdropPatch::in_both_halves(),
            sprite,
            Layer::Backdrop.at(piece.center()),
        ));
    }
    *laid = plan;
}

/// What is left of `piece` above, below and beside `hole`.
fn around(piece: Rect, hole: Rect) -> Vec<Rect> {
    let hole = hole.intersect(piece);
    if hole.is_empty() {
        return vec![piece];
    }
    let mut rest = vec![
        Rect::new(piece.min.x, piece.min.y, piece.max.x, hole.min.y),
        Rect::new(piece.min.x, hole.max.y, piece.max.x, piece.max.y),
        Rect::new(piece.min.x, hole.min.y, hole.min.x, hole.max.y),
        Rect::new(hole.max.x, hole.min.y, piece.max.x, hole.max.y),
    ];
    rest.retain(|part| !part.is_empty());
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_outside_a_hole_is_in_exactly_one_piece() {
        let window = Rect::new(0.0, 0.0, 8.0, 6.0);
        for hole in [
            Rect::new(2.0, 1.0, 5.0, 4.0),
            Rect::new(-3.0, 2.0, 4.0, 9.0),
            Rect::new(9.0, 0.0, 11.0, 3.0),
            window,
        ] {
            let pieces = around(window, hole);
            for point in
                (0..48u8).map(|pixel| Vec2::new((pixel % 8).into(), (pixel / 8).into()) + 0.5)
            {
                let covers = pieces.iter().filter(|piece| piece.contains(point)).count();
                assert_eq!(covers, usize::from(!hole.contains(point)), "{point} with {hole:?}");
            }
        }
    }
}
