//! A board seen from far away: one image, with a pixel for each cell.

use bevy::{image::ImageSampler, prelude::*};

use super::{FigureOf, Layer, textures};
use crate::{
    game::{
        phase::Phase,
        sim::{At, CellChanged, Seas},
        stage::{Placement, Tints},
    },
    picture::palette,
    rules::{Cell, Extent, Sea},
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_chart)
        .add_systems(PostUpdate, (frame_charts, paint_charts).chain().in_set(Phase::Draw));
}

#[derive(Component, Default)]
struct Chart {
    /// What its image is of. While it is hidden it has none.
    extent: Option<Extent>,
    /// Cells whose pixels may be wrong.
    stale: Vec<Cell>,
    /// Cells that the wave has tinted.
    tinted: Vec<Cell>,
}

fn spawn_chart(added: On<Add, Placement>, mut commands: Commands) {
    commands.spawn((
        Chart::default(),
        FigureOf(added.entity),
        Sprite::default(),
        Visibility::Hidden,
    ));
}

fn frame_charts(
    charts: Query<(&FigureOf, &mut Chart, &mut Sprite, &mut Transform, &mut Visibility)>,
    placements: Query<&Placement, Changed<Placement>>,
    mut images: ResMut<Assets<Image>>,
) {
    for (board, mut chart, mut sprite, mut transform, mut visibility) in charts {
        let Ok(placement) = placements.get(board.0) else { continue };
        let extent =
            Some(placement.extent).filter(|extent| !placement.has_detail() && extent.area() > 0);
        *visibility = if extent.is_some() { Visibility::Inherited } else { Visibility::Hidden };
        *transform = Layer::Water.at(placement.bounds().center());
        sprite.custom_size = Some(placement.bounds().size());
        if chart.extent != extent {
            *chart = Chart {
                extent,
                stale: extent.into_iter().flat_map(Extent::cells).collect(),
                ..default()
            };
            if let Some(extent) = extent {
                let size = UVec2::new(extent.cols.into(), extent.rows.into());
                let blank = textures::image(size, vec![u8::MAX; 4 * extent.area()]);
                sprite.image = images.add(Image { sampler: ImageSampler::nearest(), ..blank });
            }
        }
    }
}

/// Paints only what has changed.
fn paint_charts(
    charts: Query<(&FigureOf, &mut Chart, &Sprite)>,
    waves: Query<Ref<Tints>>,
    mut changes: MessageReader<CellChanged>,
    seas: Seas,
    mut images: ResMut<Assets<Image>>,
) {
    let changes: Vec<At> = changes.read().map(|change| change.0).collect();
    for (&FigureOf(board), mut chart, sprite) in charts {
        let (Some(extent), Some(sea)) = (chart.extent, seas.sea(board)) else { continue };
        let Chart { stale, tinted, .. } = &mut *chart;
        stale.extend(
            changes
                .iter()
                .filter(|at| at.board == board && extent.contains(at.cell))
                .map(|at| at.cell),
        );
        let wave = waves.get(board).ok();
        if stale.is_empty() && !wave.as_ref().is_some_and(Ref::is_changed) {
            continue;
        }
        let Some(mut image) = images.get_mut(&sprite.image) else { continue };
        let Some(pixels) = &mut image.data else { continue };
        let mut paint = |cell: Cell, water| {
            pixels[4 * extent.index(cell)..][..3]
                .copy_from_slice(&palette::dot(sea.content(cell), water));
        };
        for cell in stale.drain(..).chain(tinted.drain(..)) {
            paint(cell, palette::water(cell, extent));
        }
        for &(cell, tint) in wave.iter().flat_map(|tints| &tints.0) {
            paint(cell, tint);
            tinted.push(cell);
        }
    }
}
