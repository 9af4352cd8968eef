//! Sound. It is made from sines, so there are no sound files.

mod speaker;
mod synth;

use bevy::prelude::*;

pub use speaker::IS_BUILT_IN;

use super::{
    Phase,
    modes::{
        MainBoard, Mode,
        play::{Player, steering::Bumped},
        preferences::Preferences,
    },
    sim::{Over, Seas},
};
use crate::rules::Shark;
use synth::Cue;

pub fn plugin(app: &mut App) {
    let heard = listen.in_set(Phase::Draw).run_if(not(in_state(Mode::Home)));
    app.insert_resource(speaker::Speaker::open()).add_systems(Update, heard);
}

fn listen(
    board: Single<(Entity, Has<Player>, Has<Over>), With<MainBoard>>,
    seas: Seas,
    mut bumps: MessageReader<Bumped>,
    mut last: Local<Option<(Entity, Shark)>>,
    (speaker, settings): (Res<speaker::Speaker>, Res<Preferences>),
) {
    let (board, is_player, is_over) = *board;
    let now = seas.shark(board).map(|shark| (board, shark));
    let stepped = match (std::mem::replace(&mut *last, now), now) {
        (Some((was, before)), Some((_, now))) if was == board => {
            cue(&before, &now, is_player && is_over)
        }
        _ => None,
    };
    if let Some(cue) =
        bumps.read().last().map(|_| Cue::Bump).or(stepped).filter(|_| !settings.muted)
    {
        speaker.play(cue.samples((f32::from(settings.volume_percent) / 100.0).powi(2)));
    }
}

/// Only a step forward is heard, not a seek or an undo.
fn cue(before: &Shark, now: &Shark, has_won: bool) -> Option<Cue> {
    (now.seconds == before.seconds + 1).then_some(match () {
        () if has_won => Cue::Medal,
        () if now.size > before.size => Cue::Growth,
        () if now.eaten > before.eaten => Cue::Bite,
        () => Cue::Step,
    })
}
