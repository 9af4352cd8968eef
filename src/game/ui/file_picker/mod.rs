//! Picking a file. The desktop's picker is a crate that no browser can build, so there are two.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::PanelSet;
use crate::{
    game::{dialog::Dialog, profile::SaveBackup},
    storage::file_name_for,
};
#[cfg(target_family = "wasm")]
use browser::pick_file;
#[cfg(not(target_family = "wasm"))]
use desktop::pick_file;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, pick_file.in_set(PanelSet::Above));
}

/// Spawning it shows it. The path that is picked becomes an action.
#[derive(Component)]
#[require(Dialog)]
pub struct FilePicker {
    /// The id of a message.
    title: &'static str,
    saving: Option<Suggestion>,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser chooses the folder"))]
    folder: Option<PathBuf>,
    act: Box<dyn Fn(PathBuf, &mut Commands) + Send + Sync>,
}

struct Suggestion {
    name: String,
    extension: &'static str,
}

impl FilePicker {
    /// For a file that exists.
    pub fn new<A: for<'a> Event<Trigger<'a>: Default>>(
        title: &'static str,
        action: impl Fn(PathBuf) -> A + Send + Sync + 'static,
    ) -> Self {
        let act = Box::new(move |path, commands: &mut Commands| commands.trigger(action(path)));
        Self { title, saving: None, folder: None, act }
    }

    /// For a file to write, named after that title unless the person says otherwise.
    pub fn saving(self, title: &str, extension: &'static str) -> Self {
        let name = file_name_for(title, extension);
        Self { saving: Some(Suggestion { name, extension }), ..self }
    }

    /// The same with that very name, in its folder if it has one.
    pub fn saving_as(self, path: &Path, extension: &'static str) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let folder = path.parent().filter(|folder| folder.is_absolute()).map(PathBuf::from);
        Self { saving: Some(Suggestion { name, extension }), folder, ..self }
    }

    pub fn for_a_backup() -> Self {
        Self::new("backup-save", SaveBackup).saving("Baby Shark backup", "ron")
    }

    pub fn starting_in(self, folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..self }
    }

    /// Stands in for the person, whose clicks would wander over the real disk.
    #[cfg(test)]
    pub fn pick_for_a_test(world: &mut World, path: PathBuf) {
        let shown = world.query_filtered::<Entity, With<Self>>().single(world).unwrap();
        let picker = world.entity_mut(shown).take::<Self>().unwrap();
        world.despawn(shown);
        (picker.act)(path, &mut world.commands());
        world.flush();
    }
}
