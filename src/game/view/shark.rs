//! A shark's figure, which glides after the real one, faces its way, bites and swells.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{prelude::*, window::RequestRedraw};

use super::{Layer, SpriteOf, effects::Splash, likes_motion, textures::Textures};
use crate::{
    art::Art,
    game::{
        phase::Phase,
        presentation::{Bumped, GhostOf, Placement, Playback, STEP, place_of, way_of},
        profile::Preferences,
        sim::{BoardReader, CellIndex, SharkRole},
    },
    rules::{Piece, Shark, Terrain},
};

/// How long the swell of growing lasts, in seconds.
const SWELL: f32 = 0.45;
/// However far away the board is, the shark can be found.
const SMALLEST: f32 = 22.0;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_figure).add_systems(
        PostUpdate,
        (follow, bump.run_if(likes_motion), pose).chain().in_set(Phase::Draw),
    );
}

/// The sprite of a shark, and how far its animation has come.
#[derive(Component, Debug, Default)]
#[require(Name::new("Shark sprite"))]
pub struct SharkSprite {
    role: SharkRole,
    /// The shark that it is catching up with.
    shark: Option<Shark>,
    from: Vec2,
    heading: Vec2,
    mirrored: bool,
    /// How much of the step is still to be shown, from 1 down to 0.
    step_left: f32,
    biting: bool,
    /// It squeezes through.
    is_in_an_arch: bool,
    swell_left: f32,
    /// The way of a step that was blocked, which the figure starts on and comes back from.
    bump: Vec2,
}

fn spawn_figure(added: On<Add, CellIndex>, mut commands: Commands) {
    for role in [SharkRole::Shark, SharkRole::Rival] {
        let badge = (Badge, Sprite::default());
        let figure =
            (SharkSprite { role, ..default() }, SpriteOf(added.entity), Visibility::Hidden);
        commands.spawn((figure, Transform::default(), children![(Body, Sprite::default()), badge]));
    }
}

#[derive(Component)]
struct Body;

/// The shark's size, which stays upright.
#[derive(Component)]
struct Badge;

