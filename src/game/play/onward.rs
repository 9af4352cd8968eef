//! From a level to the next, by way of whatever it has completed.

use bevy::prelude::*;

use crate::{
    game::{
        menus::Milestone,
        navigation::{Open, OpenLevel, Origin},
        profile::{Bests, MyLibrary, Records, Spoken, Voyage},
    },
    saves::Location,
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
    (library, records, bests, words): (Res<MyLibrary>, Res<Records>, Res<Bests>, Res<Spoken>),
    mut commands: Commands,
) {
    if let Origin::Builtin(builtin) = open.origin()
        && let Some((place, _)) = voyage.find(builtin)
        && voyage.legs[place].is_newly_complete
    {
        voyage.legs[place].is_newly_complete = false;
        commands.spawn(Milestone::of_leg(place, &voyage));
    } else if let Origin::Library(Location::InPack(id, place)) = open.origin()
        && let Some(pack) = library.pack(id)
        && place + 1 == pack.levels.len()
        && pack.levels.last() == Some(open.level())
        && let Some(medals) = pack.levels.iter().map(|level| bests.held(level, &records)).collect()
    {
        commands.spawn(Milestone::Pack { name: words.library_name(&library, id), medals });
    } else {
        commands.trigger(Open::Next);
    }
}
