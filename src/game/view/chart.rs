//! A board seen from far away: one image, with a pixel for each cell.

use bevy::{image::ImageSampler, prelude::*};

use super::{FigureOf, Layer, textures};
use crate::{
    game::{
        Phase,
        modes::playback::Wave,
        sim::{CellIndex, Search, Seas},
        stage::Layout,
    },
    picture::palette,
    rules::{Grid, Sea},
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_chart).add_systems(Update, paint_charts.in_set(Phase::Draw));
}

#[derive(Component)]
struct Chart;

fn spawn_chart(added: On<Add, Layout>, mut commands: Commands) {
    commands.spawn((Chart, FigureOf(added.entity), Sprite::default(), Visibility::Hidden));
}

type Repainted = Or<(Changed<Layout>, Changed<CellIndex>, Changed<Wave>, Changed<Search>)>;
type Charted<'a> = (&'a Layout, Option<(&'a Wave, &'a Search)>);

fn paint_charts(
    charts: Query<(&FigureOf, &mut Sprite, &mut Transform, &mut Visibility), With<Chart>>,
    boards: Query<Charted, Repainted>,
    seas: Seas,
    mut images: ResMut<Assets<Image>>,
) {
    for (board, mut sprite, mut transform, mut visibility) in charts {
        let (Ok((layout, wave)), Some(sea)) = (boards.get(board.0), seas.sea(board.0)) else {
            continue;
        };
        *visibility = if layout.has_detail() { Visibility::Hidden } else { Visibility::Inherited };
        if layout.has_detail() {
            continue;
        }
        let extent = layout.extent;
        let mut water = Grid::from_fn(extent, |cell| palette::water(cell, extent));
        if let Some((&Wave { radius: Some(radius), .. }, search)) = wave {
            palette::wave(search, radius, extent).for_each(|(cell, tint)| water[cell] = tint);
        }
        let dots = water.iter().map(|(cell, &water)| palette::dot(sea.content(cell), water));
        let rgba = dots.flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect();
        let mut image = textures::image(UVec2::new(extent.cols.into(), extent.rows.into()), rgba);
        image.sampler = ImageSampler::nearest();
        sprite.image = images.add(image);
        sprite.custom_size = Some(layout.bounds().size());
        *transform = Layer::Water.at(layout.bounds().center());
    }
}
