//! Keeps the unsaved draft in the store, and offers one back after a crash.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    game::{
        navigation::{Mode, Purpose, Visit},
        phase::Phase,
        profile::{Restored, SaveQueue, Spoken},
        ui::Question,
    },
    platform,
    saves::{Abandoned, Change, Recovery},
    words::say,
};

pub fn plugin(app: &mut App) {
    let keep = keep_draft.in_set(Phase::Record).run_if(resource_changed::<Workshop>);
    app.add_observer(recover)
        .add_observer(discard)
        .add_observer(offer_restored)
        .add_systems(Startup, take_back.run_if(|| platform::IS_BROWSER))
        .add_systems(Startup, offer.run_if(|| !platform::IS_BROWSER))
        .add_systems(OnEnter(Mode::Design), offer.run_if(has_room_in_a_browser))
        .add_systems(PostUpdate, keep);
}

#[derive(Event, Clone, Debug)]
struct Recover(Abandoned);

#[derive(Event, Clone, Debug)]
struct Discard(Abandoned);

/// Closing the tab is the usual way to leave a page, so its draft is simply there again.
fn take_back(mut workshop: ResMut<Workshop>, mut queue: ResMut<SaveQueue>) {
    if let Some(abandoned) = queue.load(Abandoned::find) {
        take_over(abandoned, &mut workshop, &mut queue);
    }
}

/// Several closed tabs may each have left one, and a tab takes back only the first.
fn has_room_in_a_browser(workshop: Res<Workshop>, purpose: Res<Purpose>) -> bool {
    platform::IS_BROWSER && !workshop.is_unsaved() && matches!(*purpose, Purpose::None)
}

/// Beside an unsaved draft it waits for the next start.
fn offer_restored(_: On<Restored>, workshop: Res<Workshop>, mut commands: Commands) {
    if !workshop.is_unsaved() {
        commands.run_system_cached(offer);
    }
}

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
    take_over(answer.0.clone(), &mut workshop, &mut queue);
    commands.trigger(Visit::to(Mode::Design));
}

fn take_over(abandoned: Abandoned, workshop: &mut Workshop, queue: &mut SaveQueue) {
    *workshop = Workshop::on(abandoned.draft.clone(), abandoned.file.clone());
    workshop.saved = None;
    queue.send(Change::Recovered(abandoned));
}

fn discard(answer: On<Discard>, mut queue: ResMut<SaveQueue>) {
    queue.send(Change::Discarded(answer.0.clone()));
}

fn keep_draft(workshop: Res<Workshop>, mut queue: ResMut<SaveQueue>) {
    let unsaved =
        workshop.is_unsaved().then(|| Recovery::new(workshop.draft(), workshop.file.clone()));
    queue.send(Change::Draft(unsaved));
}
