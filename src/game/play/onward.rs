//! From a level to the next, by way of whatever it has completed.

use bevy::prelude::*;

use crate::game::{
    menus::Milestone,
    navigation::{Open, OpenLevel, Origin},
    profile::{Bests, Packs, Records, Spoken, Voyage},
};

pub fn plugin(app: &mut App) {
    app.add_observer(go_on);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct GoOn;

fn go_on(
    _: On<GoOn>,
    open: Res<OpenLevel>,
    mut voyage: ResMut<Voyage>,
    (packs, records, bests, words): (Res<Packs>, Res<Records>, Res<Bests>, Res<Spoken>),
    mut commands: Commands,
) {
    if let Origin::Builtin(builtin) = open.origin()
        && let Some((place, _)) = voyage.find(builtin)
        && voyage.legs[place].is_newly_complete
    {
        voyage.legs[place].is_newly_complete = false;
        commands.spawn(Milestone::of_leg(place, &voyage));
    } else if let Origin::Pack(id, place) = open.origin()
        && let Some(pack) = packs.get(id)
        && place + 1 == pack.levels.len()
        && pack.levels.last() == Some(open.level())
        && let Some(medals) = pack.levels.iter().map(|level| bests.held(level, &records)).collect()
    {
        commands.spawn(Milestone::Pack { name: words.pack_name(pack), medals });
    } else {
        commands.trigger(Open::Next);
    }
}
