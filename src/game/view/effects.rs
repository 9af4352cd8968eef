//! What lasts only a moment: a fish going down, and bubbles.

use bevy::{prelude::*, window::RequestRedraw};

use super::{FigureOf, Layer, likes_motion, textures::Textures};
use crate::{
    game::{
        phase::Phase,
        sim::Ate,
        stage::{Placement, place_of},
    },
    picture::Art,
    rules::Cell,
};

pub fn plugin(app: &mut App) {
    app.add_observer(splash).add_systems(
        PostUpdate,
        (drift, show_meals.run_if(likes_motion)).chain().in_set(Phase::Draw),
    );
}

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
struct Mote {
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
    // At speed there are more meals in a frame than an eye could follow.
    let seen = meals.read().filter_map(|meal| Some((meal, placements.get(meal.board).ok()?)));
    let Some((&Ate { board, cell, fish }, placement)) = seen.last() else { return };
    if placement.has_detail() {
        let place = place_of(cell);
        let life = Timer::from_seconds(0.2, TimerMode::Once);
        commands.spawn((
            Mote { layer: Layer::Occupants, from: place, to: place, life },
            FigureOf(board),
            Sprite::from_image(textures.get(Art::Fish(fish, None), placement.cell)),
            Layer::Occupants.at(placement.centre(cell)),
        ));
        commands.trigger(Splash { board, cell, bubbles: 5, reach: 0.6 });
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
            Mote { layer: Layer::Effects, from, to, life },
            FigureOf(splash.board),
            Sprite::from_image(textures.get(Art::Bubble, placement.cell * (0.12 + 0.05 * bulk))),
            Layer::Effects.at(placement.point(from)),
        ));
    }
}

fn drift(
    motes: Query<(Entity, &FigureOf, &mut Mote, &mut Transform)>,
    placements: Query<&Placement>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, board, mut mote, mut transform) in motes {
        let Ok(placement) = placements.get(board.0) else { continue };
        let age = mote.life.tick(time.delta()).fraction();
        let place = mote.from.lerp(mote.to, EaseFunction::QuadraticOut.sample_clamped(age));
        *transform =
            mote.layer.at(placement.point(place)).with_scale(Vec3::splat(1.0 - age.powi(3)));
        if mote.life.is_finished() {
            commands.entity(entity).despawn();
        }
        redraw.write(RequestRedraw);
    }
}
