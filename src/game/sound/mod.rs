//! Sound. It is made from sines, so there are no sound files.

mod synth;

use bevy::prelude::*;

use super::{
    navigation::Mode,
    phase::Phase,
    profile::Preferences,
    sim::{CellChanged, Seas},
    stage::{Bumped, Judged, MainBoard},
};
use crate::{
    platform::Speaker,
    route::Medal,
    rules::{Content, Piece, Sea, Shark},
};
use synth::Cue;

pub fn plugin(app: &mut App) {
    let listeners = (hear_moves, hear_pieces, hear_results).run_if(not(in_state(Mode::Home)));
    app.insert_resource(Audio(Speaker::open()))
        .add_observer(play)
        .add_systems(PostUpdate, listeners.in_set(Phase::Draw));
}

#[derive(Resource, Deref)]
struct Audio(Speaker);

fn play(cue: On<Cue>, speaker: Res<Audio>, settings: Res<Preferences>) {
    if !settings.muted {
        speaker.play(cue.samples((f32::from(settings.volume_percent) / 100.0).powi(2)));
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
    seas: Seas,
    mut last: Local<Option<Heard>>,
    mut commands: Commands,
) {
    let board = *board;
    let now = seas.shark(board).map(|shark| Heard { board, shark, rival: seas.rival(board) });
    let before = std::mem::replace(&mut *last, now);
    let (Some(before), Some(now), Some(sea)) = (before, now, seas.sea(board)) else { return };
    // Only a step forward is heard, not a seek or an undo.
    if before.board != board || now.shark.seconds != before.shark.seconds + 1 {
        return;
    }
    commands.trigger(match sea.content(now.shark.cell).piece() {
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
    seas: Seas,
    mut commands: Commands,
) {
    if bumps.read().count() > 0 {
        commands.trigger(Cue::Bump);
    }
    let is_a_placed_rock = |CellChanged(at): &&CellChanged| {
        let sea = seas.sea(at.board).filter(|sea| sea.extent().contains(at.cell));
        sea.is_some_and(|sea| sea.content(at.cell) == Content::PlacedRock)
    };
    if changes.read().filter(is_a_placed_rock).count() > 0 {
        commands.trigger(Cue::Rock);
    }
}

fn hear_results(mut results: MessageReader<Judged>, mut commands: Commands) {
    for result in results.read() {
        commands.trigger(match result.medal {
            Some(Medal::Best) => Cue::Fanfare,
            Some(_) => Cue::Medal,
            None => Cue::Loss,
        });
    }
}
