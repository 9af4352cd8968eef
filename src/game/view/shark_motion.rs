//! How far a shark's picture has come in catching up with the shark: it glides, turns, bites and swells.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{
    art::{Art, Character, Pose},
    game::presentation::{STEP, place_of},
    rules::Shark,
};

// In seconds.
const CHOMP: f32 = 0.26;
const SWELL: f32 = 0.6;
const STROKE: f32 = 0.45;
const SOMERSAULT: f32 = 0.7;
const TURN: f32 = 0.1;

/// Each `_left` is how much of a motion is still to be shown, from 1 down to 0.
#[derive(Component, Debug)]
pub struct SharkMotion {
    /// The shark that it is catching up with.
    pub shark: Option<Shark>,
    pub is_in_an_arch: bool,
    pub is_sad: bool,
    from: Vec2,
    heading: Vec2,
    /// The way of a step that was blocked, which it starts on and comes back from.
    bump: Vec2,
    /// 1 to the right, -1 to the left, and between them while it turns.
    facing: f32,
    wanted_facing: f32,
    step_left: f32,
    /// The beat of the tail, which outlasts the step.
    stroke_left: f32,
    /// These three wait for the step to end.
    chomp_left: f32,
    swell_left: f32,
    somersault_left: f32,
}

impl Default for SharkMotion {
    fn default() -> Self {
        Self {
            shark: None,
            is_in_an_arch: false,
            is_sad: false,
            from: Vec2::ZERO,
            heading: Vec2::ZERO,
            bump: Vec2::ZERO,
            facing: 1.0,
            wanted_facing: 1.0,
            step_left: 0.0,
            stroke_left: 0.0,
            chomp_left: 0.0,
            swell_left: 0.0,
            somersault_left: 0.0,
        }
    }
}

impl SharkMotion {
    /// `speed` is how many times faster than usual the steps come.
    pub fn pass(&mut self, seconds: f32, speed: f32) {
        let spend = |left: &mut f32, whole: f32| *left = (*left - seconds / whole).max(0.0);
        spend(&mut self.step_left, STEP / speed);
        spend(&mut self.stroke_left, STROKE);
        if self.step_left == 0.0 || self.swell_left < 1.0 {
            spend(&mut self.swell_left, SWELL);
        }
        if self.step_left == 0.0 {
            spend(&mut self.chomp_left, CHOMP);
        }
        if self.chomp_left == 0.0 {
            spend(&mut self.somersault_left, SOMERSAULT);
        }
        let most = 2.0 * seconds * speed / TURN;
        self.facing += (self.wanted_facing - self.facing).clamp(-most, most);
    }

    pub fn finish(&mut self) {
        self.pass(SOMERSAULT.max(SWELL), f32::MAX);
    }

    pub fn is_moving(&self) -> bool {
        self.step_left + self.stroke_left + self.chomp_left + self.swell_left + self.somersault_left
            > 0.0
    }

    /// A new step ends the one before, so the picture is never more than a step behind. Tells
    /// whether the shark has grown by it.
    pub fn follow(&mut self, shark: Option<Shark>) -> bool {
        let shown = std::mem::replace(&mut self.shark, shark);
        let Some((before, now)) = shown.zip(shark).filter(|(before, now)| before != now) else {
            return false;
        };
        let way = place_of(now.cell) - place_of(before.cell);
        let is_step = way.length_squared() == 1.0;
        let is_forward = is_step && now.seconds > before.seconds;
        match (is_step, is_forward) {
            (true, true) => self.set_off(place_of(before.cell), way),
            // An undo swims backwards.
            (true, false) => self.set_off(place_of(before.cell), -way),
            (false, _) => self.set_off(place_of(now.cell), Vec2::ZERO),
        }
        if is_forward && now.eaten > before.eaten {
            self.chomp_left = 1.0;
        }
        let has_grown = is_forward && now.size > before.size;
        if has_grown {
            self.swell_left = 1.0;
        }
        has_grown
    }

    pub fn bump(&mut self, way: Vec2) {
        self.set_off(self.shark.map_or(Vec2::ZERO, |shark| place_of(shark.cell)), way);
        self.bump = way;
    }

    pub fn somersault(&mut self) {
        self.somersault_left = 1.0;
    }

    fn set_off(&mut self, from: Vec2, heading: Vec2) {
        self.from = from;
        self.heading = heading;
        self.bump = Vec2::ZERO;
        self.is_sad = false;
        self.step_left = 1.0;
        self.stroke_left = 1.0;
        self.chomp_left = 0.0;
        self.somersault_left = 0.0;
        if heading.x != 0.0 {
            self.wanted_facing = heading.x.signum();
        }
    }

    /// In columns and rows. A bite carries it a little too far.
    pub fn place(&self) -> Vec2 {
        let goal = self.shark.map_or(Vec2::ZERO, |shark| place_of(shark.cell));
        goal.lerp(self.from, self.step_left)
            + self.bump * 0.25 * there_and_back(self.step_left)
            + self.heading * 0.14 * there_and_back(self.chomp_left.powi(2))
    }

    pub fn body(&self, who: Character) -> Art {
        match who {
            _ if self.chomp_left == 1.0 => Art::Shark(who, Pose::BitingBody),
            Character::Baby if self.is_sad && self.chomp_left == 0.0 => Art::SadBody,
            _ => Art::Shark(who, Pose::Body),
        }
    }

    /// How much larger than usual it is while it grows.
    pub fn swell(&self) -> f32 {
        0.4 * there_and_back(self.swell_left.powi(2))
    }

    pub fn body_transform(&self) -> Transform {
        // It levels out as it comes to rest, so that its face stays easy to read.
        let pitch = -self.heading.y * 1.3 * (1.4 * self.stroke_left).min(1.0).powi(2);
        let roll = TAU * EaseFunction::SmoothStep.sample_clamped(1.0 - self.somersault_left);
        let squash = if self.chomp_left == 1.0 {
            Vec2::new(1.15, 1.1)
        } else {
            Vec2::ONE + Vec2::new(-0.2, 0.22) * self.chomp_left * (TAU * self.chomp_left).cos()
        };
        let squeeze = if self.is_in_an_arch { 0.7 } else { 1.0 };
        let scale = squash * Vec2::new(self.facing, squeeze) * (1.0 + self.swell());
        Transform::from_rotation(Quat::from_rotation_z(self.wanted_facing * (pitch + roll)))
            .with_scale(scale.extend(1.0))
    }

    /// `idling` is its slow beat while it stays in place, from -1 to 1.
    pub fn tail_transform(&self, idling: f32) -> Transform {
        let beat = 0.4 * idling + self.stroke_left * (2.5 * TAU * self.stroke_left).sin();
        Transform::from_rotation(Quat::from_rotation_z(0.4 * beat)).with_scale(Vec3::new(
            1.0 - 0.25 * beat.abs(),
            1.0,
            1.0,
        ))
    }
}

fn there_and_back(left: f32) -> f32 {
    (left * PI).sin().max(0.0)
}
