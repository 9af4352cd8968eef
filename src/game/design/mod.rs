//! Design: the draft, and the board that mirrors it.

mod answers;
mod clipboard;
mod controls;
mod documents;
mod drawing;
mod generator;
mod panels;
mod recovery;
mod reshaping;

use bevy::prelude::*;

#[cfg(test)]
pub use documents::{Save, Target};

use super::{
    menus,
    navigation::{Leaving, Mode, OpenLevel, Origin, Purpose},
    notices::Notice,
    phase::Phase,
    profile::Spoken,
    sim,
    stage::MainBoard,
    ui::controls::VIEW,
};
use crate::{
    design::{Draft, History},
    rules::Shark,
    saves::Document,
    words::say,
};
use documents::{EndDraft, Next};
use reshaping::Reshape;

pub fn plugin(app: &mut App) {
    use controls::{BRUSHES, CURSOR, FILING, RESHAPING, RESIZING, TOOLS};
    let keys = [&FILING, &BRUSHES, &TOOLS, &CURSOR, &RESHAPING, &RESIZING, &VIEW];
    menus::give_keys(app, Mode::Design, &keys);
    app.insert_resource(Workshop::on(Draft::default(), None))
        .add_plugins((answers::plugin, documents::plugin, drawing::plugin, generator::plugin))
        .add_plugins((clipboard::plugin, recovery::plugin, reshaping::plugin, panels::plugin))
        .add_observer(hand_over_draft.run_if(in_state(Mode::Design)))
        .add_systems(OnEnter(Mode::Design), (spawn_board, take_up_open_level))
        .add_systems(Update, mirror_draft.in_set(Phase::Drive).run_if(in_state(Mode::Design)));
}

/// The level being designed. It outlives the mode, so that a test run loses nothing.
#[derive(Resource, Debug)]
pub struct Workshop {
    history: History<Draft>,
    file: Option<Document>,
    /// The draft as it was opened or last saved. A recovered one has none.
    saved: Option<Draft>,
}

impl Workshop {
    fn on(draft: Draft, file: Option<Document>) -> Self {
        Self { history: History::new(draft.clone()), file, saved: Some(draft) }
    }

    pub fn draft(&self) -> &Draft {
        self.history.present()
    }

    #[cfg(test)]
    pub fn saved(&self) -> Option<&Draft> {
        self.saved.as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        Some(self.draft()) != self.saved.as_ref()
    }
}

fn spawn_board(mut workshop: ResMut<Workshop>, mut commands: Commands) {
    commands.spawn((MainBoard, answers::Answers::default(), DespawnOnExit(Mode::Design)));
    workshop.set_changed();
}

fn take_up_open_level(
    open: Res<OpenLevel>,
    purpose: Res<Purpose>,
    workshop: Res<Workshop>,
    mut commands: Commands,
) {
    let draft = Draft::copy_of(open.level());
    // A level file is edited in place, and anything else as a copy.
    let file = match open.origin() {
        Origin::File(file) if file.holds_a_level() => Some(file.clone()),
        _ => None,
    };
    let is_in_hand = *workshop.draft() == draft && workshop.file == file;
    match *purpose {
        // A paste is an edit like any other, and can be undone.
        Purpose::ShowPasted => commands.trigger(Reshape::Replace(draft)),
        Purpose::ShowOpened | Purpose::Edit if !is_in_hand => {
            commands.trigger(EndDraft(Next::Draft(draft, file)))
        }
        _ => {}
    }
}

fn hand_over_draft(mut leaving: On<Leaving>, workshop: Res<Workshop>, words: Res<Spoken>) {
    leaving.draft = workshop.draft().level();
    leaving.saved_as = workshop.file.clone().filter(|_| !workshop.is_unsaved());
    // An untouched draft is nothing to try out, and no reason to hold anyone back.
    if leaving.draft.is_none() && workshop.is_unsaved() {
        leaving.unready = Some(Notice::Passing(say!(words, "edit-needs-shark")));
    }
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
