//! A board's water: one image with a pixel for each cell, and lines between the cells.
//!
//! Seen from far away a board has no other sprites, and each pixel has the colour of its piece.

use bevy::{image::ImageSampler, prelude::*};

use super::{Layer, SpriteOf, panel_colour, textures, water_colour};
use crate::{
    art::{ThemeColours, palette},
    game::{
        phase::Phase,
        presentation::{CurrentSeaTheme, Placement, Tints},
        profile::Preferences,
        sim::{At, BoardReader, CellChanged},
    },
    rules::{Cell, Extent, Terrain},
};

pub fn plugin(app: &mut App) {
    let systems = (place_water, paint_water, rule_grids).chain();
    app.add_observer(spawn_water).add_systems(PostUpdate, systems.in_set(Phase::Draw));
}

#[derive(Component, Default)]
#[require(Name::new("Water sprite"))]
struct Water {
    /// What its image is of.
    extent: Extent,
    shows_pieces: bool,
    /// Cells whose pixels may be wrong.
    stale: Vec<Cell>,
    /// Cells that the wave has tinted.
    tinted: Vec<Cell>,
}

#[derive(Component)]
#[require(Name::new("Grid line"))]
struct GridLine;

fn spawn_water(added: On<Add, Placement>, mut commands: Commands) {
    commands.spawn((Water::default(), SpriteOf(added.entity), Sprite::default()));
}

fn place_water(
    sea_theme: Query<(&SpriteOf, &mut Water, &mut Sprite, &mut Transform)>,
    placements: Query<Ref<Placement>>,
    (settings, current_theme): (Res<Preferences>, Res<CurrentSeaTheme>),
    mut images: ResMut<Assets<Image>>,
) {
    for (board, mut water, mut sprite, mut transform) in sea_theme {
        let Ok(placement) = placements.get(board.0) else { continue };
        if !placement.is_changed() && !settings.is_changed() && !current_theme.is_changed() {
            continue;
        }
        *transform = Layer::Water.at(placement.bounds().center());
        sprite.custom_size = Some(placement.bounds().size());
        let extent = placement.extent;
        let shows_pieces = !placement.has_detail();
        sprite.color =
            if shows_pieces { Color::WHITE } else { water_colour([u8::MAX; 3], &settings) };
        let is_alike = water.extent == extent && water.shows_pieces == shows_pieces;
        if extent.area() > 0 && (!is_alike || current_theme.is_changed()) {
            let stale = extent.cells().collect();
            *water = Water { extent, shows_pieces, stale, tinted: Vec::new() };
            let size = UVec2::new(extent.cols.into(), extent.rows.into());
            let blank = textures::image(size, vec![u8::MAX; 4 * extent.area()]);
            sprite.image = images.add(Image { sampler: ImageSampler::nearest(), ..blank });
        }
    }
}

/// Paints only what has changed.
fn paint_water(
    sea_theme: Query<(&SpriteOf, &mut Water, &Sprite)>,
    waves: Query<Ref<Tints>>,
    mut changes: MessageReader<CellChanged>,
    (reader, current_theme): (BoardReader, Res<CurrentSeaTheme>),
    mut images: ResMut<Assets<Image>>,
) {
    let changes: Vec<At> = changes.read().map(|change| change.0).collect();
    let look = ThemeColours::of(current_theme.0);
    let own_colour = palette::mix(look.surface, look.floor, 0.3);
    let own_share = if *current_theme == default() { 0.0 } else { 0.4 };
    for (&SpriteOf(board), mut water, sprite) in sea_theme {
        let Water { extent, shows_pieces, ref mut stale, ref mut tinted } = *water;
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
        let mut paint = |cell: Cell, water| {
            let colour =
                if shows_pieces { palette::dot(terrain.content(cell), water) } else { water };
            pixels[4 * extent.index(cell)..][..3].copy_from_slice(&colour);
        };
        for cell in stale.drain(..).chain(tinted.drain(..)) {
            paint(cell, palette::mix(palette::water(cell, extent), own_colour, own_share));
        }
        let tints = wave.iter().flat_map(|tints| &tints.0);
        for &(cell, tint) in tints.filter(|(cell, _)| extent.contains(*cell)) {
            paint(cell, tint);
            tinted.push(cell);
        }
    }
}

fn rule_grids(
    boards: Query<(Entity, &Placement), Changed<Placement>>,
    lines: Query<(Entity, &SpriteOf), With<GridLine>>,
    mut commands: Commands,
) {
    for (board, placement) in boards {
        for (line, _) in lines.iter().filter(|(_, owner)| owner.0 == board) {
            commands.entity(line).despawn();
        }
        if !placement.has_detail() {
            continue;
        }
        let bounds = placement.bounds();
        let width = (placement.cell * 0.025).round().max(1.0);
        let offset = |line: u16| f32::from(line) * placement.cell - (width / 2.0).floor();
        let across = (1..placement.extent.rows).map(|row| {
            let top = bounds.min.y + offset(row);
            Rect::new(bounds.min.x, top, bounds.max.x, top + width)
        });
        let down = (1..placement.extent.cols).map(|col| {
            let left = bounds.min.x + offset(col);
            Rect::new(left, bounds.min.y, left + width, bounds.max.y)
        });
        for line in across.chain(down) {
            let sprite = Sprite::from_color(panel_colour().with_alpha(0.7), line.size());
            commands.spawn((GridLine, SpriteOf(board), sprite, Layer::Grid.at(line.center())));
        }
    }
}
