//! Writes everything to one file, and merges such a file in. Merging only ever adds.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Packs, Pass, Prefer, Preferences, Records, SaveQueue, Spoken, bests};
use crate::{
    game::{machine::Machine, notices::Notice},
    platform::Documents,
    saves::{self, Backup, BadBackup, Change, Files, Trouble, file_name_for},
    words::{Words, printable_path, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save).add_observer(restore).add_observer(report);
}

#[derive(Event, Clone, Debug)]
pub struct SaveBackup(pub PathBuf);

/// With the bytes of the file.
#[derive(Event, Clone, Debug)]
pub struct Restore(pub Vec<u8>);

/// How much the backup held.
#[derive(Event, Clone, Copy, Debug)]
pub struct Restored {
    boards: usize,
    packs: usize,
    levels: usize,
}

fn refusal(why: BadBackup, words: Words) -> Notice {
    let id = match why {
        BadBackup::Newer => "backup-newer",
        BadBackup::Damaged => "backup-damaged",
        BadBackup::TooLarge => "backup-too-large",
    };
    Notice::Problem(say!(words, id))
}

fn save(
    save: On<SaveBackup>,
    machine: Res<Machine>,
    mut queue: ResMut<SaveQueue>,
    words: Res<Spoken>,
    mut commands: Commands,
) {
    let SaveBackup(path) = save.event();
    let documents = &*machine.documents;
    let mut backup = queue.gather();
    for (file, text) in own_levels(documents, &mut queue) {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        backup.levels.push((name, text));
    }
    commands.trigger(match backup.to_ron().map(|text| documents.write(path, text.as_bytes())) {
        Ok(Ok(())) => Notice::Passing(say!(words, "edit-saved", file = printable_path(path))),
        Ok(Err(trouble)) => Notice::Trouble(trouble),
        Err(why) => refusal(why, **words),
    });
}

/// Each with its text. An earlier backup in the levels folder is not one of them.
fn own_levels(documents: &dyn Documents, queue: &mut SaveQueue) -> Vec<(PathBuf, String)> {
    let files = queue.load(|store, troubles| saves::load(store, Files::FILE, troubles));
    let read = |path: PathBuf| {
        let input = documents.read(&path).ok().filter(|input| !Backup::is_one(&input.bytes))?;
        Some((path, input.to_text().ok()?))
    };
    documents.own_levels(&files).into_iter().filter_map(read).collect()
}

fn restore(
    restore: On<Restore>,
    (machine, settings, words): (Res<Machine>, Res<Preferences>, Res<Spoken>),
    (mut records, mut own_packs): (ResMut<Records>, ResMut<Packs>),
    mut queue: ResMut<SaveQueue>,
    mut commands: Commands,
) {
    let Backup { settings: chosen, progress, course, packs, levels, drafts } =
        match Backup::read(&restore.0) {
            Ok(backup) => backup,
            Err(why) => {
                commands.trigger(refusal(why, **words));
                return;
            }
        };
    let restored =
        Restored { boards: progress.boards_won(), packs: packs.len(), levels: levels.len() };
    own_packs.refresh(&mut queue);
    for pack in packs {
        if own_packs.id_of(&pack).is_none() {
            own_packs.keep(&Packs::fresh_id(), pack, &mut queue);
        }
    }
    records.merge(progress, &mut queue);
    commands.run_system_cached(bests::prove_records);
    for setting in settings.gains_from(&chosen) {
        commands.trigger(Prefer::Exactly(setting));
    }
    for id in course.passed {
        commands.trigger(Pass(id));
    }
    for draft in drafts {
        queue.send(Change::Stashed(draft));
    }
    queue.flush();
    match add_levels(&*machine.documents, levels, &mut queue) {
        Ok(()) => commands.trigger(restored),
        Err(trouble) => commands.trigger(Notice::Trouble(trouble)),
    }
}

fn add_levels(
    documents: &dyn Documents,
    levels: Vec<(String, String)>,
    queue: &mut SaveQueue,
) -> Result<(), Trouble> {
    let own = own_levels(documents, queue);
    let folder = documents.levels_folder();
    for (name, text) in levels {
        if own.iter().all(|(_, known)| *known != text) {
            documents.write(&free_path(documents, &folder, &name), text.as_bytes())?;
        }
    }
    Ok(())
}

fn free_path(documents: &dyn Documents, folder: &Path, name: &str) -> PathBuf {
    let first = folder.join(file_name_for(name, "ron"));
    let mut path = first.clone();
    let mut number = 1;
    while documents.is_taken(&path) {
        number += 1;
        path = first.with_extension(format!("{number}.ron"));
    }
    path
}

/// Apart from the merging, since that may have changed the language.
fn report(restored: On<Restored>, words: Res<Spoken>, mut commands: Commands) {
    let Restored { boards, packs, levels } = *restored;
    commands.trigger(Notice::Passing(say!(
        words,
        "backup-restored",
        boards = boards,
        packs = packs,
        levels = levels
    )));
}
