//! Stepping through a run, and on from its end to the next level of a pack, as through slides.

use bevy::prelude::*;

use super::{DraftInEditor, Mode, Open, OpenLevel, Origin};
use crate::{
    art::Front,
    game::{
        presentation::{
            MainBoard, PlaybackCommand, Present, Slide, Step, StepSize, Stepping, Wave,
        },
        profile::MyLibrary,
        sim::Timeline,
    },
    storage::{Location, SavedAs},
};

pub fn plugin(app: &mut App) {
    app.add_observer(step)
        .add_observer(present_a_draft_in_its_pack)
        .add_systems(Update, find_slide);
}

fn find_slide(
    (mode, open, library): (Res<State<Mode>>, Res<OpenLevel>, Res<MyLibrary>),
    mut stepping: ResMut<Stepping>,
) {
    stepping.slide = match (**mode, &open.origin) {
        (Mode::Watch, Origin::Library(Location::InPack(id, place))) => {
            library.pack(id).map(|pack| Slide { place: *place, count: pack.levels.len() })
        }
        _ => None,
    };
}

/// A level that has come from Design is a draft, which has no next level.
fn present_a_draft_in_its_pack(
    present: On<Present>,
    draft: Res<DraftInEditor>,
    mut open: ResMut<OpenLevel>,
) {
    if present.0
        && open.origin == Origin::Draft
        && let Some(SavedAs::Library(saved)) = &draft.saved_as
        && saved.level == open.level
    {
        open.origin = Origin::Library(saved.location.clone());
    }
}

fn step(
    step: On<Step>,
    board: Single<(&Timeline, &Wave), With<MainBoard>>,
    stepping: Res<Stepping>,
    mut commands: Commands,
) {
    let (timeline, wave) = *board;
    let is_at_start = timeline.now() == 0 && wave.front.map_or(0, Front::place) == 0;
    let is_at_end = timeline.now() == timeline.run().seconds() && !wave.spreading;
    match (*step, stepping.size(timeline), stepping.slide) {
        (Step::Back, StepSize::Of(unit), _) if !is_at_start => {
            commands.trigger(PlaybackCommand::Back(unit))
        }
        (Step::Forward, StepSize::Of(unit), _) if !is_at_end => {
            commands.trigger(PlaybackCommand::Forward(unit))
        }
        (Step::Back, _, Some(slide)) if slide.place > 0 => commands.trigger(Open::Previous),
        (Step::Forward, _, Some(slide)) if slide.place + 1 < slide.count => {
            commands.trigger(Open::Next)
        }
        _ => {}
    }
}
