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
mod switching;
mod workshop;

use bevy::prelude::*;

pub use workshop::Workshop;
#[cfg(test)]
pub use {
    pack::Shift,
    saving::{Save, Target},
};

use super::{
    menus,
    navigation::{DraftInEditor, Mode, OpenLevel, Origin, Purpose},
    phase::Phase,
    profile::MyLibrary,
    sim,
    stage::MainBoard,
    ui::controls::VIEW,
};
use crate::{
    design::Draft,
    rules::Shark,
    saves::{Location, SavedAs, SavedLevel},
};
use pack::ShowPack;
use switching::{EndDraft, Next};

pub fn plugin(app: &mut App) {
    use controls::{BRUSHES, CURSOR, FILING, RESHAPING, RESIZING, TOOLS};
    let keys = [&FILING, &BRUSHES, &TOOLS, &CURSOR, &RESHAPING, &RESIZING, &VIEW];
    menus::give_keys(app, Mode::Design, &keys);
    app.init_resource::<Workshop>()
        .add_plugins((answers::plugin, drawing::plugin, generator::plugin, pack::plugin))
        .add_plugins((saving::plugin, files::plugin, switching::plugin))
        .add_plugins((clipboard::plugin, recovery::plugin, reshaping::plugin, panels::plugin))
        .add_systems(PreUpdate, publish_draft.run_if(resource_changed::<Workshop>))
        .add_systems(OnEnter(Mode::Design), (spawn_board, take_up_purpose))
        .add_systems(Update, follow_library.before(Phase::Drive))
        .add_systems(Update, mirror_draft.in_set(Phase::Drive).run_if(in_state(Mode::Design)));
}

fn follow_library(mut workshop: ResMut<Workshop>, library: Res<MyLibrary>) {
    if workshop.is_behind(&library) {
        workshop.catch_up(&library);
    }
}

fn spawn_board(mut workshop: ResMut<Workshop>, mut commands: Commands) {
    commands.spawn((MainBoard, answers::Answers::default(), DespawnOnExit(Mode::Design)));
    workshop.set_changed();
}

fn take_up_purpose(
    open: Res<OpenLevel>,
    purpose: Res<Purpose>,
    workshop: Res<Workshop>,
    mut commands: Commands,
) {
    match purpose.clone() {
        Purpose::ShowOpened | Purpose::Edit => edit_open_level(&open, &workshop, &mut commands),
        Purpose::NewLevel => commands.trigger(EndDraft(Next::blank())),
        Purpose::Resume(abandoned) => commands.trigger(EndDraft(Next::Resume(abandoned))),
        Purpose::ShowPack(id) => commands.trigger(ShowPack(Some(id))),
        _ => {}
    }
}

/// A level of the library or a level file is edited in place. Anything else is a new level.
fn edit_open_level(open: &OpenLevel, workshop: &Workshop, commands: &mut Commands) {
    let level = open.level().clone();
    let draft = Draft::copy_of(&level);
    let saved_as = match open.origin().clone() {
        Origin::Library(location) => Some(SavedAs::Library(SavedLevel { location, level })),
        Origin::File(file) if file.level().is_some() => Some(SavedAs::File(file)),
        _ => None,
    };
    let is_in_hand = match &saved_as {
        Some(saved_as) => workshop.saved_as() == Some(saved_as),
        None => *workshop.draft() == draft,
    };
    if !is_in_hand {
        commands.trigger(EndDraft(Next::Draft(draft, saved_as)));
    } else if let Origin::Library(Location::InPack(id, _)) = open.origin() {
        commands.trigger(ShowPack(Some(id.clone())));
    }
}

fn publish_draft(workshop: Res<Workshop>, mut published: ResMut<DraftInEditor>) {
    *published = DraftInEditor {
        level: workshop.draft().level(),
        saved_as: workshop.saved_as().cloned(),
        is_unsaved: workshop.is_unsaved(),
    };
}

fn mirror_draft(
    workshop: Res<Workshop>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
) {
    if workshop.is_changed() {
        let draft = workshop.draft();
        let scene = sim::Scene {
            contents: draft.cells.board.clone(),
            shark: draft.shark(),
            rival: draft.cells.rival.map(|cell| Shark::new(cell, draft.start_size)),
            shepherd: draft.shepherd,
        };
        commands.entity(*board).queue(sim::restore(scene));
    }
}
