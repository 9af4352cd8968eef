//! Writes everything to one file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{CurrentLanguage, LibraryAccess};
use crate::{
    game::{notices::Notice, services::Services},
    i18n::{printable_path, say},
    storage::{self, Files},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save);
}

/// Writes a backup to this file.
#[derive(Event, Clone, Debug)]
pub struct SaveBackup(pub PathBuf);

fn save(
    save: On<SaveBackup>,
    services: Res<Services>,
    mut library: LibraryAccess,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let SaveBackup(path) = save.event();
    let documents = &*services.documents;
    library.refresh();
    let mut backup = library.queue.gather();
    let files: Files =
        library.queue.load(|store, errors| storage::load(store, Files::FILE, errors));
    // Levels that were saved to files elsewhere are the person's own too.
    for file in files.saved().iter().filter(|file| library.level_at(file).is_none()) {
        if let Some(level) = documents.as_it_is(file).level() {
            let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            backup.files.push((name, level.to_ron()));
        }
    }
    commands.trigger(match backup.to_ron().map(|text| documents.write(path, text.as_bytes())) {
        Ok(Ok(())) => Notice::Passing(say!(words, "edit-saved", file = printable_path(path))),
        Ok(Err(storage_error)) => Notice::Storage(storage_error),
        Err(why) => Notice::Problem(words.bad_backup(why)),
    });
}
