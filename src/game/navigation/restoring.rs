//! Merges a backup in, and says all that it brought.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        notices::Notice,
        profile::{
            ChangeSetting, CurrentLanguage, Gains, LibraryAccess, Pass, PassedLessons, Preferences,
            Records, prove_records,
        },
        ui::Question,
    },
    i18n::{Words, say},
    storage::{Backup, Change, Imported, Namesakes, StoredDraft},
};

const MOST_NAMED: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_observer(read_backup).add_observer(merge).add_observer(report);
}

/// With the bytes of the file.
#[derive(Event, Clone, Debug)]
pub struct Restore(pub Vec<u8>);

#[derive(Event, Clone, Debug)]
struct Merge(Arc<Backup>, Namesakes);

/// What a backup had that was new here.
#[derive(Event, Clone, Debug, Default)]
struct Merged {
    imported: Imported,
    progress: Gains,
    lessons: usize,
    settings: usize,
    drafts: usize,
}

fn read_backup(
    restore: On<Restore>,
    mut library: LibraryAccess,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let backup = match Backup::read(&restore.0) {
        Ok(backup) => Arc::new(backup),
        Err(why) => {
            commands.trigger(Notice::Problem(words.bad_backup(why)));
            return;
        }
    };
    library.refresh();
    let versions = library.other_versions_in(&backup.files);
    if versions.is_empty() {
        commands.trigger(Merge(backup, Namesakes::KeepBoth));
        return;
    }
    let named = versions.iter().take(MOST_NAMED);
    let named: Vec<String> =
        named.map(|own| format!("“{}”", words.level_or_pack_name(own))).collect();
    let names = match versions.len() - named.len() {
        0 => named.join(", "),
        more => say!(words, "and-more", some = named.join(", "), more = more),
    };
    let text = say!(words, "ask-backup-versions", names = names);
    let question = Question::new("ask-version-title", text)
        .answer("answer-keep-both", Merge(backup.clone(), Namesakes::KeepBoth))
        .answer("answer-replace", Merge(backup, Namesakes::Replace))
        .or("answer-cancel");
    commands.spawn(question);
}

fn merge(
    merge: On<Merge>,
    (settings, passed_lessons): (Res<Preferences>, Res<PassedLessons>),
    mut records: ResMut<Records>,
    mut library: LibraryAccess,
    mut commands: Commands,
) {
    let Merge(backup, namesakes) = merge.event();
    let progress = records.merge(backup.progress.clone(), &mut library.queue);
    let mut merged = Merged { progress, ..default() };
    commands.run_system_cached(prove_records);
    for setting in settings.to_import_from(&backup.settings) {
        merged.settings += 1;
        commands.trigger(ChangeSetting::Exactly(setting));
    }
    for id in backup.course.passed.iter().filter(|id| !passed_lessons.has_id(id)) {
        merged.lessons += 1;
        commands.trigger(Pass(id.clone()));
    }
    let mut known: Vec<StoredDraft> = library.queue.gather().drafts;
    for draft in &backup.drafts {
        if !known.contains(draft) {
            merged.drafts += 1;
            known.push(draft.clone());
            library.queue.send(Change::Stashed(draft.clone()));
        }
    }
    if let Some(imported) = library.change(|library| library.import(&backup.files, *namesakes)) {
        commands.trigger(Merged { imported, ..merged });
    }
}

/// Apart from the merging, since that may have changed the language.
fn report(merged: On<Merged>, words: Res<CurrentLanguage>, mut commands: Commands) {
    commands.spawn(Question::new("backup-merged", merged.describe(**words)).or("library-done"));
}

impl Merged {
    fn describe(&self, words: Words) -> String {
        let counts = [
            ("backup-new-levels", self.imported.levels),
            ("backup-new-packs", self.imported.packs),
            ("backup-replaced", self.imported.replaced),
            ("backup-new-unreadable", self.imported.unreadable),
            ("backup-new-drafts", self.drafts),
            ("backup-new-bests", self.progress.best_routes),
            ("backup-new-runs", self.progress.runs),
            ("backup-new-lessons", self.lessons),
            ("backup-new-settings", self.settings),
        ];
        let brought = counts.into_iter().filter(|&(_, count)| count > 0);
        let lines: Vec<String> =
            brought.map(|(id, count)| say!(words, id, count = count)).collect();
        if lines.is_empty() { say!(words, "backup-nothing-new") } else { lines.join("\n") }
    }
}
