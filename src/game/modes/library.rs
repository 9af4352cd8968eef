//! The level that is open, and the ways to open another.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Mode,
    dialog::{Dialog, Show},
    notice::{Dismiss, Notice},
    play::records::Records,
};
use crate::{
    Level, ReadError,
    launch::{Opened, Origin},
    level::{
        Found,
        catalogue::{self, Builtin},
    },
    storage::Input,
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
        Open::Next => current.next_in(catalogue::all()),
        Open::Previous => current.next_in(catalogue::all().rev()),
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
    let Found { level, posted_answer } = boards.pop()?;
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
    mut next: ResMut<NextState<Mode>>,
    mut commands: Commands,
) {
    *current = switch.0.clone();
    commands.trigger(Dismiss::BadInput);
    commands.trigger(Show(Dialog::None));
    let mut campaign = catalogue::CHAPTERS
        .iter()
        .filter(|chapter| chapter.campaign)
        .flat_map(|chapter| chapter.levels);
    let is_puzzle = campaign.any(|builtin| current.origin == Origin::Builtin(builtin));
    next.set(match *mode.get() {
        Mode::Home if is_puzzle => Mode::Play,
        Mode::Home => Mode::Watch,
        same => same,
    });
}
