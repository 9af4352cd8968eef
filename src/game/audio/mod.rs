//! Sound and music. Both are made from sines, so there are no sound files.

mod music;
mod synth;

use bevy::prelude::*;

use super::{
    navigation::Mode,
    phase::Phase,
    presentation::{Bumped, CurrentSeaTheme, MainBoard, RunFinished},
    profile::Preferences,
    sim::{BoardReader, CellChanged},
};
use crate::{
    level::catalogue::SeaTheme,
    platform::Speaker,
    rules::{Content, Piece, Shark, Terrain},
};
use synth::Cue;

pub fn plugin(app: &mut App) {
    let listeners = (hear_moves, hear_pieces, hear_results, follow_with_music);
    app.insert_resource(Audio(Speaker::open()))
        .add_observer(play)
        .add_systems(PostUpdate, listeners.in_set(Phase::Draw));
}

#[derive(Resource, Deref)]
struct Audio(Speaker);

fn play(cue: On<Cue>, speaker: Res<Audio>, settings: Res<Preferences>) {
    if !settings.muted {
        speaker.play(cue.samples(loudness(settings.volume_percent)));
    }
}

/// Squared, so that equal steps sound about equal.
fn loudness(percent: u8) -> f32 {
    (f32::from(percent) / 100.0).powi(2)
}

/// What the speaker was last told.
#[derive(Default)]
struct Music {
    theme: Option<SeaTheme>,
    volume: f32,
}

/// The screens for teaching and for work have none, and nor has a window in the background.
fn follow_with_music(
    (mode, theme): (Res<State<Mode>>, Res<CurrentSeaTheme>),
    (settings, window): (Res<Preferences>, Single<&Window>),
    speaker: Res<Audio>,
    mut music: Local<Music>,
) {
    let is_wanted =
        matches!(**mode, Mode::Home | Mode::Map | Mode::Play) && window.focused && !settings.muted;
    let volume = if is_wanted { loudness(settings.music_percent) } else { 0.0 };
    if volume > 0.0 && music.theme.replace(theme.0) != Some(theme.0) {
        speaker.set_music(music::samples(theme.0));
    }
    if std::mem::replace(&mut music.volume, volume) != volume {
        speaker.set_music_volume(volume);
    }
}

/// The main board's sharks, as they were in the last frame.
#[derive(Clone, Copy)]
struct Heard {
    board: Entity,
    shark: Shark,
    rival: Option<Shark>,
}

fn hear_moves(
    board: Single<Entity, With<MainBoard>>,
    reader: BoardReader,
    mut last: Local<Option<Heard>>,
    mut commands: Commands,
) {
    let board = *board;
    let now = reader.shark(board).map(|shark| Heard { board, shark, rival: reader.rival(board) });
    let before = std::mem::replace(&mut *last, now);
    let (Some(before), Some(now), Some(terrain)) = (before, now, reader.terrain(board)) else {
        return;
    };
    // Only a step forward is heard, not a seek or an undo.
    if before.board != board || now.shark.seconds != before.shark.seconds + 1 {
        return;
    }
    commands.trigger(match terrain.content(now.shark.cell).piece() {
        _ if now.shark.size > before.shark.size => Cue::Growth,
        _ if now.shark.eaten > before.shark.eaten => Cue::Bite,
        Piece::Arch(_) => Cue::Arch,
        Piece::Current(_) => Cue::Current,
        _ => Cue::Step,
    });
    if now.rival.map(|rival| rival.eaten) > before.rival.map(|rival| rival.eaten) {
        commands.trigger(Cue::RivalBite);
    }
}

fn hear_pieces(
    mut bumps: MessageReader<Bumped>,
    mut changes: MessageReader<CellChanged>,
    reader: BoardReader,
    mut commands: Commands,
) {
    if bumps.read().count() > 0 {
        commands.trigger(Cue::Bump);
    }
    let is_a_placed_rock = |CellChanged(at): &&CellChanged| {
        let terrain = reader.terrain(at.board).filter(|terrain| terrain.extent().contains(at.cell));
        terrain.is_some_and(|terrain| terrain.content(at.cell) == Content::PlacedRock)
    };
    if changes.read().filter(is_a_placed_rock).count() > 0 {
        commands.trigger(Cue::Rock);
    }
}

fn hear_results(mut results: MessageReader<RunFinished>, mut commands: Commands) {
    for result in results.read() {
        commands.trigger(match (result.is_perfect, result.is_won) {
            (true, _) => Cue::Fanfare,
            (false, true) => Cue::Medal,
            (false, false) => Cue::Loss,
        });
    }
}
