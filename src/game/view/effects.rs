//! What lasts only a moment: a bite, a growth, and the sparks of a win.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{Layer, SpriteOf, colour, likes_motion, textures::Textures};
use crate::{
    art::{
        Art,
        palette::{self, GOLD, Rgb},
    },
    game::{
        phase::Phase,
        presentation::{AsGame, Placement, RunFinished, STEP, place_of},
        sim::{Ate, BoardReader},
    },
    rules::{Cell, FishSize},
};

const WHITE: Rgb = [u8::MAX; 3];
/// Turning by this spreads things evenly with no visible pattern.
const GOLDEN_ANGLE: f32 = 2.4;

pub fn plugin(app: &mut App) {
    let systems = ((show_meals, celebrate).run_if(likes_motion), drift).chain();
    app.add_observer(show_growth).add_systems(PostUpdate, systems.in_set(Phase::Draw));
}

/// A shark is about to arrive in that cell, and grow there.
#[derive(Event, Clone, Copy, Debug)]
pub struct Grew {
    pub board: Entity,
    pub cell: Cell,
}

/// Lengths are in cells, so that it follows a zoom, and times in seconds.
#[derive(Component, Clone, Copy, Debug)]
#[require(Name::new("Particle"))]
struct Particle {
    kind: Kind,
    from: Vec2,
    travel: Vec2,
    /// Below zero until the shark has arrived.
    age: f32,
    life: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// It is there while it waits, and then shrinks.
    Swallowed,
    Shrinking,
    /// It grows as it fades.
    Ripple,
}

#[derive(SystemParam)]
struct Emitter<'w, 's> {
    placements: Query<'w, 's, &'static Placement>,
    textures: Textures<'w>,
    commands: Commands<'w, 's>,
}

impl Particle {
    fn at(cell: Cell, kind: Kind, life: f32) -> Self {
        Self { kind, from: place_of(cell), travel: Vec2::ZERO, age: -STEP, life }
    }
}

impl Emitter<'_, '_> {
    fn emit(&mut self, board: Entity, particle: Particle, art: Art, size: f32, tint: Rgb) {
        let Ok(placement) = self.placements.get(board) else { return };
        if placement.has_detail() {
            let image = self.textures.get(art, placement.cell * size);
            let sprite = Sprite { color: colour(tint), ..Sprite::from_image(image) };
            self.commands.spawn((particle, SpriteOf(board), sprite));
        }
    }
}

/// Where the one of that number flies, in a burst that reaches that far.
fn scatter(number: u8, reach: f32) -> Vec2 {
    Vec2::from_angle(GOLDEN_ANGLE * f32::from(number))
        * reach
        * (1.0 - 0.12 * f32::from(number % 5))
}

fn show_meals(mut meals: MessageReader<Ate>, games: Query<(), With<AsGame>>, mut emitter: Emitter) {
    let seen: Vec<_> =
        meals.read().filter(|meal| emitter.placements.contains(meal.board)).collect();
    // At speed there are more meals in a frame than an eye could follow. Two are one for each shark.
    for &&Ate { board, cell, fish } in seen.iter().rev().take(2) {
        emitter.emit(
            board,
            Particle::at(cell, Kind::Swallowed, 0.07),
            Art::FishBody(fish),
            0.8,
            WHITE,
        );
        for number in 0..4 {
            let travel = scatter(number, 0.5) - Vec2::Y * 0.5;
            let bubble = Particle { travel, ..Particle::at(cell, Kind::Shrinking, 0.7) };
            emitter.emit(board, bubble, Art::Bubble, 0.17, WHITE);
        }
        if !games.contains(board) {
            continue;
        }
        emitter.emit(board, Particle::at(cell, Kind::Ripple, 0.3), Art::Ring, 1.4, WHITE);
        for number in 0..9 {
            let scale = Particle {
                travel: scatter(number, 0.95),
                ..Particle::at(cell, Kind::Shrinking, 0.42)
            };
            emitter.emit(board, scale, Art::Disc, 0.11, palette::fish(fish));
        }
    }
}

fn show_growth(grew: On<Grew>, games: Query<(), With<AsGame>>, mut emitter: Emitter) {
    let Grew { board, cell } = *grew;
    let reach = if games.contains(board) { 3.4 } else { 2.0 };
    emitter.emit(board, Particle::at(cell, Kind::Ripple, 0.7), Art::Ring, reach, GOLD);
    for number in 0..12 {
        let spark = Particle {
            travel: scatter(number, reach / 2.0),
            ..Particle::at(cell, Kind::Shrinking, 0.8)
        };
        emitter.emit(board, spark, Art::Spark, 0.3, GOLD);
    }
}

fn celebrate(mut results: MessageReader<RunFinished>, reader: BoardReader, mut emitter: Emitter) {
    for &RunFinished { board, is_perfect, .. } in results.read().filter(|result| result.is_won) {
        let (Some(shark), Ok(&placement)) = (reader.shark(board), emitter.placements.get(board))
        else {
            continue;
        };
        let room = placement.area.size().min_element() / placement.cell;
        for number in 0..if is_perfect { 60 } else { 24 } {
            let life = 1.0 + 0.15 * f32::from(number % 7);
            let travel = scatter(number, 0.9 * room);
            let spark = Particle {
                travel,
                age: -3.0 * STEP,
                ..Particle::at(shark.cell, Kind::Shrinking, life)
            };
            let tint = palette::fish(FishSize::ALL[usize::from(number) % 7]);
            emitter.emit(
                board,
                spark,
                Art::Spark,
                room / 14.0,
                if is_perfect && number % 2 == 0 { GOLD } else { tint },
            );
        }
    }
}

fn drift(
    particles: Query<(Entity, &SpriteOf, &mut Particle, &mut Sprite, &mut Transform)>,
    placements: Query<&Placement>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, board, mut particle, mut sprite, mut transform) in particles {
        let Ok(placement) = placements.get(board.0) else { continue };
        if !particle.is_added() {
            particle.age += time.delta_secs();
        }
        let done = (particle.age / particle.life).clamp(0.0, 1.0);
        let eased = EaseFunction::CubicOut.sample_clamped(done);
        let (layer, scale) = match particle.kind {
            Kind::Swallowed => (Layer::Occupants, 1.0 - done),
            _ if particle.age < 0.0 => (Layer::Effects, 0.0),
            Kind::Shrinking => (Layer::Effects, 1.0 - done.powi(3)),
            Kind::Ripple => (Layer::Effects, 0.2 + 0.8 * eased),
        };
        let point = placement.point(particle.from + particle.travel * eased);
        *transform = layer.at(point).with_scale(Vec3::splat(scale));
        if particle.kind == Kind::Ripple {
            sprite.color.set_alpha((1.0 - done).powi(2));
        }
        if done == 1.0 {
            commands.entity(entity).despawn();
        }
        redraw.write(RequestRedraw);
    }
}
