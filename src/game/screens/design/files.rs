//! Saving the draft to a file outside the library, which in a browser is a download.

use bevy::prelude::*;

use super::{
    EditorState,
    saving::{Save, Target},
    switching::{Next, Proceed},
};
use crate::{
    game::{
        notices::Notice,
        profile::{CurrentLanguage, LibraryAccess},
        services::Services,
        ui::{FilePicker, Question},
    },
    i18n::{Words, printable_path, say},
    level::Level,
    platform::IS_BROWSER,
    storage::{Change, Document, OverwriteRisk, SavedAs, file_name_for},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_to_file);
}

/// Writes the draft to a file outside the library.
#[derive(Event, Clone, Debug)]
pub struct SaveToFile {
    /// The file, as the person knows it.
    pub known: Document,
    /// Whether they have agreed to lose that.
    pub is_confirmed: bool,
    pub then: Option<Next>,
}

pub fn ask_for_file(
    level: &Level,
    saved_as: Option<SavedAs>,
    then: Option<Next>,
    commands: &mut Commands,
) {
    let save = move |path| Save { to: Target::File(path), then: then.clone() };
    if IS_BROWSER {
        commands.trigger(save(file_name_for(&level.about.name, "ron").into()));
        return;
    }
    let mut picker = FilePicker::new("files-save-level", save).saving(&level.about.name, "ron");
    if let Some(SavedAs::File(file)) = saved_as
        && let Some(folder) = file.path.parent()
    {
        picker = picker.starting_in(folder.to_owned());
    }
    commands.spawn(picker);
}

fn save_to_file(
    save: On<SaveToFile>,
    mut editor: ResMut<EditorState>,
    mut library: LibraryAccess,
    (services, words): (Res<Services>, Res<CurrentLanguage>),
    mut commands: Commands,
) {
    let SaveToFile { known, is_confirmed, then } = save.event().clone();
    let Some(level) = editor.draft().level() else { return };
    let now = services.documents.as_it_is(&known.path);
    let is_own = matches!(editor.saved_as(), Some(SavedAs::File(own)) if *own == known);
    let risk = match now.level() {
        Some(other) if !is_own && other != level => Some(OverwriteRisk::HoldsAnother(other)),
        _ => known.risk(&now),
    };
    if let Some(risk) = risk.filter(|_| !is_confirmed || known != now) {
        commands.spawn(ask_to_overwrite(&risk, now, then, **words));
        return;
    }
    let text = level.to_ron();
    if let Err(storage_error) = services.documents.write(&now.path, text.as_bytes()) {
        commands.trigger(Notice::Storage(storage_error));
        return;
    }
    let news = if IS_BROWSER { "edit-downloaded" } else { "edit-saved" };
    commands.trigger(Notice::Passing(say!(words, news, file = printable_path(&now.path))));
    // A download is out of the game's reach, so the draft is no more saved than it was.
    if IS_BROWSER {
        return;
    }
    library.queue.send(Change::Saved(now.path.clone()));
    library.refresh();
    if editor.in_library().is_none() {
        let file = SavedAs::File(Document::new(now.path.clone(), Some(text)));
        let saved_as = library.level_at(&now.path).map_or(file, SavedAs::Library);
        editor.note_saved(Some(saved_as), &library);
    }
    match then {
        // That draft was read from the file before this save, and is out of date.
        Some(Next::Draft(_, Some(SavedAs::File(file)))) if file.path == now.path => {}
        Some(next) => commands.trigger(Proceed(next)),
        None => {}
    }
}

fn ask_to_overwrite(
    risk: &OverwriteRisk,
    file: Document,
    then: Option<Next>,
    words: Words,
) -> Question {
    let path = printable_path(&file.path);
    let cost = match risk {
        OverwriteRisk::ChangedOnDisk => say!(words, "ask-changed", file = path),
        OverwriteRisk::LosesComments => say!(words, "ask-comments", file = path),
        OverwriteRisk::HoldsAnother(level) => {
            say!(words, "ask-holds-another", file = path, name = words.level_name(level))
        }
    };
    Question::new("ask-overwrite-title", cost)
        .answer("answer-save-elsewhere", Save { to: Target::AskForFile, then: then.clone() })
        .answer("answer-overwrite", Save { to: Target::ConfirmedFile(file), then })
        .or("answer-cancel")
}
