//! What lasts only a moment: a fish going down, bubbles, and the sparks of a win.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Layer, SpriteOf, colour, likes_motion, textures::Textures};
use crate::{
    art::{Art, palette},
    game::{
        phase::Phase,
        presentation::{Placement, RunFinished, place_of},
        sim::{Ate, BoardReader},
    },
    rules::{Cell, FishSize},
    solver::Medal,
};

pub fn plugin(app: &mut App) {
    app.add_observer(splash).add_systems(
        PostUpdate,
        (drift, (show_meals, celebrate).run_if(likes_motion)).chain().in_set(Phase::Draw),
    );
}

/// Sends bubbles out from a cell.
#[derive(Event, Clone, Copy, Debug)]
pub struct Splash {
    pub board: Entity,
    pub cell: Cell,
    pub bubbles: u8,
    /// In cells.
    pub reach: f32,
}

/// It travels and shrinks away. Places are in cells, so that it follows a zoom.
#[derive(Component, Debug)]
#[require(Name::new("Particle"))]
struct Particle {
    layer: Layer,
    from: Vec2,
    to: Vec2,
    life: Timer,
}

fn show_meals(
    mut meals: MessageReader<Ate>,
    placements: Query<&Placement>,
    mut textures: Textures,
    mut commands: Commands,
) {
    let seen = meals.read().filter_map(|meal| Some((meal, placements.get(meal.board).ok()?)));
    let seen: Vec<_> = seen.filter(|(_, placement)| placement.has_detail()).collect();
    // At speed there are more meals in a frame than an eye could follow. Two are one for each shark.
    for &(&Ate { board, cell, fish }, placement) in seen.iter().rev().take(2) {
        let place = place_of(cell);
        let life = Timer::from_seconds(0.2, TimerMode::Once);
        commands.spawn((
            Particle { layer: Layer::Occupants, from: place, to: place, life },
            SpriteOf(board),
            Sprite::from_image(textures.get(Art::Fish(fish, None), placement.cell)),
            Layer::Occupants.at(placement.centre(cell)),
        ));
        commands.trigger(Splash { board, cell, bubbles: 5, reach: 0.6 });
    }
}

fn celebrate(
    mut results: MessageReader<RunFinished>,
    placements: Query<&Placement>,
    reader: BoardReader,
    mut textures: Textures,
    mut commands: Commands,
) {
    for &RunFinished { board, medal } in results.read() {
        let (Some(medal), Some(shark), Ok(placement)) =
            (medal, reader.shark(board), placements.get(board))
        else {
            continue;
        };
        let is_gold = medal == Medal::Gold;
        let from = place_of(shark.cell);
        for spark in 0..if is_gold { 60u8 } else { 24 } {
            let spread = f32::from(spark % 5) / 4.0;
            let reach = (0.2 + 0.5 * spread) * placement.area.size().min_element() / placement.cell;
            let to = from + Vec2::from_angle(2.4 * f32::from(spark)) * reach;
            let life = Timer::from_seconds(0.9 + 0.7 * spread, TimerMode::Once);
            let tint = palette::fish(FishSize::ALL[usize::from(spark) % 7]);
            let sprite = Sprite {
                color: colour(if is_gold && spark % 2 == 0 { palette::GOLD } else { tint }),
                ..Sprite::from_image(
                    textures.get(Art::Spark, placement.area.size().min_element() / 14.0),
                )
            };
            let particle = Particle { layer: Layer::Effects, from, to, life };
            commands.spawn((
                particle,
                SpriteOf(board),
                sprite,
                Layer::Effects.at(placement.point(from)),
            ));
        }
    }
}

fn splash(
    splash: On<Splash>,
    placements: Query<&Placement>,
    mut textures: Textures,
    mut commands: Commands,
) {
    let Ok(placement) = placements.get(splash.board) else { return };
    for bubble in 0..splash.bubbles {
        // Turning by the golden angle spreads them evenly with no visible pattern.
        let way = Vec2::from_angle(2.4 * f32::from(splash.cell.col + u16::from(bubble)));
        let bulk = f32::from(bubble % 3);
        let from = place_of(splash.cell) + way * 0.2;
        let to = from + way * splash.reach * (1.0 - 0.2 * bulk) - Vec2::Y * 0.4;
        let life = Timer::from_seconds(0.55 + 0.1 * bulk, TimerMode::Once);
        commands.spawn((
            Particle { layer: Layer::Effects, from, to, life },
            SpriteOf(splash.board),
            Sprite::from_image(textures.get(Art::Bubble, placement.cell * (0.12 + 0.05 * bulk))),
            Layer::Effects.at(placement.point(from)),
        ));
    }
}

fn drift(
    particles: Query<(Entity, &SpriteOf, &mut Particle, &mut Transform)>,
    placements: Query<&Placement>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, board, mut particle, mut transform) in particles {
        let Ok(placement) = placements.get(board.0) else { continue };
        let age = particle.life.tick(time.delta()).fraction();
        let place = particle.from.lerp(particle.to, EaseFunction::QuadraticOut.sample_clamped(age));
        *transform =
            particle.layer.at(placement.point(place)).with_scale(Vec3::splat(1.0 - age.powi(3)));
        if particle.life.is_finished() {
            commands.entity(entity).despawn();
        }
        redraw.write(RequestRedraw);
    }
}
