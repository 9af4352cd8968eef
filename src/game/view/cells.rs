//! Keeps sprites for the pieces that can be seen. `pieces.rs` moves them.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{SpriteOf, pieces::PieceSprite, textures::Textures};
use crate::{
    art::Art,
    game::{
        presentation::{AsGame, Placement, Unframed},
        sim::BoardReader,
    },
    rules::{Cell, Terrain},
};

/// What each visible cell shows, and the sprites that it is made of.
#[derive(Component, Default)]
pub struct CellSprites {
    cells: HashMap<Cell, (Art, Vec<Entity>)>,
    /// The side of a cell that they were drawn for.
    side: f32,
}

/// The parts that move by themselves, from back to front. Fewer sprites make a large board cheaper.
fn parts(art: Art, is_game: bool) -> Vec<Art> {
    match art {
        Art::Fish(size, standing) if is_game => vec![Art::FishBody(size), Art::Tag(size, standing)],
        Art::Current(flow) => vec![Art::Streaks(flow), Art::Streaks(flow), Art::CurrentArrow(flow)],
        whole => vec![whole],
    }
}

fn height(part: Art, cell: f32) -> f32 {
    match part {
        Art::FishBody(_) => cell * Art::FISH_SPOT.size,
        Art::Tag(..) => cell * Art::tag_spot(cell).size,
        _ => cell,
    }
}

pub fn dress_cells(
    boards: Query<(Entity, &Placement, &mut CellSprites, Has<AsGame>, Has<Unframed>)>,
    mut sprites: Query<(&PieceSprite, &mut Sprite)>,
    reader: BoardReader,
    mut textures: Textures,
    mut commands: Commands,
) {
    for (board, placement, mut shown, is_game, is_unframed) in boards {
        let Some(terrain) = reader.terrain(board) else { continue };
        let shark = reader.shark(board).filter(|_| !is_unframed);
        let is_first = shown.side == 0.0;
        if std::mem::replace(&mut shown.side, placement.cell) != placement.cell {
            let mut own = sprites.iter_many_mut(shown.cells.values().flat_map(|(_, parts)| parts));
            while let Some((piece, mut sprite)) = own.fetch_next() {
                sprite.image = textures.get(piece.art, height(piece.art, placement.cell));
            }
        }
        let mut before = std::mem::take(&mut shown.cells);
        for cell in placement.visible().take_while(|_| placement.has_detail()) {
            let Some(art) = Art::occupant(terrain.content(cell), shark.as_ref()) else { continue };
            let old = before.get(&cell).map(|&(art, _)| art);
            if old == Some(art) {
                shown.cells.extend(before.remove_entry(&cell));
                continue;
            }
            let pops = old.is_some() || (art == Art::PlacedRock && !is_first);
            let spawn = |(place, part)| {
                let sprite = Sprite::from_image(textures.get(part, height(part, placement.cell)));
                commands
                    .spawn((PieceSprite::new(cell, part, place, pops), SpriteOf(board), sprite))
                    .id()
            };
            shown.cells.insert(cell, (art, (0..).zip(parts(art, is_game)).map(spawn).collect()));
        }
        for sprite in before.into_values().flat_map(|(_, sprites)| sprites) {
            commands.entity(sprite).despawn();
        }
    }
}
