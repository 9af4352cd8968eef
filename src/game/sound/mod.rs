//! Sound. It is made from sines, so there are no sound files.

mod synth;

use bevy::prelude::*;

use super::{
    navigation::Mode,
    phase::Phase,
    profile::Preferences,
    sim::{Over, Seas},
    stage::{Bumped, MainBoard, Steered},
};
use crate::{platform::Speaker, rules::Shark};
use synth::Cue;

pub fn plugin(app: &mut App) {
    let heard = listen.in_set(Phase::Draw).run_if(not(in_state(Mode::Home)));
    app.insert_resource(Audio(Speaker::open())).add_systems(PostUpdate, heard);
}

#[derive(Resource, Deref)]
struct Audio(Speaker);

fn listen(
    board: Single<(Entity, Has<Steered>, Has<Over>), With<MainBoard>>,
    seas: Seas,
    mut bumps: MessageReader<Bumped>,
    mut last: Local<Option<(Entity, Shark)>>,
    (speaker, settings): (Res<Audio>, Res<Preferences>),
) {
    let (board, is_steered, is_over) = *board;
    let now = seas.shark(board).map(|shark| (board, shark));
    let has_bumped = bumps.read().count() > 0;
    let heard = match (*last, now) {
        _ if has_bumped => Some(Cue::Bump),
        (Some((was, before)), Some((_, now))) if was == board => {
            cue(&before, &now, is_steered && is_over)
        }
        _ => None,
    };
    *last = now;
    if !settings.muted
        && let Some(cue) = heard
    {
        speaker.play(cue.samples((f32::from(settings.volume_percent) / 100.0).powi(2)));
    }
}

/// Only a step forward is heard, not a seek or an undo.
fn cue(before: &Shark, now: &Shark, has_won: bool) -> Option<Cue> {
    if now.seconds != before.seconds + 1 {
        None
    } else if has_won {
        Some(Cue::Medal)
    } else if now.size > before.size {
        Some(Cue::Growth)
    } else if now.eaten > before.eaten {
        Some(Cue::Bite)
    } else {
        Some(Cue::Step)
    }
}
