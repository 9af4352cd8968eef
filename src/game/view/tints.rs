//! The colours that a search lays over a board's water: one image with a texel for each cell.
//!
//! Seen from far away a board has no sprites for its pieces, and they are texels here too.

use bevy::{image::ImageSampler, prelude::*};

use super::{Layer, SpriteOf, textures};
use crate::{
    art::palette::{self, Tint},
    game::{
        phase::Phase,
        presentation::{Placement, Tints, place_of},
        sim::{At, BoardReader, CellChanged},
    },
    rules::{Cell, Extent, Terrain},
};

pub fn plugin(app: &mut App) {
    let systems = (size_images, paint, place).chain();
    app.add_observer(spawn).add_systems(PostUpdate, systems.in_set(Phase::Draw));
}

#[derive(Component, Default)]
#[require(Name::new("Tints sprite"), Sprite)]
struct TintsSprite {
    /// What its image is of.
    extent: Extent,
    shows_pieces: bool,
    /// Cells whose texels may be wrong.
    stale: Vec<Cell>,
    tinted: Vec<Cell>,
}

fn spawn(added: On<Add, Placement>, mut commands: Commands) {
    commands.spawn((TintsSprite::default(), SpriteOf(added.entity), Visibility::Hidden));
}

fn size_images(
    sprites: Query<(&SpriteOf, &mut TintsSprite, &mut Sprite)>,
    placements: Query<&Placement>,
    mut images: ResMut<Assets<Image>>,
) {
    for (board, mut own, mut sprite) in sprites {
        let Ok(placement) = placements.get(board.0) else { continue };
        let extent = placement.extent;
        let shows_pieces = !placement.has_detail();
        if extent.area() > 0 && (own.extent, own.shows_pieces) != (extent, shows_pieces) {
            *own = TintsSprite {
                extent,
                shows_pieces,
                stale: extent.cells().collect(),
                tinted: Vec::new(),
            };
            let size = UVec2::new(extent.cols.into(), extent.rows.into());
            let blank = textures::image(size, vec![0; 4 * extent.area()]);
            sprite.image = images.add(Image { sampler: ImageSampler::nearest(), ..blank });
        }
    }
}

/// Paints only what has changed.
fn paint(
    sprites: Query<(&SpriteOf, &mut TintsSprite, &Sprite)>,
    waves: Query<Ref<Tints>>,
    mut changes: MessageReader<CellChanged>,
    reader: BoardReader,
    mut images: ResMut<Assets<Image>>,
) {
    let changes: Vec<At> = changes.read().map(|change| change.0).collect();
    for (&SpriteOf(board), mut own, sprite) in sprites {
        let TintsSprite { extent, shows_pieces, ref mut stale, ref mut tinted } = *own;
        let Some(terrain) = reader.terrain(board).filter(|_| extent.area() > 0) else { continue };
        if shows_pieces {
            let own = changes.iter().filter(|at| at.board == board && extent.contains(at.cell));
            stale.extend(own.map(|at| at.cell));
        }
        let wave = waves.get(board).ok();
        if stale.is_empty() && !wave.as_ref().is_some_and(Ref::is_changed) {
            continue;
        }
        let Some(mut image) = images.get_mut(&sprite.image) else { continue };
        let Some(pixels) = &mut image.data else { continue };
        let mut paint = |cell: Cell, tint: Option<Tint>| {
            let dot = if shows_pieces { palette::dot(terrain.content(cell)) } else { None };
            pixels[4 * extent.index(cell)..][..4]
                .copy_from_slice(&dot.or(tint).map_or([0; 4], texel));
        };
        for cell in stale.drain(..).chain(tinted.drain(..)) {
            paint(cell, None);
        }
        let tints = wave.iter().flat_map(|tints| &tints.0);
        for &(cell, tint) in tints.filter(|(cell, _)| extent.contains(*cell)) {
            paint(cell, Some(tint));
            tinted.push(cell);
        }
    }
}

/// The window blends in linear light, where the same opacity looks stronger than in an export.
fn texel(Tint { colour: [red, green, blue], opacity }: Tint) -> [u8; 4] {
    [red, green, blue, (255.0 * opacity * opacity.powf(0.3)) as u8]
}

/// Only the part that has any colour is drawn, since a clear pixel costs as much as any other.
fn place(
    sprites: Query<(&SpriteOf, &TintsSprite, &mut Sprite, &mut Transform, &mut Visibility)>,
    placements: Query<&Placement>,
) {
    for (board, own, mut sprite, mut transform, mut visibility) in sprites {
        let Ok(placement) = placements.get(board.0) else { continue };
        let square = |&cell: &Cell| Rect::from_corners(place_of(cell), place_of(cell) + 1.0);
        let coloured = if own.shows_pieces {
            Some(Rect::new(0.0, 0.0, own.extent.cols.into(), own.extent.rows.into()))
        } else {
            own.tinted.iter().map(square).reduce(|all, one| all.union(one))
        };
        visibility.set_if_neq(if coloured.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(coloured) = coloured {
            sprite.rect = Some(coloured);
            sprite.custom_size = Some(coloured.size() * placement.cell);
            transform
                .set_if_neq(Layer::Tints.at(placement.origin + coloured.center() * placement.cell));
        }
    }
}
