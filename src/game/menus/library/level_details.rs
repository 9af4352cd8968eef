//! What can be done with one level of the library: rename, duplicate, move and delete.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sense, Ui, vec2},
};

use crate::{
    art::Icon,
    game::{
        dialog::{CloseDialog, Dialog},
        menus::requests::ShowLevels,
        navigation::{ListedLevel, Mode, Visit, VisitPurpose},
        notices::Notice,
        profile::{CurrentLanguage, LibraryAccess, MyLibrary},
        ui::{Button, Gui, PanelSet, Tone, fields, pictures, widgets},
    },
    i18n::say,
    storage::{Collection, Library, SavedLevel},
};

pub fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(rename_on_closing)
        .add_systems(EguiPrimaryContextPass, sheet.in_set(PanelSet::Above));
}

/// Spawning it shows it.
#[derive(Component, Debug)]
#[require(Dialog)]
pub struct LevelDetails {
    saved: SavedLevel,
    /// As it is typed. It is stored when its field or the sheet is left.
    name: String,
    is_over_the_library: bool,
}

#[derive(Event, Clone, Debug)]
enum LevelAction {
    Rename,
    Open(Mode),
    Duplicate,
    MoveTo(Collection),
    Delete,
    Done,
}

impl LevelDetails {
    pub fn of(saved: SavedLevel) -> Self {
        Self { name: saved.level.about.name.clone(), saved, is_over_the_library: false }
    }

    /// The library's page comes back afterwards.
    pub fn over_the_library(self) -> Self {
        Self { is_over_the_library: true, ..self }
    }

    fn store_name(&mut self, library: &mut LibraryAccess) {
        if self.name == self.saved.level.about.name {
            return;
        }
        match library.change(|library| library.rename_level(&self.saved, self.name.clone())) {
            Some(renamed) => self.saved = renamed,
            None => self.name = self.saved.level.about.name.clone(),
        }
    }
}

fn rename_on_closing(
    closed: On<Remove, LevelDetails>,
    mut sheets: Query<&mut LevelDetails>,
    mut library: LibraryAccess,
) {
    if let Ok(mut details) = sheets.get_mut(closed.entity) {
        details.store_name(&mut library);
    }
}

fn act(
    action: On<LevelAction>,
    mut details: Single<&mut LevelDetails>,
    mut library: LibraryAccess,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    details.store_name(&mut library);
    let saved = &details.saved;
    let name = words.saved_level_name(&library, saved);
    let news = match action.event() {
        LevelAction::Rename => return,
        LevelAction::Open(mode) => {
            let ListedLevel { level, origin } = saved.clone().into();
            commands
                .trigger(Visit::to(*mode).on(level, origin).in_order_to(VisitPurpose::ShowOpened));
            return;
        }
        LevelAction::Duplicate => {
            let name = say!(words, "library-copy-of", name = words.level_name(&saved.level));
            let copy = library.change(|library| library.duplicate_level(saved, name.clone()));
            copy.map(|_| say!(words, "library-kept", name = name))
        }
        LevelAction::MoveTo(to) => {
            let moved = library.change(|library| library.move_level(saved, to));
            let place = words.collection_name(&library, to);
            moved.map(|_| say!(words, "library-moved", name = name, place = place))
        }
        LevelAction::Delete => {
            let deleted = library.change(|library| library.delete_level(saved));
            deleted.map(|()| say!(words, "library-deleted", name = name))
        }
        LevelAction::Done => None,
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

fn sheet(
    gui: Res<Gui>,
    mut details: Single<&mut LevelDetails>,
    library: Res<MyLibrary>,
    mut commands: Commands,
) {
    gui.sheet(&say!(gui, "edit-tab-level"), 380.0, &mut commands, |ui, commands| {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::hover());
        pictures::paint_thumbnail(ui.painter(), details.saved.level.start(), room);
        let field =
            |ui: &mut Ui, name: &str| fields::text(ui, name, &mut details.name, 1, f32::INFINITY);
        if fields::labelled(ui, "form-name", field).was_left {
            commands.trigger(LevelAction::Rename);
        }
        if details.is_over_the_library {
            let play = ("control-try-playing", "gamepad", LevelAction::Open(Mode::Play));
            let edit = ("control-edit", "pencil", LevelAction::Open(Mode::Design));
            widgets::action_row(ui, [play, edit], commands);
        }
        let duplicate = ("library-duplicate", "copy", LevelAction::Duplicate);
        widgets::action_row(
            ui,
            [duplicate, ("library-delete", "trash", LevelAction::Delete)],
            commands,
        );
        destinations(ui, &details.saved, &library, commands);
        ui.add_space(4.0);
        let done = Button::new(say!(ui, "library-done")).icon(Icon("check")).tone(Tone::Primary);
        if done.filling(ui).clicked(ui) {
            commands.trigger(LevelAction::Done);
        }
    });
}

fn destinations(ui: &mut Ui, saved: &SavedLevel, library: &Library, commands: &mut Commands) {
    for to in library.collections().into_iter().filter(|to| *to != saved.location.collection()) {
        let label = say!(ui, "library-move-to", place = ui.words().collection_name(library, &to));
        if Button::new(label).filling(ui).clicked(ui) {
            commands.trigger(LevelAction::MoveTo(to));
        }
    }
}
