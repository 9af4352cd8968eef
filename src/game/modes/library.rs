//! The level that is open, and the ways to open another.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Mode,
    dialog::{Dialog, Question, Show},
    edit::{
        documents::{Leave, Sequel},
        reshaping::Reshape,
    },
    learn::TurnTo,
    notice::{Dismiss, Notice},
    play::{endless::Deal, records::Records},
};
use crate::{
    Level, ReadError,
    design::Draft,
    game::jobs::Scribe,
    launch::{Opened, Origin},
    level::{
        PostedLevel,
        catalogue::{self, Builtin},
    },
    storage::{
        Input,
        level_file::LevelFile,
        shelf::{self, Files},
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Current::builtin(catalogue::default_level()))
        .add_observer(open)
        .add_observer(switch);
}

#[derive(Resource, Clone, Debug)]
pub struct Current {
    pub level: Level,
    pub origin: Origin,
}

impl Current {
    pub fn builtin(builtin: &'static Builtin) -> Self {
        Self { level: builtin.level(), origin: Origin::Builtin(builtin) }
    }

    /// A level file is edited in place, and anything else as a copy.
    pub fn as_draft(&self) -> Sequel {
        let file = match &self.origin {
            Origin::File(path) => Some(LevelFile::as_it_is(path)).filter(LevelFile::holds_a_level),
            _ => None,
        };
        Sequel::Start(Draft::from(&self.level), file)
    }

    fn resumed(records: &Records) -> Self {
        let mut builtins = catalogue::all().map(Self::builtin);
        let last = records.boards().first();
        let Some((played, level)) = last.and_then(|played| Some((played, played.level()?))) else {
            return builtins.next().unwrap_or_else(|| Self::builtin(catalogue::default_level()));
        };
        let is_won = played.best.is_some() && played.unfinished.is_none();
        match builtins.find(|builtin| builtin.level.start() == level.start()) {
            Some(builtin) if is_won => builtins.next().unwrap_or(builtin),
            Some(builtin) => builtin,
            None => Self { level, origin: Origin::Nowhere },
        }
    }

    /// The built-in level after this one in `order`, going round at the end.
    fn next_in(&self, order: impl Iterator<Item = &'static Builtin> + Clone) -> Option<Self> {
        let from_here =
            order.clone().skip_while(|&builtin| self.origin != Origin::Builtin(builtin));
        from_here.skip(1).chain(order).next().map(Self::builtin)
    }
}

#[derive(Event, Clone, Debug)]
pub enum Open {
    Builtin(&'static Builtin),
    /// Where play stopped, or else the campaign's first level.
    Resume,
    Next,
    Previous,
    File(PathBuf),
    Pasted(String),
    Read(Opened),
}

/// Makes that the open level, and starts the mode afresh on it.
#[derive(Event, Clone, Debug)]
pub struct Switch(pub Current);

fn open(open: On<Open>, current: Res<Current>, records: Res<Records>, mut commands: Commands) {
    let commands = &mut commands;
    let opened = match open.event() {
        Open::Builtin(builtin) => Some(Current::builtin(builtin)),
        Open::Resume => {
            commands.insert_resource(Current::resumed(&records));
            None
        }
        Open::Next if let Origin::Endless(difficulty) = current.origin => {
            return commands.trigger(Deal(difficulty));
        }
        Open::Next => current.next_in(catalogue::all()),
        Open::Previous => current.next_in(catalogue::all().rev()),
        Open::File(path) if crate::tutor::SourceLanguage::of(path).is_some() => {
            return commands.trigger(Show(Dialog::Ask(Question::Run(path.clone()))));
        }
        Open::File(path) => {
            let read = |input| Opened::read(&input, Origin::File(path.clone()));
            first_board(Input::file(path).and_then(read), commands)
        }
        Open::Pasted(text) => {
            let input = Input::text(say!("origin-clipboard"), text.clone());
            first_board(Opened::read(&input, Origin::Nowhere), commands)
        }
        Open::Read(opened) => first_board(Ok(opened.clone()), commands),
    };
    if let Some(opened) = opened {
        commands.trigger(Switch(opened));
    }
}

/// The board to open now, if there is just one. Anything else is put to the person.
fn first_board(read: Result<Opened, ReadError>, commands: &mut Commands) -> Option<Current> {
    let Opened { mut boards, origin } =
        read.map_err(|error| commands.trigger(Notice::from(error))).ok()?;
    if boards.len() > 1 {
        commands.trigger(Show(Dialog::Boards(boards)));
        return None;
    }
    let PostedLevel { level, posted_answer } = boards.pop()?;
    if let Some(doubt) =
        posted_answer.and_then(|posted| crate::words::doubt(posted, level.solve().seconds))
    {
        commands.trigger(Notice::Problem(doubt));
    }
    Some(Current { level, origin })
}

fn switch(
    switch: On<Switch>,
    mut current: ResMut<Current>,
    mode: Res<State<Mode>>,
    scribe: Res<Scribe>,
    mut commands: Commands,
) {
    *current = switch.0.clone();
    commands.trigger(Dismiss::BadInput);
    commands.trigger(Show(Dialog::None));
    if let Origin::File(path) = current.origin.clone() {
        scribe.send(move |home| {
            home.update(shelf::FILE, |files: &mut Files| files.note_opened(&path)).1
        });
    }
    let is_puzzle = catalogue::campaign().any(|builtin| current.origin == Origin::Builtin(builtin));
    match (*mode.get(), &current.origin) {
        (_, Origin::Endless(_)) => commands.set_state(Mode::Play),
        // A paste is an edit like any other, and can be undone.
        (Mode::Design, Origin::Nowhere) => {
            commands.trigger(Reshape::Replace(Draft::from(&current.level)))
        }
        (Mode::Design, _) => commands.trigger(Leave(current.as_draft())),
        (Mode::Learn, _) => commands.trigger(TurnTo::OpenLevel),
        (Mode::Play, _) => commands.set_state(Mode::Play),
        (Mode::Home, _) if is_puzzle => commands.set_state(Mode::Play),
        _ => commands.set_state(Mode::Watch),
    }
}
