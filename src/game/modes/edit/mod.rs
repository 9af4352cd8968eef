//! Design: the draft, and the board that mirrors it.

pub mod answers;
pub mod documents;
pub mod drawing;
pub mod generator;
pub mod recovery;
pub mod reshaping;

use bevy::prelude::*;

use super::{MainBoard, Mode};
use crate::{
    design::{Draft, History},
    game::{Phase, sim, stage::Stage},
    storage::level_file::LevelFile,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Workshop>()
        .add_plugins((
            answers::plugin,
            documents::plugin,
            drawing::plugin,
            generator::plugin,
            recovery::plugin,
            reshaping::plugin,
        ))
        .add_systems(OnEnter(Mode::Design), spawn_board)
        .add_systems(Update, mirror_draft.in_set(Phase::Drive).run_if(in_state(Mode::Design)));
}

/// The level being designed. It outlives the mode, so that a test run loses nothing.
#[derive(Resource, Debug, Default)]
pub struct Workshop {
    pub history: History<Draft>,
    pub file: Option<LevelFile>,
    /// The draft as it was opened or last saved.
    saved: Draft,
}

impl Workshop {
    fn on(draft: Draft, file: Option<LevelFile>) -> Self {
        Self { history: History::new(draft.clone()), file, saved: draft }
    }

    pub fn draft(&self) -> &Draft {
        self.history.present()
    }

    pub fn is_unsaved(&self) -> bool {
        *self.draft() != self.saved
    }

    /// Makes the change one step of undo.
    fn step(&mut self, change: impl FnOnce(&mut Draft)) {
        self.history.settle();
        change(self.history.change());
        self.history.settle();
    }
}

fn spawn_board(mut workshop: ResMut<Workshop>, mut commands: Commands) {
    commands.spawn((MainBoard, Stage::default(), DespawnOnExit(Mode::Design)));
    workshop.set_changed();
}

fn mirror_draft(
    workshop: Res<Workshop>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
) {
    if workshop.is_changed() {
        let draft = workshop.draft();
        commands.entity(*board).queue(sim::restore(draft.cells.board.clone(), draft.shark()));
    }
}
