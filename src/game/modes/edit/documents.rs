//! Opening, saving and leaving the draft, with a question wherever something could be lost.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Workshop, drawing::Easel};
use crate::{
    design::Draft,
    game::{
        jobs::Scribe,
        modes::{
            dialog::{Dialog, FilePurpose, Question, Show},
            notice::Notice,
        },
    },
    storage::{
        level_file::LevelFile,
        shelf::{self, Files},
    },
    words::{printable, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(leave).add_observer(abandon).add_observer(save);
}

/// Something that ends the present draft.
#[derive(Clone, Debug, PartialEq)]
pub enum Sequel {
    Start(Draft, Option<LevelFile>),
    Quit,
}

/// Goes on to the sequel, after asking if the draft is unsaved.
#[derive(Event, Clone, Debug)]
pub struct Leave(pub Sequel);

/// Goes on to the sequel without asking.
#[derive(Event, Clone, Debug)]
pub struct Abandon(pub Sequel);

#[derive(Event, Clone, Debug)]
pub struct Save {
    pub to: Target,
    /// It follows only if the draft was really saved.
    pub then: Option<Sequel>,
}

#[derive(Clone, Debug)]
pub enum Target {
    /// The draft's own file, or one to be picked if it has none.
    Own,
    Ask,
    Picked(PathBuf),
    /// The person has been told what it costs.
    Confirmed(LevelFile),
}

fn leave(leave: On<Leave>, workshop: Res<Workshop>, mut commands: Commands) {
    let sequel = leave.0.clone();
    if workshop.is_unsaved() {
        commands.trigger(Show(Dialog::Ask(Question::Unsaved(sequel))));
    } else {
        commands.trigger(Abandon(sequel));
    }
}

fn abandon(
    abandon: On<Abandon>,
    mut workshop: ResMut<Workshop>,
    mut easel: ResMut<Easel>,
    mut commands: Commands,
) {
    (easel.stroke, easel.selection) = (None, None);
    match abandon.0.clone() {
        Sequel::Start(draft, file) => *workshop = Workshop::on(draft, file),
        Sequel::Quit => {
            *workshop = default();
            commands.run_system_cached(super::recovery::keep_draft);
            commands.write_message(AppExit::Success);
        }
    }
}

fn save(
    save: On<Save>,
    mut workshop: ResMut<Workshop>,
    scribe: Res<Scribe>,
    mut commands: Commands,
) {
    let Some(level) = workshop.draft().level() else {
        return commands.trigger(Notice::Problem(say!("edit-needs-shark-to-save")));
    };
    let then = save.then.clone();
    let file = match (&save.to, &workshop.file) {
        (Target::Own, Some(file)) | (Target::Confirmed(file), _) => file.clone(),
        (Target::Picked(path), _) => LevelFile::as_it_is(path),
        (Target::Own | Target::Ask, _) => {
            return commands.trigger(Show(Dialog::PickFile(FilePurpose::SaveLevel(then))));
        }
    };
    if let Some(hazard) = file.hazard().filter(|_| !matches!(save.to, Target::Confirmed(_))) {
        return commands.trigger(Show(Dialog::Ask(Question::Overwrite { hazard, file, then })));
    }
    let file = match file.save(&level) {
        Ok(file) => file,
        Err(trouble) => return commands.trigger(Notice::from(trouble)),
    };
    let path = file.path.clone();
    commands.trigger(Notice::Passing(say!(
        "edit-saved",
        file = printable(&path.display().to_string())
    )));
    scribe
        .send(move |home| home.update(shelf::FILE, |files: &mut Files| files.note_saved(&path)).1);
    (workshop.saved, workshop.file) = (workshop.draft().clone(), Some(file));
    then.into_iter().for_each(|sequel| commands.trigger(Abandon(sequel)));
}
