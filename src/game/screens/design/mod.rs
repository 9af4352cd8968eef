//! Design: the draft, and the board that mirrors it.

mod answers;
mod clipboard;
mod controls;
mod drawing;
mod files;
mod generator;
mod pack;
mod panels;
mod recovery;
mod reshaping;
mod saving;
mod state;
mod switching;

use bevy::prelude::*;

#[cfg(test)]
pub use pack::Shift;
#[cfg(test)]
pub use saving::{Save, Target};
pub use state::EditorState;

use crate::{
    editor::Draft,
    game::{
        menus,
        navigation::{DraftInEditor, Mode, OpenLevel, Origin, VisitPurpose},
        phase::Phase,
        presentation::MainBoard,
        profile::MyLibrary,
        sim,
        ui::controls::VIEW,
    },
    rules::Shark,
    storage::{Location, SavedAs, SavedLevel},
};
use pack::ShowPack;
use switching::{EndDraft, Next};

pub fn plugin(app: &mut App) {
    use controls::{BRUSHES, CURSOR, FILING, RESHAPING, RESIZING, TOOLS};
    let keys = [&FILING, &BRUSHES, &TOOLS, &CURSOR, &RESHAPING, &RESIZING, &VIEW];
    menus::give_keys(app, Mode::Design, &keys);
    app.init_resource::<EditorState>()
        .add_plugins((answers::plugin, drawing::plugin, generator::plugin, pack::plugin))
        .add_plugins((saving::plugin, files::plugin, switching::plugin))
        .add_plugins((clipboard::plugin, recovery::plugin, reshaping::plugin, panels::plugin))
        .add_systems(PreUpdate, publish_draft.run_if(resource_changed::<EditorState>))
        .add_systems(OnEnter(Mode::Design), (spawn_board, take_up_purpose))
        .add_systems(Update, follow_library.before(Phase::Drive))
        .add_systems(Update, mirror_draft.in_set(Phase::Drive).run_if(in_state(Mode::Design)));
}

fn follow_library(mut editor: ResMut<EditorState>, library: Res<MyLibrary>) {
    if editor.is_behind(&library) {
        editor.catch_up(&library);
    }
}

fn spawn_board(mut editor: ResMut<EditorState>, mut commands: Commands) {
    commands.spawn((MainBoard, answers::Answers::default(), DespawnOnExit(Mode::Design)));
    editor.set_changed();
}

fn take_up_purpose(
    open: Res<OpenLevel>,
    purpose: Res<VisitPurpose>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    match purpose.clone() {
        VisitPurpose::ShowOpened | VisitPurpose::Edit => {
            edit_open_level(&open, &editor, &mut commands)
        }
        VisitPurpose::NewLevel => commands.trigger(EndDraft(Next::blank())),
        VisitPurpose::Resume(orphan) => commands.trigger(EndDraft(Next::Resume(orphan))),
        VisitPurpose::ShowPack(id) => commands.trigger(ShowPack(Some(id))),
        _ => {}
    }
}

/// A level of the library or a level file is edited in place. Anything else is a new level.
fn edit_open_level(open: &OpenLevel, editor: &EditorState, commands: &mut Commands) {
    let level = open.level().clone();
    let draft = Draft::copy_of(&level);
    let saved_as = match open.origin().clone() {
        Origin::Library(location) => Some(SavedAs::Library(SavedLevel { location, level })),
        Origin::File(file) if file.level().is_some() => Some(SavedAs::File(file)),
        _ => None,
    };
    let is_in_hand = match &saved_as {
        Some(saved_as) => editor.saved_as() == Some(saved_as),
        None => *editor.draft() == draft,
    };
    if !is_in_hand {
        commands.trigger(EndDraft(Next::Draft(draft, saved_as)));
    } else if let Origin::Library(Location::InPack(id, _)) = open.origin() {
        commands.trigger(ShowPack(Some(id.clone())));
    }
}

fn publish_draft(editor: Res<EditorState>, mut published: ResMut<DraftInEditor>) {
    *published = DraftInEditor {
        level: editor.draft().level(),
        saved_as: editor.saved_as().cloned(),
        is_unsaved: editor.is_unsaved(),
    };
}

fn mirror_draft(
    editor: Res<EditorState>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
) {
    if editor.is_changed() {
        let draft = editor.draft();
        let scene = sim::BoardContents {
            contents: draft.cells.board.clone(),
            shark: draft.shark(),
            rival: draft.cells.rival.map(|cell| Shark::new(cell, draft.start_size)),
            shepherd: draft.shepherd,
        };
        commands.entity(*board).queue(sim::restore(scene));
    }
}
