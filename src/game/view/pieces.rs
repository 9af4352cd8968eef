//! How pieces move in their cells: fish bob, turn and flinch, currents flow, and a change pops.

use std::f32::consts::PI;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Layer, SpriteOf,
    cells::{CellSprites, dress_cells},
};
use crate::{
    art::{Art, Spot},
    game::{
        phase::Phase,
        presentation::{Ambience, Placement, place_of, way_of},
        profile::Preferences,
        sim::BoardReader,
    },
    rules::{Cell, Direction, FishSize, Shark, Standing},
};

/// How long a piece takes to show off a change, in seconds.
const POP: f32 = 0.4;
/// How long a fish takes to turn round.
const TURN: f32 = 0.25;
/// How wide it is when seen from the front.
const THINNEST: f32 = 0.45;
/// A fish notices a shark that is this many steps away.
const NEAR: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Placement, CellSprites>()
        .add_systems(PostUpdate, (dress_cells, pose).chain().in_set(Phase::Draw));
}

/// A piece, or a part of one.
#[derive(Component)]
#[require(Name::new("Piece sprite"))]
pub struct PieceSprite {
    pub art: Art,
    cell: Cell,
    /// Its place among the parts of its piece.
    part: u8,
    pop_left: f32,
    /// 1 to the left, -1 to the right, and between them while it turns.
    facing: f32,
}

/// How a sprite differs from one that is simply in the middle of its cell.
struct Posture {
    /// In cells.
    shift: Vec2,
    scale: Vec2,
    tilt: f32,
    opacity: f32,
}

const STILL: Posture = Posture { shift: Vec2::ZERO, scale: Vec2::ONE, tilt: 0.0, opacity: 1.0 };

impl PieceSprite {
    pub fn new(cell: Cell, art: Art, part: u8, pops: bool) -> Self {
        Self { art, cell, part, pop_left: if pops { POP } else { 0.0 }, facing: 1.0 }
    }

    /// So that no two neighbours move together.
    fn phase(&self) -> f32 {
        2.4 * f32::from(self.cell.col) + 4.1 * f32::from(self.cell.row)
    }

    fn swim(
        &mut self,
        size: FishSize,
        shark: Option<Shark>,
        ambience: &Ambience,
        passed: f32,
    ) -> Posture {
        let near =
            shark.map(|shark| (shark.standing(size), place_of(self.cell) - place_of(shark.cell)));
        let near = near.filter(|(_, away)| away.abs().element_sum() <= NEAR);
        let wanted = match near {
            Some((Standing::Food, away)) if away.x != 0.0 => -away.x,
            Some((_, away)) if away.x != 0.0 => away.x,
            _ => (0.55 * ambience.time + self.phase()).sin(),
        };
        // At rest, a turn that was begun is finished at once.
        let most = if ambience.strength > 0.0 { 2.0 * passed / TURN } else { 2.0 };
        self.facing += (wanted.signum() - self.facing).clamp(-most, most);

        let mut shift =
            shift_of(Art::FISH_SPOT) + Vec2::Y * 0.03 * ambience.sway(0.45, self.phase());
        let mut tilt = 0.05 * ambience.sway(0.45, self.phase() + 1.5);
        if let Some((Standing::Food, away)) = near {
            let fright = 1.0 / away.length().max(1.0);
            shift += away.normalize_or_zero() * 0.09 * fright * ambience.strength;
            tilt += 0.12 * fright * ambience.sway(6.0, self.phase());
        }
        Posture {
            shift,
            tilt,
            scale: Vec2::new(self.facing.abs().max(THINNEST).copysign(self.facing), 1.0),
            ..STILL
        }
    }

    /// Two sets of streaks take turns to drift through the cell.
    fn flow(&self, flow: Direction, ambience: &Ambience) -> Posture {
        let age = (0.7 * ambience.time + f32::from(self.part) / 2.0).fract();
        let at_rest = if self.part == 0 { 1.0 } else { 0.0 };
        Posture {
            shift: way_of(flow) * (age - 0.5) * 0.45 * ambience.strength,
            opacity: f32::lerp(at_rest, (age * PI).sin(), ambience.strength),
            ..STILL
        }
    }

    fn pop(&self, cell: f32) -> Posture {
        let left = self.pop_left / POP;
        let swollen = |by: f32| Vec2::splat(1.0 + by * (left * PI).sin());
        match self.art {
            Art::PlacedRock => Posture { shift: Vec2::NEG_Y * 0.7 * left.powi(3), ..STILL },
            Art::Arch { .. } => {
                Posture { shift: Vec2::X * 0.07 * left * (6.0 * PI * left).sin(), ..STILL }
            }
            Art::Tag(..) => {
                Posture { shift: shift_of(Art::tag_spot(cell)), scale: swollen(0.6), ..STILL }
            }
            _ => Posture { scale: swollen(0.2), ..STILL },
        }
    }
}

fn shift_of(spot: Spot) -> Vec2 {
    Vec2::new(spot.right, spot.down)
}

fn pose(
    pieces: Query<(&SpriteOf, &mut PieceSprite, &mut Sprite, &mut Transform)>,
    placements: Query<Ref<Placement>>,
    reader: BoardReader,
    (ambience, time, settings): (Res<Ambience>, Res<Time>, Res<Preferences>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (&SpriteOf(board), mut piece, mut sprite, mut transform) in pieces {
        let Ok(placement) = placements.get(board) else { continue };
        let is_alive =
            ambience.is_changed() && matches!(piece.art, Art::FishBody(_) | Art::Streaks(_));
        if !(is_alive || piece.is_added() || piece.pop_left > 0.0 || placement.is_changed()) {
            continue;
        }
        let passed = if settings.reduced_motion { POP } else { time.delta_secs() };
        piece.pop_left = (piece.pop_left - passed).max(0.0);
        if piece.pop_left > 0.0 {
            redraw.write(RequestRedraw);
        }
        let Posture { shift, scale, tilt, opacity } = match piece.art {
            Art::FishBody(size) => {
                let passed = if piece.is_added() { TURN } else { passed };
                piece.swim(size, reader.shark(board), &ambience, passed)
            }
            Art::Streaks(flow) => piece.flow(flow, &ambience),
            _ => piece.pop(placement.cell),
        };
        *transform = Layer::Occupants
            .at(placement.centre(piece.cell) + shift * placement.cell)
            .with_scale(scale.extend(1.0))
            .with_rotation(Quat::from_rotation_z(tilt));
        transform.translation.z += batch_depth(piece.art);
        sprite.color = Color::WHITE.with_alpha(opacity);
    }
}

/// Sprites are drawn in order of depth, so one depth for each texture makes one draw call of it.
fn batch_depth(art: Art) -> f32 {
    let hundredths = match art {
        Art::Streaks(flow) => u32::from(flow as u8),
        Art::CurrentArrow(flow) => 10 + u32::from(flow as u8),
        Art::Arch { size, .. } => 20 + size.get(),
        Art::Fish(size, _) | Art::FishBody(size) => 30 + size.get(),
        Art::Tag(size, _) => 40 + size.get(),
        _ => 50,
    };
    hundredths as f32 / 100.0
}
