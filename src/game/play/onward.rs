//! From a level to the next, by way of whatever it has completed.

use bevy::prelude::*;

use crate::game::{
    menus::Milestone,
    navigation::{Open, OpenLevel, Origin},
    profile::Voyage,
};

pub fn plugin(app: &mut App) {
    app.add_observer(go_on);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct GoOn;

fn go_on(_: On<GoOn>, open: Res<OpenLevel>, mut voyage: ResMut<Voyage>, mut commands: Commands) {
    if let Origin::Builtin(builtin) = open.origin()
        && let Some((place, _)) = voyage.find(builtin)
        && voyage.legs[place].is_newly_complete
    {
        voyage.legs[place].is_newly_complete = false;
        commands.spawn(Milestone::of_leg(place, &voyage));
    } else {
        commands.trigger(Open::Next);
    }
}
