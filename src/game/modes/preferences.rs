//! How the person likes things, kept from one start to the next.

use bevy::{prelude::*, window::WindowResized};

use crate::{
    game::jobs::Scribe,
    storage::settings::{self, Settings, Speed},
};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowResized>().add_observer(prefer).add_systems(Update, note_window_size);
}

#[derive(Resource, Debug, Deref)]
pub struct Preferences(pub Settings);

#[derive(Event, Clone, Debug)]
pub enum Prefer {
    Slower,
    Faster,
    ToggleWave,
    ToggleGhost,
    All(Settings),
}

fn prefer(prefer: On<Prefer>, mut preferences: ResMut<Preferences>, scribe: Res<Scribe>) {
    let settings = &mut preferences.0;
    match prefer.event() {
        Prefer::Slower => settings.speed = Speed::slower(settings.speed),
        Prefer::Faster => settings.speed = Speed::faster(settings.speed),
        Prefer::ToggleWave => settings.wave ^= true,
        Prefer::ToggleGhost => settings.ghost ^= true,
        Prefer::All(all) => *settings = all.clone(),
    }
    let settings = settings.clone();
    scribe
        .send_latest("settings", |home| home.update(settings::FILE, |stored| *stored = settings).1);
}

fn note_window_size(
    mut resizes: MessageReader<WindowResized>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let mut settings = preferences.0.clone();
    settings.window = resizes
        .read()
        .last()
        .map_or(settings.window, |size| (size.width as u16, size.height as u16));
    if settings != preferences.0 {
        commands.trigger(Prefer::All(settings));
    }
}
