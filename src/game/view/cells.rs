//! A sprite for what is in each visible cell.

use std::f32::consts::PI;

use bevy::{platform::collections::HashMap, prelude::*, window::RequestRedraw};

use super::{Layer, SpriteOf, textures::Textures};
use crate::{
    art::Art,
    game::{
        phase::Phase,
        presentation::{Placement, Unframed, way_of},
        profile::Preferences,
        sim::{BoardReader, NextHunt},
    },
    rules::{Cell, Terrain},
};

/// How long a piece takes to show off a change, in seconds.
const POP: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Placement, CellSprites>().add_systems(
        PostUpdate,
        (cover_visible_cells, dress_occupants).chain().in_set(Phase::Draw),
    );
}

/// The sprite of each visible cell.
#[derive(Component, Default)]
struct CellSprites(HashMap<Cell, Entity>);

#[derive(Component)]
#[require(Name::new("Piece sprite"))]
struct Occupant {
    cell: Cell,
    art: Option<Art>,
    pop_left: f32,
}

fn cover_visible_cells(
    boards: Query<(Entity, &Placement, &mut CellSprites), Changed<Placement>>,
    mut commands: Commands,
) {
    for (board, placement, mut shown) in boards {
        let mut before = std::mem::take(&mut shown.0);
        for cell in placement.visible().take_while(|_| placement.has_detail()) {
            let sprite = before.remove(&cell).unwrap_or_else(|| {
                let occupant = Occupant { cell, art: None, pop_left: 0.0 };
                commands
                    .spawn((occupant, SpriteOf(board), Sprite::default(), Visibility::Hidden))
                    .id()
            });
            shown.0.insert(cell, sprite);
        }
        for sprite in before.into_values() {
            commands.entity(sprite).despawn();
        }
    }
}

fn dress_occupants(
    boards: Query<(Entity, Ref<Placement>, &CellSprites, Option<Ref<NextHunt>>, Has<Unframed>)>,
    mut occupants: Query<(&mut Occupant, &mut Sprite, &mut Transform, &mut Visibility)>,
    reader: BoardReader,
    mut textures: Textures,
    (time, settings): (Res<Time>, Res<Preferences>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (board, placement, shown, search, is_unframed) in boards {
        let has_moved = search.is_some_and(|search| search.is_changed());
        let Some(terrain) = reader.terrain(board) else { continue };
        let shark = reader.shark(board).filter(|_| !is_unframed);
        let mut own = occupants.iter_many_mut(shown.0.values());
        let mut popping = false;
        while let Some((mut occupant, mut sprite, mut transform, mut visibility)) = own.fetch_next()
        {
            let art = Art::occupant(occupant.cell, terrain.content(occupant.cell), shark.as_ref());
            // Currents run while time does, and are still when the board is.
            let flows = has_moved && matches!(art, Some(Art::Current(_)));
            if art == occupant.art && occupant.pop_left == 0.0 && !flows && !placement.is_changed()
            {
                continue;
            }
            occupant.pop_left = match (occupant.art, art) {
                _ if settings.reduced_motion => 0.0,
                (Some(before), Some(now)) if before != now || flows => POP,
                (None, Some(Art::PlacedRock)) => POP,
                _ => (occupant.pop_left - time.delta_secs()).max(0.0),
            };
            occupant.art = art;
            *visibility = if art.is_some() { Visibility::Inherited } else { Visibility::Hidden };
            let Some(art) = art else { continue };
            sprite.image = textures.get(art, placement.cell);
            let (shift, scale) = motion(art, occupant.pop_left / POP);
            let point = placement.centre(occupant.cell) + shift * placement.cell;
            *transform = Layer::Occupants.at(point).with_scale(scale.extend(1.0));
            transform.translation.z += batch_depth(art);
            popping |= occupant.pop_left > 0.0;
        }
        if popping {
            redraw.write(RequestRedraw);
        }
    }
}

/// How far a piece is from its place, in cells, and how swollen. `left` runs from 1 down to 0.
fn motion(art: Art, left: f32) -> (Vec2, Vec2) {
    let there_and_back = (left * PI).sin();
    match art {
        Art::Current(flow) => (way_of(flow) * 0.12 * there_and_back, Vec2::ONE),
        Art::PlacedRock => (Vec2::NEG_Y * 0.7 * left.powi(2), Vec2::ONE),
        Art::Arch { .. } => (Vec2::X * 0.07 * left * (6.0 * PI * left).sin(), Vec2::ONE),
        _ => (Vec2::ZERO, Vec2::splat(1.0 + 0.22 * there_and_back)),
    }
}

/// Sprites are drawn in order of depth, so one depth for each texture makes one draw call of it.
fn batch_depth(art: Art) -> f32 {
    match art {
        Art::Fish(size, _) => 0.1 + size.index() as f32 / 100.0,
        Art::Rock(variant) => f32::from(variant) / 100.0,
        Art::Arch { size, .. } => 0.2 + size.get() as f32 / 100.0,
        Art::Current(flow) => 0.3 + f32::from(flow as u8) / 100.0,
        _ => 0.0,
    }
}
