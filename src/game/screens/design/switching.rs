//! Going from one level to another in the editor, with a question if that would lose changes.

use bevy::prelude::*;

use super::{
    EditorState,
    drawing::ToolState,
    recovery::Resume,
    saving::{Save, Target},
};
use crate::{
    editor::Draft,
    game::{
        menus::Share,
        navigation::{Exiting, Loss, Quit, Quitting},
        profile::{CurrentLanguage, MyLibrary},
        ui::Question,
    },
    i18n::{Words, say},
    storage::{Collection, FileId, OrphanDraft, SavedAs},
};

pub fn plugin(app: &mut App) {
    app.add_observer(end_draft)
        .add_observer(object_to_quitting)
        .add_observer(proceed)
        .add_observer(share_pack)
        .add_observer(forget_draft);
}

/// What comes once the present draft has been saved or given up.
#[derive(Clone, Debug)]
pub enum Next {
    Draft(Draft, Option<SavedAs>),
    Resume(OrphanDraft),
    SharePack(FileId),
    Quit(Quit),
}

impl Next {
    pub fn blank() -> Self {
        Self::Draft(Draft::default(), None)
    }
}

/// It asks first if the draft is unsaved.
#[derive(Event, Clone, Debug)]
pub struct EndDraft(pub Next);

/// It does not ask.
#[derive(Event, Clone, Debug)]
pub struct Proceed(pub Next);

/// It asks first if the pack lacks the draft's changes.
#[derive(Event, Clone, Debug)]
pub struct SharePack(pub FileId);

/// With the answer that saves. The others are the caller's to add.
fn ask_to_save(editor: &EditorState, next: &Next, words: Words) -> Question {
    let name = words.name_or_unnamed(&editor.draft().about.name);
    Question::new("ask-unsaved-title", say!(words, "ask-unsaved", name = name))
        .answer("answer-save", Save { to: Target::Own, then: Some(next.clone()) })
}

fn ask_to_save_or_discard(editor: &EditorState, next: Next, words: Words) -> Question {
    let question = ask_to_save(editor, &next, words);
    question.answer("answer-discard", Proceed(next)).or("answer-keep-working")
}

fn end_draft(
    end: On<EndDraft>,
    editor: Res<EditorState>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let next = end.0.clone();
    if editor.is_unsaved() {
        commands.spawn(ask_to_save_or_discard(&editor, next, **words));
    } else {
        commands.trigger(Proceed(next));
    }
}

fn share_pack(
    share: On<SharePack>,
    editor: Res<EditorState>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let next = Next::SharePack(share.0.clone());
    if editor.is_unsaved() && editor.collection() == Some(Collection::Pack(share.0.clone())) {
        let question = ask_to_save(&editor, &next, **words);
        commands.spawn(question.answer("answer-share-without", Proceed(next)));
    } else {
        commands.trigger(Proceed(next));
    }
}

fn object_to_quitting(
    mut quitting: On<Quitting>,
    editor: Res<EditorState>,
    words: Res<CurrentLanguage>,
) {
    if editor.is_unsaved() {
        quitting.object(Loss::Draft, |anyway| {
            ask_to_save_or_discard(&editor, Next::Quit(anyway), **words)
        });
    }
}

/// Only now, since a later question might have kept the window open.
fn forget_draft(_: On<Exiting>, mut editor: ResMut<EditorState>) {
    if editor.is_unsaved() {
        *editor = EditorState::default();
    }
}

fn proceed(
    action: On<Proceed>,
    mut editor: ResMut<EditorState>,
    library: Res<MyLibrary>,
    mut tool_state: ResMut<ToolState>,
    mut commands: Commands,
) {
    tool_state.stroke = None;
    tool_state.selection = None;
    match action.0.clone() {
        Next::Draft(draft, saved_as) => editor.open(draft, saved_as, &library),
        Next::Resume(orphan) => commands.trigger(Resume(orphan)),
        Next::SharePack(id) => commands.trigger(Share::Pack(id)),
        Next::Quit(quit) => commands.trigger(quit),
    }
}
