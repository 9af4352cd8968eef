//! Keeps the unsaved draft in the store, and offers one back after a crash.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    game::{
        navigation::{Mode, Visit},
        phase::Phase,
        profile::{SaveQueue, Spoken},
        ui::Question,
    },
    saves::{Abandoned, Change, Recovery},
    words::say,
};

pub fn plugin(app: &mut App) {
    let keep = keep_draft.in_set(Phase::Record).run_if(resource_changed::<Workshop>);
    app.add_observer(recover)
        .add_observer(discard)
        .add_systems(Startup, offer)
        .add_systems(PostUpdate, keep);
}

#[derive(Event, Clone, Debug)]
struct Recover(Abandoned);

#[derive(Event, Clone, Debug)]
struct Discard(Abandoned);

fn offer(mut queue: ResMut<SaveQueue>, words: Res<Spoken>, mut commands: Commands) {
    let Some(abandoned) = queue.load(Abandoned::find) else { return };
    let extent = abandoned.draft.cells.extent();
    let name = words.name_or_unnamed(&abandoned.draft.about.name);
    let text = say!(words, "ask-recover", name = name, rows = extent.rows, cols = extent.cols);
    let question = Question::new("ask-recover-title", text)
        .answer("answer-recover", Recover(abandoned.clone()))
        .answer("answer-discard", Discard(abandoned))
        .or("answer-later");
    commands.spawn(question);
}

fn recover(
    answer: On<Recover>,
    mut workshop: ResMut<Workshop>,
    mut queue: ResMut<SaveQueue>,
    mut commands: Commands,
) {
    let abandoned = answer.0.clone();
    *workshop = Workshop::on(abandoned.draft.clone(), abandoned.file.clone());
    workshop.saved = None;
    queue.send(Change::Recovered(abandoned));
    commands.trigger(Visit::to(Mode::Design));
}

fn discard(answer: On<Discard>, mut queue: ResMut<SaveQueue>) {
    queue.send(Change::Discarded(answer.0.clone()));
}

fn keep_draft(workshop: Res<Workshop>, mut queue: ResMut<SaveQueue>) {
    let unsaved =
        workshop.is_unsaved().then(|| Recovery::new(workshop.draft(), workshop.file.clone()));
    queue.send(Change::Draft(unsaved));
}