fn follow(
    figures: Query<(&SpriteOf, &mut SharkSprite)>,
    playbacks: Query<&Playback>,
    reader: BoardReader,
    (settings, time): (Res<Preferences>, Res<Time>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (&SpriteOf(board), mut figure) in figures {
        let running = playbacks.get(board).ok().filter(|playback| playback.is_running());
        let speed = running.and_then(|playback| playback.speed(&settings)).unwrap_or(1.0);
        figure.step_left = (figure.step_left - time.delta_secs() * speed / STEP).max(0.0);
        figure.swell_left = (figure.swell_left - time.delta_secs()).max(0.0);

        let shark = reader.in_role(board, figure.role);
        let under = reader
            .terrain(board)
            .zip(shark)
            .map(|(terrain, shark)| terrain.content(shark.cell).piece());
        figure.is_in_an_arch = matches!(under, Some(Piece::Arch(_)));
        let shown = std::mem::replace(&mut figure.shark, shark);
        if let (Some(before), Some(now)) = (shown, shark)
            && before != now
        {
            figure.set_off(before, now);
            if settings.reduced_motion {
                figure.step_left = 0.0;
                figure.swell_left = 0.0;
            } else if figure.swell_left == SWELL {
                commands.trigger(Splash { board, cell: now.cell, bubbles: 12, reach: 1.3 });
            }
        }
        if figure.step_left + figure.swell_left > 0.0 {
            redraw.write(RequestRedraw);
        }
    }
}

fn bump(
    mut bumps: MessageReader<Bumped>,
    mut figures: Query<(&SpriteOf, &mut SharkSprite)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for bump in bumps.read() {
        for (_, mut figure) in figures
            .iter_mut()
            .filter(|(board, figure)| board.0 == bump.board && figure.role == SharkRole::Shark)
        {
            let way = way_of(bump.way);
            figure.from = figure.shark.map_or(Vec2::ZERO, |shark| place_of(shark.cell));
            figure.bump = way;
            figure.step_left = 1.0;
            figure.biting = false;
            figure.face(way);
            redraw.write(RequestRedraw);
        }
    }
}

impl SharkSprite {
    fn face(&mut self, way: Vec2) {
        self.heading = way;
        if way.x != 0.0 {
            self.mirrored = way.x < 0.0;
        }
    }

    /// A new step ends the one before, so the picture is never more than a step behind.
    fn set_off(&mut self, before: Shark, now: Shark) {
        let way = place_of(now.cell) - place_of(before.cell);
        let is_step = way.length_squared() == 1.0;
        let is_forward = now.seconds > before.seconds;
        self.from = place_of(before.cell);
        self.bump = Vec2::ZERO;
        self.step_left = if is_step { 1.0 } else { 0.0 };
        self.face(match (is_step, is_forward) {
            (true, true) => way,
            (true, false) => -way,
            (false, _) => Vec2::ZERO,
        });
        self.biting = now.eaten > before.eaten;
        if is_step && is_forward && now.size > before.size {
            self.swell_left = SWELL;
        }
    }

    fn body(&self) -> Art {
        match (self.role, self.biting && self.step_left > 0.0) {
            (SharkRole::Shark, false) => Art::Shark,
            (SharkRole::Shark, true) => Art::SharkBiting,
            (SharkRole::Rival, false) => Art::Rival,
            (SharkRole::Rival, true) => Art::RivalBiting,
        }
    }

    fn turn(&self) -> f32 {
        let wiggle = 0.1 * (self.step_left * 2.0 * PI).sin();
        // It levels out a little when it stops, so that its face stays easy to read.
        let pitch = -self.heading.y * if self.step_left > 0.0 { FRAC_PI_2 } else { 0.9 };
        wiggle + if self.mirrored { -pitch } else { pitch }
    }
}

type SharkPart<'a> = (&'a mut Sprite, &'a mut Transform, Has<Body>);

fn pose(
    figures: Query<(&SpriteOf, &SharkSprite, &Children, &mut Transform, &mut Visibility)>,
    mut parts: Query<SharkPart, Without<SharkSprite>>,
    placements: Query<&Placement>,
    ghosts: Query<&GhostOf>,
    settings: Res<Preferences>,
    mut textures: Textures,
) {
    for (&SpriteOf(board), figure, children, mut transform, mut visibility) in figures {
        let haunted = ghosts.get(board).ok().map(|ghost| ghost.0);
        let viewport =
            haunted.filter(|_| settings.ghost && figure.role == SharkRole::Shark).unwrap_or(board);
        let (Some(shark), Ok(placement)) = (figure.shark, placements.get(viewport)) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        let place = place_of(shark.cell).lerp(figure.from, figure.step_left)
            + figure.bump * 0.25 * (figure.step_left * PI).sin();
        let swell = 1.0 + 0.4 * (figure.swell_left / SWELL * PI).sin();
        let (layer, opacity) = match figure.role {
            _ if haunted.is_some() => (Layer::Ghost, 0.3),
            SharkRole::Rival => (Layer::Rival, 1.0),
            SharkRole::Shark => (Layer::Shark, 1.0),
        };
        *transform = layer.at(placement.point(place)).with_scale(Vec3::new(swell, swell, 1.0));

        let cell = placement.cell.max(SMALLEST);
        let mut own = parts.iter_many_mut(children);
        while let Some((mut sprite, mut transform, is_body)) = own.fetch_next() {
            sprite.color = Color::WHITE.with_alpha(opacity);
            if is_body {
                sprite.image = textures.get(figure.body(), cell * Art::shark_scale(shark.size));
                sprite.flip_x = figure.mirrored;
                transform.rotation = Quat::from_rotation_z(figure.turn());
                transform.scale.y = if figure.is_in_an_arch { 0.7 } else { 1.0 };
            } else {
                // Opposite corners, since the two can share a cell.
                let (badge, side) = match figure.role {
                    SharkRole::Shark => (Art::Badge(shark.size), 0.32),
                    SharkRole::Rival => (Art::RivalBadge(shark.size), -0.32),
                };
                sprite.image = textures.get(badge, (cell * 0.38).max(14.0));
                transform.translation = (Vec2::new(side, -0.32) * cell).round().extend(0.1);
            }
        }
    }
}
