//! How the person likes things shown.

use bevy::prelude::*;

use crate::storage::settings::{Settings, Speed};

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().add_observer(prefer);
}

#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Preferences(Settings);

#[derive(Event, Clone, Copy, Debug)]
pub enum Prefer {
    Slower,
    Faster,
    ToggleWave,
    ToggleGhost,
}

fn prefer(prefer: On<Prefer>, mut settings: ResMut<Preferences>) {
    match *prefer {
        Prefer::Slower => settings.speed = Speed::slower(settings.speed),
        Prefer::Faster => settings.speed = Speed::faster(settings.speed),
        Prefer::ToggleGhost => settings.ghost ^= true,
        Prefer::ToggleWave => settings.wave ^= true,
    }
}
