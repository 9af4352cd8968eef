//! Keeps the editor's level in the store, saved or not, and comes back to it at the next start.

use bevy::prelude::*;

use super::EditorState;
use crate::{
    editor::Draft,
    game::{
        navigation::{Mode, Whereabouts},
        notices::Notice,
        phase::Phase,
        profile::{CurrentLanguage, LibraryAccess, SaveQueue},
        services::Services,
    },
    i18n::say,
    platform::IS_BROWSER,
    storage::{Change, DraftKind, OrphanDraft, Recovery, SavedAs, SavedLevel, StoredDraft},
};

pub fn plugin(app: &mut App) {
    let keep = keep_draft.in_set(Phase::Record).run_if(resource_changed::<EditorState>);
    app.add_observer(resume).add_systems(Startup, take_back).add_systems(PostUpdate, keep);
}

/// Makes it the draft, whatever the draft is now.
#[derive(Event, Clone, Debug)]
pub struct Resume(pub OrphanDraft);

/// Any others are among the library's drafts.
fn take_back(
    here: Whereabouts,
    mut queue: ResMut<SaveQueue>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    // The command line has named a level to edit.
    if here.is_arriving_in(Mode::Design) {
        return;
    }
    let mut left = queue.orphans(DraftKind::Level);
    // A tab's own comes first, and a window has none.
    if !IS_BROWSER {
        left.sort_by_key(|orphan| !orphan.draft.is_unsaved());
    }
    let Some(first) = left.into_iter().next() else { return };
    // Closing the tab is the usual way to leave a page, but a window left this by crashing.
    if !IS_BROWSER && first.draft.is_unsaved() {
        commands.trigger(Notice::Passing(say!(words, "edit-recovered")));
    }
    commands.trigger(Resume(first));
}

fn resume(
    resume: On<Resume>,
    mut editor: ResMut<EditorState>,
    mut library: LibraryAccess,
    services: Res<Services>,
) {
    let Resume(orphan) = resume.event();
    let StoredDraft::Level(recovery) = &orphan.draft else { return };
    let Some(mut draft) = recovery.draft() else { return };
    if !library.queue.take_over(orphan) {
        return;
    }
    let mut saved_as = recovery.saved_as();
    if let Some(SavedAs::File(file)) = saved_as.clone() {
        let now = services.documents.as_it_is(&file.path);
        // A draft of version 1 or 2 knows a level of the library by its path.
        if let (Some(own), Some(level)) = (library.level_at(&file.path), file.level()) {
            saved_as = Some(SavedAs::Library(SavedLevel { level, ..own }));
        } else if let Some(level) = now.level().filter(|_| recovery.is_unchanged()) {
            draft = Draft::copy_of(&level);
            saved_as = Some(SavedAs::File(now));
        }
    }
    editor.open(draft, saved_as, &library);
    editor.pack = recovery.pack().cloned();
    if !recovery.is_unchanged() {
        editor.unchanged = None;
    }
    editor.catch_up(&library);
}

fn keep_draft(editor: Res<EditorState>, mut queue: ResMut<SaveQueue>) {
    if editor.is_blank() {
        queue.send(Change::NoDraft(DraftKind::Level));
        return;
    }
    let (draft, pack) = (editor.draft(), editor.pack.clone());
    let recovery = Recovery::new(draft, editor.saved_as(), pack, !editor.is_unsaved());
    queue.send(Change::Draft(StoredDraft::Level(recovery)));
}
