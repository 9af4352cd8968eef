//! The window. Panels trigger actions, modes apply them to the simulation, and the view draws it.
//!
//! `docs/architecture.md` says what each of these modules is for.

mod audio;
mod dialog;
mod jobs;
mod menus;
mod navigation;
mod notices;
mod phase;
mod presentation;
mod profile;
mod screens;
mod services;
mod sim;
mod ui;
mod view;
mod window;

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::launch::{Launch, NoWindow};

pub fn run(launch: Launch) -> Result<(), NoWindow> {
    let mut app = window::open(&launch)?;
    add_game(&mut app, launch);
    app.add_plugins((view::plugin, audio::plugin, window::plugin)).run();
    crate::platform::end_all_programs();
    Ok(())
}

/// All of the game that needs no window, which is what the tests run.
fn add_game(app: &mut App, launch: Launch) {
    let Launch { mode, opened, compared, language, platform } = launch;
    app.insert_resource(services::Services(platform))
        .insert_resource(profile::CurrentLanguage::new(language))
        .add_plugins((
            phase::plugin,
            sim::plugin,
            services::plugin,
            notices::plugin,
            dialog::plugin,
        ))
        .add_plugins((jobs::plugin, profile::plugin, presentation::plugin, ui::plugin))
        .add_plugins((navigation::plugin, menus::plugin, screens::plugin));
    navigation::start(app, mode, opened, compared);
}
