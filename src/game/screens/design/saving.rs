//! Saving the draft in the library.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    EditorState,
    files::{self, SaveToFile},
    switching::{Next, Proceed},
};
use crate::{
    game::{
        navigation::ask_about_level,
        notices::Notice,
        profile::{CurrentLanguage, LibraryAccess},
        services::Services,
        ui::NamePrompt,
    },
    i18n::{Words, say},
    level::Level,
    storage::{Collection, Document, FileId, Library, SaveOutcome, SavedAs, SavedLevel},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save).add_observer(name_and_save).add_observer(store);
}

/// Saves the draft, after any questions that it takes.
#[derive(Event, Clone, Debug)]
pub struct Save {
    pub to: Target,
    /// It follows only if the draft was really saved.
    pub then: Option<Next>,
}

/// Where a [`Save`] goes.
#[derive(Clone, Debug)]
pub enum Target {
    /// Where it was saved before, or else to My levels.
    Own,
    /// To that pack, from wherever in the library it is.
    Pack(FileId),
    /// Under a new name, beside the level that it was made from.
    Copy,
    /// As one more level there.
    NewIn(Collection),
    /// To a file that is yet to be picked.
    AskForFile,
    File(PathBuf),
    /// The person has agreed to lose what the file holds in this state, and in no later one.
    ConfirmedFile(Document),
}

#[derive(Event, Clone, Debug)]
struct NameAndSave(String, Save);

/// A save to the library, with nothing left to ask.
#[derive(Event, Clone, Debug)]
struct StoreDraft(SavePlace, Option<Next>);

#[derive(Clone, Debug)]
enum SavePlace {
    Update(SavedLevel),
    UpdateAndMove(SavedLevel, Collection),
    Add(Collection),
    Replace(SavedLevel),
}

fn save(
    save: On<Save>,
    mut editor: ResMut<EditorState>,
    mut library: LibraryAccess,
    (services, words): (Res<Services>, Res<CurrentLanguage>),
    mut commands: Commands,
) {
    library.refresh();
    editor.catch_up(&library);
    let Save { to, then } = save.event().clone();
    let Some(level) = editor.draft().level() else {
        commands.trigger(Notice::Problem(say!(words, "edit-needs-shark-to-save")));
        return;
    };
    let to_collection = |collection| Save { to: Target::NewIn(collection), then: then.clone() };
    match (to, editor.saved_as().cloned()) {
        (Target::Own, Some(SavedAs::Library(saved))) => {
            commands.trigger(StoreDraft(SavePlace::Update(saved), then));
        }
        (Target::Own, Some(SavedAs::File(known))) if services.documents.is_file(&known.path) => {
            commands.trigger(SaveToFile { known, is_confirmed: false, then });
        }
        (Target::Own, _) => commands.trigger(to_collection(Collection::MyLevels)),
        (Target::Pack(id), _) => match editor.in_library().cloned() {
            Some(saved) => {
                commands.trigger(StoreDraft(
                    SavePlace::UpdateAndMove(saved, Collection::Pack(id)),
                    then,
                ));
            }
            None => commands.trigger(to_collection(Collection::Pack(id))),
        },
        (Target::Copy, _) => {
            let suggestion = say!(words, "library-copy-of", name = words.level_name(&level));
            let collection = editor.collection().unwrap_or(Collection::MyLevels);
            commands.spawn(ask_for_name(suggestion, to_collection(collection)));
        }
        (to @ (Target::NewIn(_) | Target::AskForFile), _) if level.about.name.trim().is_empty() => {
            commands.spawn(ask_for_name(unused_name(&library, **words), Save { to, then }));
        }
        (Target::NewIn(collection), _) => {
            add(&level, collection, then, &library, **words, &mut commands);
        }
        (Target::AskForFile, saved_as) => {
            files::ask_for_file(&level, saved_as, then, &mut commands)
        }
        (Target::File(path), _) => {
            let known = services.documents.as_it_is(&path);
            commands.trigger(SaveToFile { known, is_confirmed: false, then });
        }
        (Target::ConfirmedFile(known), _) => {
            commands.trigger(SaveToFile { known, is_confirmed: true, then });
        }
    }
}

fn add(
    level: &Level,
    to: Collection,
    then: Option<Next>,
    library: &Library,
    words: Words,
    commands: &mut Commands,
) {
    let Some(namesake) = library.other_version_in(&to, level) else {
        commands.trigger(StoreDraft(SavePlace::Add(to), then));
        return;
    };
    let question = ask_about_level(&namesake.level, level, words)
        .answer("answer-keep-both", StoreDraft(SavePlace::Add(to), then.clone()))
        .answer("answer-replace", StoreDraft(SavePlace::Replace(namesake), then))
        .or("answer-cancel");
    commands.spawn(question);
}

fn ask_for_name(suggestion: String, save: Save) -> NamePrompt {
    NamePrompt::new("library-name-level", suggestion, move |name| NameAndSave(name, save.clone()))
}

fn unused_name(library: &Library, words: Words) -> String {
    let levels = library.collections().into_iter().flat_map(|each| library.levels(&each));
    let taken: Vec<String> = levels.map(|saved| saved.level.about.name).collect();
    let names = (1..=taken.len() + 1).map(|n| say!(words, "library-usual-name", number = n));
    names.into_iter().find(|name| !taken.contains(name)).unwrap_or_default()
}

fn name_and_save(named: On<NameAndSave>, mut editor: ResMut<EditorState>, mut commands: Commands) {
    let NameAndSave(name, save) = named.event().clone();
    editor.history.step(|draft| draft.about.name = name);
    commands.trigger(save);
}

fn store(
    store: On<StoreDraft>,
    mut editor: ResMut<EditorState>,
    mut library: LibraryAccess,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let StoreDraft(placing, then) = store.event().clone();
    let Some(level) = editor.draft().level() else { return };
    let stored = library.change(|library| match &placing {
        SavePlace::Update(was) => library.save_level(was, level),
        SavePlace::UpdateAndMove(was, to) => {
            let (saved, outcome) = library.save_level(was, level)?;
            Ok((library.move_level(&saved, to)?, outcome))
        }
        SavePlace::Add(to) => Ok((library.add_level(level, to)?, SaveOutcome::Updated)),
        SavePlace::Replace(old) => Ok((library.replace_level(old, level)?, SaveOutcome::Updated)),
    });
    let Some((saved, outcome)) = stored else { return };
    let name = words.saved_level_name(&library, &saved);
    let place = words.collection_name(&library, &saved.location.collection());
    let news = |id| say!(words, id, name = &name, place = &place);
    commands.trigger(match (outcome, placing) {
        (SaveOutcome::AddedAnew, _) => Notice::Problem(news("library-saved-anew")),
        (_, SavePlace::UpdateAndMove(..)) => Notice::Passing(news("library-moved")),
        (_, SavePlace::Replace(_)) => Notice::Passing(news("library-replaced")),
        (SaveOutcome::BinnedHandWritten, _) => Notice::Passing(news("library-saved-and-binned")),
        (SaveOutcome::Updated, _) => Notice::Passing(news("library-saved")),
    });
    editor.note_saved(Some(SavedAs::Library(saved)), &library);
    if let Some(next) = then {
        commands.trigger(Proceed(next));
    }
}
