//! Making a pack, and what can be done with one as a whole: describe, duplicate, save and delete.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    art::Icon,
    game::{
        dialog::{CloseDialog, Dialog},
        menus::requests::{NewPack, ShowLevels},
        navigation::{ListedLevel, Mode, Visit, VisitPurpose},
        notices::Notice,
        profile::{CurrentLanguage, LibraryAccess, MyLibrary},
        services::Services,
        ui::{Button, FilePicker, Gui, NamePrompt, PanelSet, Tone, fields, widgets},
    },
    i18n::{printable_path, say},
    level::{About, Pack},
    platform::IS_BROWSER,
    storage::{Collection, FileId, StorageError},
};

pub fn plugin(app: &mut App) {
    app.add_observer(ask_for_name)
        .add_observer(create)
        .add_observer(edit)
        .add_observer(act)
        .add_observer(describe_on_closing)
        .add_observer(save_to_file)
        .add_systems(EguiPrimaryContextPass, sheet.in_set(PanelSet::Above));
}

#[derive(Event, Clone, Debug)]
struct CreatePack(String);

/// Opens its first level in Design.
#[derive(Event, Clone, Debug)]
pub struct EditPack(pub FileId);

/// Spawning it shows it.
#[derive(Component, Debug)]
#[require(Dialog)]
pub struct PackDetails {
    id: FileId,
    stored: About,
    /// It is stored when a field or the sheet is left.
    typed: About,
    is_over_the_library: bool,
}

#[derive(Event, Clone, Copy, Debug)]
enum PackAction {
    Describe,
    Duplicate,
    SaveToFile,
    Delete,
    Done,
}

#[derive(Event, Clone, Debug)]
struct SavePack(Pack, PathBuf);

impl PackDetails {
    pub fn of(id: &FileId, pack: &Pack) -> Self {
        let (stored, typed) = (pack.about.clone(), pack.about.clone());
        Self { id: id.clone(), stored, typed, is_over_the_library: false }
    }

    /// The library's page comes back afterwards.
    pub fn over_the_library(self) -> Self {
        Self { is_over_the_library: true, ..self }
    }

    fn store_description(&mut self, library: &mut LibraryAccess) {
        let Self { id, stored, typed, .. } = self;
        if typed != stored
            && library.change(|library| library.describe_pack(id, stored, typed)).is_some()
        {
            stored.clone_from(typed);
        }
    }
}

fn ask_for_name(
    _: On<NewPack>,
    library: Res<MyLibrary>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let suggestion = say!(words, "pack-usual-name", number = library.packs().len() + 1);
    commands.spawn(NamePrompt::new("pack-new", suggestion, CreatePack));
}

fn create(create: On<CreatePack>, mut library: LibraryAccess, mut commands: Commands) {
    let pack = Pack { about: About { name: create.0.clone(), ..default() }, levels: Vec::new() };
    if let Some(id) = library.change(|library| library.add_pack(&pack)) {
        commands.trigger(EditPack(id));
    }
}

fn edit(edit: On<EditPack>, library: Res<MyLibrary>, mut commands: Commands) {
    let visit = Visit::to(Mode::Design);
    let first = library.levels(&Collection::Pack(edit.0.clone())).into_iter().next();
    commands.trigger(match first.map(ListedLevel::from) {
        Some(first) => visit.on(first.level, first.origin).in_order_to(VisitPurpose::ShowOpened),
        None => visit.in_order_to(VisitPurpose::ShowPack(edit.0.clone())),
    });
}

fn describe_on_closing(
    closed: On<Remove, PackDetails>,
    mut sheets: Query<&mut PackDetails>,
    mut library: LibraryAccess,
) {
    if let Ok(mut details) = sheets.get_mut(closed.entity) {
        details.store_description(&mut library);
    }
}

fn act(
    action: On<PackAction>,
    mut details: Single<&mut PackDetails>,
    mut library: LibraryAccess,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    details.store_description(&mut library);
    library.refresh();
    let name = words.library_name(&library, &details.id);
    let news = match (*action, library.pack(&details.id).cloned()) {
        (PackAction::Describe, _) => return,
        (PackAction::SaveToFile, Some(pack)) => {
            let name = pack.about.name.clone();
            let picker = FilePicker::new(file_command(), move |path| SavePack(pack.clone(), path));
            commands.spawn(picker.saving(&name, "ron"));
            return;
        }
        (PackAction::Duplicate, Some(mut pack)) => {
            pack.about.name = say!(words, "library-copy-of", name = words.pack_name(&pack));
            let copy = library.change(|library| library.add_pack(&pack));
            copy.map(|id| say!(words, "library-kept", name = words.library_name(&library, &id)))
        }
        (PackAction::Delete, Some(_)) => {
            let deleted = library.change(|library| library.delete(&details.id));
            deleted.map(|()| say!(words, "library-deleted", name = name))
        }
        (PackAction::Done, _) | (_, None) => None,
    };
    if details.is_over_the_library {
        commands.trigger(ShowLevels::Own);
    } else {
        commands.trigger(CloseDialog);
    }
    if let Some(news) = news {
        commands.trigger(Notice::Passing(news));
    }
}

fn file_command() -> &'static str {
    if IS_BROWSER { "files-download" } else { "control-save-to-file" }
}

fn save_to_file(
    save: On<SavePack>,
    services: Res<Services>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let SavePack(pack, path) = save.event();
    let text = pack.to_ron().map_err(|_| StorageError::TooLarge(path.clone()));
    commands.trigger(match text.and_then(|text| services.documents.write(path, text.as_bytes())) {
        Ok(()) => Notice::Passing(say!(words, "edit-saved", file = printable_path(path))),
        Err(storage_error) => Notice::Storage(storage_error),
    });
}

fn sheet(
    gui: Res<Gui>,
    mut details: Single<&mut PackDetails>,
    library: Res<MyLibrary>,
    mut commands: Commands,
) {
    let has_levels = library.pack(&details.id).is_some_and(|pack| !pack.levels.is_empty());
    gui.sheet(&say!(gui, "pack-title"), 380.0, &mut commands, |ui, commands| {
        if fields::about(ui, &mut details.typed) {
            commands.trigger(PackAction::Describe);
        }
        let duplicate = ("library-duplicate", "copy", PackAction::Duplicate);
        widgets::action_row(
            ui,
            [duplicate, ("library-delete", "trash", PackAction::Delete)],
            commands,
        );
        if has_levels {
            widgets::action_row(ui, [(file_command(), "save", PackAction::SaveToFile)], commands);
        }
        ui.add_space(4.0);
        let done = Button::new(say!(ui, "library-done")).icon(Icon("check")).tone(Tone::Primary);
        if done.filling(ui).clicked(ui) {
            commands.trigger(PackAction::Done);
        }
    });
}
