//! Saving the draft to a file outside the library, which in a browser is a download.

use bevy::prelude::*;

use super::{
    Workshop,
    saving::{Save, Target},
    switching::{Next, Proceed},
};
use crate::{
    game::{
        machine::Machine,
        notices::Notice,
        profile::{LibraryAccess, Spoken},
        ui::{FilePicker, Question},
    },
    level::Level,
    platform::IS_BROWSER,
    saves::{Change, Document, Hazard, SavedAs, file_name_for},
    words::{Words, printable_path, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_to_file);
}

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
    mut workshop: ResMut<Workshop>,
    mut library: LibraryAccess,
    (machine, words): (Res<Machine>, Res<Spoken>),
    mut commands: Commands,
) {
    let SaveToFile { known, is_confirmed, then } = save.event().clone();
    let Some(level) = workshop.draft().level() else { return };
    let now = machine.documents.as_it_is(&known.path);
    let is_own = matches!(workshop.saved_as(), Some(SavedAs::File(own)) if *own == known);
    let hazard = match now.level() {
        Some(other) if !is_own && other != level => Some(Hazard::HoldsAnother(other)),
        _ => known.hazard(&now),
    };
    if let Some(hazard) = hazard.filter(|_| !is_confirmed || known != now) {
        commands.spawn(ask_to_overwrite(&hazard, now, then, **words));
        return;
    }
    let text = level.to_ron();
    if let Err(trouble) = machine.documents.write(&now.path, text.as_bytes()) {
        commands.trigger(Notice::Trouble(trouble));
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
    if workshop.in_library().is_none() {
        let file = SavedAs::File(Document::new(now.path.clone(), Some(text)));
        let saved_as = library.level_at(&now.path).map_or(file, SavedAs::Library);
        workshop.note_saved(Some(saved_as), &library);
    }
    match then {
        // That draft was read from the file before this save, and is out of date.
        Some(Next::Draft(_, Some(SavedAs::File(file)))) if file.path == now.path => {}
        Some(next) => commands.trigger(Proceed(next)),
        None => {}
    }
}

fn ask_to_overwrite(hazard: &Hazard, file: Document, then: Option<Next>, words: Words) -> Question {
    let path = printable_path(&file.path);
    let cost = match hazard {
        Hazard::ChangedOnDisk => say!(words, "ask-changed", file = path),
        Hazard::LosesComments => say!(words, "ask-comments", file = path),
        Hazard::HoldsAnother(level) => {
            say!(words, "ask-holds-another", file = path, name = words.level_name(level))
        }
    };
    Question::new("ask-overwrite-title", cost)
        .answer("answer-save-elsewhere", Save { to: Target::AskForFile, then: then.clone() })
        .answer("answer-overwrite", Save { to: Target::ConfirmedFile(file), then })
        .or("answer-cancel")
}
