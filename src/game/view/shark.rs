//! A shark's sprites: a body, a tail and a badge. `shark_motion.rs` says how they are posed.

use bevy::{prelude::*, sprite::Anchor, window::RequestRedraw};

use super::{
    Layer, SpriteOf, effects::Grew, likes_motion, shark_motion::SharkMotion, textures::Textures,
};
use crate::{
    art::{Art, Character, Pose},
    game::{
        phase::Phase,
        presentation::{
            Ambience, Bumped, DrawnAs, GhostOf, Placement, Playback, RunFinished, way_of,
        },
        profile::Preferences,
        sim::{BoardReader, CellIndex, SharkRole},
    },
    rules::{Piece, Terrain},
};

/// However far away the board is, the shark can be found.
const SMALLEST: f32 = 22.0;
/// Where the tail joins the body, from the middle of the drawing, with y up.
const TAIL_ROOT: Vec2 = Vec2::new(-0.28, -0.02);
/// A ghost keeps to the corner of a cell that no fish or tag uses.
const GHOST_SHIFT: Vec2 = Vec2::new(-0.17, -0.22);
const GHOST_LENGTH: f32 = 0.62;

pub fn plugin(app: &mut App) {
    let systems = (follow, bump.run_if(likes_motion), take_results, pose).chain();
    app.add_observer(spawn_figure).add_systems(PostUpdate, systems.in_set(Phase::Draw));
}

/// The parent of a shark's sprites.
#[derive(Component, Debug)]
#[require(Name::new("Shark sprite"), SharkMotion, Transform)]
struct Figure {
    role: SharkRole,
    body: Entity,
    tail: Entity,
    /// The shark's size, which stays upright.
    badge: Entity,
}

fn spawn_figure(added: On<Add, CellIndex>, mut commands: Commands) {
    for role in [SharkRole::Shark, SharkRole::Rival] {
        let tail = commands.spawn((Sprite::default(), Anchor(TAIL_ROOT))).id();
        let body = commands.spawn(Sprite::default()).add_child(tail).id();
        let badge = commands.spawn(Sprite::default()).id();
        let figure = Figure { role, body, tail, badge };
        commands
            .spawn((figure, SpriteOf(added.entity), Visibility::Hidden))
            .add_children(&[body, badge]);
    }
}

fn follow(
    figures: Query<(&SpriteOf, &Figure, &mut SharkMotion)>,
    playbacks: Query<&Playback>,
    reader: BoardReader,
    (settings, time): (Res<Preferences>, Res<Time>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (&SpriteOf(board), figure, mut motion) in figures {
        let is_running = playbacks.get(board).is_ok_and(Playback::is_running);
        let speed = settings.speed.factor().filter(|_| is_running).unwrap_or(1.0);
        motion.pass(time.delta_secs(), speed);
        let shark = reader.in_role(board, figure.role);
        let has_grown = motion.follow(shark);
        let under =
            reader.terrain(board).zip(shark).map(|(terrain, shark)| terrain.content(shark.cell));
        motion.is_in_an_arch =
            under.is_some_and(|content| matches!(content.piece(), Piece::Arch(_)));
        if settings.reduced_motion {
            motion.finish();
        } else if let Some(shark) = shark.filter(|_| has_grown) {
            commands.trigger(Grew { board, cell: shark.cell });
        }
        if motion.is_moving() {
            redraw.write(RequestRedraw);
        }
    }
}

fn bump(
    mut bumps: MessageReader<Bumped>,
    mut figures: Query<(&SpriteOf, &Figure, &mut SharkMotion)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for bump in bumps.read() {
        for (board, figure, mut motion) in &mut figures {
            if (board.0, figure.role) == (bump.board, SharkRole::Shark) {
                motion.bump(way_of(bump.way));
                redraw.write(RequestRedraw);
            }
        }
    }
}

fn take_results(
    mut results: MessageReader<RunFinished>,
    mut figures: Query<(&SpriteOf, &Figure, &mut SharkMotion)>,
    settings: Res<Preferences>,
) {
    for result in results.read() {
        for (board, figure, mut motion) in &mut figures {
            if (board.0, figure.role) == (result.board, SharkRole::Shark) {
                motion.is_sad = !result.is_won;
                if result.is_won && !settings.reduced_motion {
                    motion.somersault();
                }
            }
        }
    }
}

fn pose(
    figures: Query<(&SpriteOf, &Figure, &SharkMotion, &mut Transform, &mut Visibility)>,
    mut parts: Query<(&mut Sprite, &mut Transform), Without<Figure>>,
    (placements, reader): (Query<&Placement>, BoardReader),
    boards: Query<(Option<&GhostOf>, Option<&DrawnAs>)>,
    (settings, ambience): (Res<Preferences>, Res<Ambience>),
    mut textures: Textures,
) {
    for (&SpriteOf(board), figure, motion, mut transform, mut visibility) in figures {
        let (ghost_of, drawn_as) = boards.get(board).unwrap_or_default();
        let shown_on = ghost_of.filter(|_| settings.ghost && figure.role == SharkRole::Shark);
        let placement = placements.get(shown_on.map_or(board, |other| other.0));
        let (Some(shark), Ok(placement)) = (motion.shark, placement) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        // Two sharks in one cell would look like one odd one.
        let player = ghost_of.and_then(|other| reader.shark(other.0));
        let is_with_the_player = player.is_some_and(|player| player.cell == shark.cell);
        visibility.set_if_neq(if is_with_the_player {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        let who = match figure.role {
            SharkRole::Shark => drawn_as.map_or(Character::Baby, |drawn| drawn.0),
            SharkRole::Rival => Character::Rival,
        };
        let (layer, shift, length) = match figure.role {
            _ if ghost_of.is_some() => (Layer::Ghost, GHOST_SHIFT, GHOST_LENGTH),
            SharkRole::Rival => (Layer::Rival, Vec2::ZERO, Art::shark_scale(shark.size)),
            SharkRole::Shark => (Layer::Shark, Vec2::ZERO, Art::shark_scale(shark.size)),
        };
        *transform = layer.at(placement.point(motion.place() + shift));

        let cell = placement.cell.max(SMALLEST);
        let length = (cell * length).floor();
        let colour = Color::WHITE.with_alpha(if ghost_of.is_some() { 0.82 } else { 1.0 });
        let Ok([mut body, mut tail, mut badge]) =
            parts.get_many_mut([figure.body, figure.tail, figure.badge])
        else {
            continue;
        };
        let phase = 2.0 * f32::from(who as u8);
        *body.0 =
            Sprite { color: colour, ..Sprite::from_image(textures.get(motion.body(who), length)) };
        *body.1 = motion.body_transform();
        body.1.translation.y += 0.02 * cell * ambience.sway(0.4, phase);
        tail.0.image = textures.get(Art::Shark(who, Pose::Tail), length);
        tail.0.color = colour;
        *tail.1 = motion.tail_transform(ambience.sway(1.1, phase));
        tail.1.translation = (TAIL_ROOT * length).extend(-0.01);

        let spot = Art::tag_spot(cell);
        // Opposite corners, since the two can share a cell.
        let side = if who == Character::Rival { -spot.right } else { spot.right };
        badge.0.image = textures.get(Art::Badge(who, shark.size), cell * spot.size);
        badge.1.translation = (Vec2::new(side, -spot.down) * cell).round().extend(0.1);
        badge.1.scale =
            Vec3::splat(if ghost_of.is_some() { 0.0 } else { 1.0 + 2.0 * motion.swell() });
    }
}
