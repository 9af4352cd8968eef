//! Saving and ending the draft, with a question wherever something could be lost.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Workshop, drawing::Easel};
use crate::{
    design::Draft,
    game::{
        machine::Machine,
        navigation::{Exiting, Loss, Quit, Quitting},
        notices::Notice,
        profile::{SaveQueue, Spoken},
        ui::{FilePicker, Question},
    },
    platform::Documents,
    saves::{Change, Document, Hazard},
    words::{Words, printable_path, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(end_draft)
        .add_observer(object_to_quitting)
        .add_observer(drop_draft)
        .add_observer(forget_draft)
        .add_observer(save);
}

/// What comes when the present draft has ended.
#[derive(Clone, Debug)]
pub enum Next {
    Draft(Draft, Option<Document>),
    Quit(Quit),
}

/// It asks first if the draft is unsaved.
#[derive(Event, Clone, Debug)]
pub struct EndDraft(pub Next);

/// It does not ask.
#[derive(Event, Clone, Debug)]
struct DropDraft(Next);

#[derive(Event, Clone, Debug)]
pub struct Save {
    pub to: Target,
    /// It follows only if the draft was really saved.
    pub then: Option<Next>,
}

#[derive(Clone, Debug)]
pub enum Target {
    /// The draft's own file, or one to be picked if it has none.
    Own,
    Ask,
    Picked(PathBuf),
    /// The person has agreed to lose what the file holds in this state, and in no later one.
    Confirmed(Document),
}

fn ask_to_save(next: Next, words: Words) -> Question {
    Question::new("ask-unsaved-title", say!(words, "ask-unsaved"))
        .answer("answer-save", Save { to: Target::Own, then: Some(next.clone()) })
        .answer("answer-discard", DropDraft(next))
        .or("answer-keep-working")
}

fn end_draft(
    end: On<EndDraft>,
    workshop: Res<Workshop>,
    words: Res<Spoken>,
    mut commands: Commands,
) {
    let next = end.0.clone();
    if workshop.is_unsaved() {
        commands.spawn(ask_to_save(next, **words));
    } else {
        commands.trigger(DropDraft(next));
    }
}

fn object_to_quitting(mut quitting: On<Quitting>, workshop: Res<Workshop>, words: Res<Spoken>) {
    if workshop.is_unsaved() {
        quitting.object(Loss::Draft, |anyway| ask_to_save(Next::Quit(anyway), **words));
    }
}

/// Only now, since a later question might have kept the window open.
fn forget_draft(_: On<Exiting>, mut workshop: ResMut<Workshop>) {
    *workshop = Workshop::on(Draft::default(), None);
}

fn drop_draft(
    action: On<DropDraft>,
    mut workshop: ResMut<Workshop>,
    mut easel: ResMut<Easel>,
    mut commands: Commands,
) {
    easel.stroke = None;
    easel.selection = None;
    match action.0.clone() {
        Next::Draft(draft, file) => *workshop = Workshop::on(draft, file),
        Next::Quit(quit) => commands.trigger(quit),
    }
}

fn save(
    save: On<Save>,
    mut workshop: ResMut<Workshop>,
    machine: Res<Machine>,
    mut queue: ResMut<SaveQueue>,
    words: Res<Spoken>,
    mut commands: Commands,
) {
    let Save { to, then } = save.event().clone();
    let documents = &*machine.documents;
    let Some(level) = workshop.draft().level() else {
        commands.trigger(Notice::Problem(say!(words, "edit-needs-shark-to-save")));
        return;
    };
    let known = match (&to, &workshop.file) {
        (Target::Own, Some(file)) | (Target::Confirmed(file), _) => file.clone(),
        (Target::Picked(path), _) => documents.as_it_is(path),
        (Target::Own | Target::Ask, _) => {
            commands.spawn(picker(&workshop, documents, then));
            return;
        }
    };
    let now = documents.as_it_is(&known.path);
    let is_agreed = matches!(to, Target::Confirmed(_)) && known == now;
    if !is_agreed && let Some(hazard) = known.hazard(&now) {
        commands.spawn(ask_to_overwrite(hazard, now, then, **words));
        return;
    }
    let text = level.to_ron();
    if let Err(trouble) = documents.write(&now.path, text.as_bytes()) {
        commands.trigger(Notice::Trouble(trouble));
        return;
    }
    commands.trigger(Notice::Passing(say!(words, "edit-saved", file = printable_path(&now.path))));
    queue.send(Change::Saved(now.path.clone()));
    workshop.saved = Some(workshop.draft().clone());
    workshop.file = Some(Document::new(now.path, Some(text)));
    match then {
        // That draft was read from the file before this save, and is out of date.
        Some(Next::Draft(_, Some(file))) if file.path == known.path => {}
        Some(next) => commands.trigger(DropDraft(next)),
        None => {}
    }
}

fn picker(workshop: &Workshop, documents: &dyn Documents, then: Option<Next>) -> FilePicker {
    let own_folder = workshop.file.as_ref().and_then(|file| file.path.parent());
    let save = move |path| Save { to: Target::Picked(path), then: then.clone() };
    FilePicker::new("files-save-level", save)
        .saving(&workshop.draft().about.name, "ron")
        .starting_in(own_folder.map_or_else(|| documents.levels_folder(), Path::to_owned))
}

fn ask_to_overwrite(hazard: Hazard, file: Document, then: Option<Next>, words: Words) -> Question {
    let cost = match hazard {
        Hazard::ChangedOnDisk => "ask-changed",
        Hazard::LosesComments => "ask-comments",
    };
    Question::new("ask-overwrite-title", say!(words, cost, file = printable_path(&file.path)))
        .answer("answer-save-elsewhere", Save { to: Target::Ask, then: then.clone() })
        .answer("answer-overwrite", Save { to: Target::Confirmed(file), then })
        .or("answer-cancel")
}
