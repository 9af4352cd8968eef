//! The ways to open another level.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Mode, Navigation, OpenLevel, Origin, Purpose, Visit, endless::Deal, mode, queue};
use crate::{
    game::{
        dialog::Dialog,
        machine::Machine,
        notices::Notice,
        profile::{Records, SaveQueue, Spoken},
        ui::Question,
    },
    launch::Opened,
    level::{
        Input, Level, PostedLevel, ReadError,
        catalogue::{self, Builtin},
    },
    saves::Change,
    tutor::{SourceLanguage, Variant},
    words::{printable_path, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(queue::<Start>).add_observer(queue::<Open>);
}

/// What the command line asked for.
#[derive(Event, Clone, Debug)]
pub struct Start {
    pub mode: Mode,
    pub opened: Option<Opened>,
    pub mistake: Option<Variant>,
}

#[derive(Event, Clone, Debug)]
pub enum Open {
    Builtin(&'static Builtin),
    Next,
    Previous,
    /// A level, or else a solution.
    File(PathBuf),
    Solution(PathBuf),
    Pasted(String),
    /// One of the boards of a [`BoardChoice`].
    Chosen(PostedLevel),
}

/// The several boards of one input.
#[derive(Component, Debug)]
#[require(Dialog)]
pub struct BoardChoice(pub Vec<PostedLevel>);

impl Navigation for Start {
    fn carry_out(self, world: &mut World) {
        let mut visit = Visit::to(self.mode);
        if self.mode == Mode::Play && self.opened.is_none() {
            visit = resumed(world.resource());
        }
        if let Some(variant) = self.mistake {
            visit = visit.in_order_to(Purpose::Compare(variant));
        }
        visit.carry_out(world);
        if let Some(opened) = self.opened {
            take_in(world, Ok(opened), Purpose::ShowOpened);
        }
    }
}

impl Navigation for Open {
    fn carry_out(self, world: &mut World) {
        let origin = world.resource::<OpenLevel>().origin.clone();
        match self {
            Self::Builtin(builtin) => show_builtin(world, builtin),
            Self::Next if let Origin::Endless(difficulty) = origin => {
                world.trigger(Deal(difficulty))
            }
            Self::Next => show_builtin(world, following(&origin, catalogue::all())),
            Self::Previous => show_builtin(world, following(&origin, catalogue::all().rev())),
            Self::File(path) if SourceLanguage::of(&path).is_none() => open_file(world, &path),
            Self::File(path) | Self::Solution(path) => ask_before_running(world, path),
            Self::Pasted(text) => {
                let input = Input::text(say!(world.resource::<Spoken>(), "origin-clipboard"), text);
                take_in(world, Opened::read(&input, Origin::Nowhere), Purpose::ShowPasted);
            }
            Self::Chosen(posted) => {
                show_posted(world, posted, Origin::Nowhere, Purpose::ShowOpened)
            }
        }
    }
}

/// Play where it stopped, or else on the level after the one that was won, or else on the first.
pub fn resumed(records: &Records) -> Visit {
    let on_builtin = |builtin: &'static Builtin| {
        Visit::to(Mode::Play).on(builtin.level(), Origin::Builtin(builtin))
    };
    let Some((played, level)) = records.last_played().and_then(|last| Some((last, last.level()?)))
    else {
        return on_builtin(following(&Origin::Nowhere, catalogue::all()));
    };
    let is_won = played.best.is_some() && played.unfinished.is_none();
    let mut from_there =
        catalogue::all().skip_while(|builtin| builtin.level().start() != level.start());
    match from_there.next() {
        Some(won) if is_won => on_builtin(from_there.next().unwrap_or(won)),
        Some(builtin) => on_builtin(builtin),
        None => Visit::to(Mode::Play).on(level, Origin::Nowhere),
    }
}

/// The built-in level after that one in `order`, going round at the end.
fn following(
    origin: &Origin,
    order: impl Iterator<Item = &'static Builtin> + Clone,
) -> &'static Builtin {
    let from_here = order.clone().skip_while(|&builtin| *origin != Origin::Builtin(builtin));
    from_here.skip(1).chain(order).next().unwrap_or_else(catalogue::default_level)
}

pub fn open_file(world: &mut World, path: &Path) {
    let documents = &world.resource::<Machine>().documents;
    let read = |input: Input| Opened::read(&input, Origin::File(documents.remember(path, &input)));
    let opened = documents.read(path).and_then(read);
    take_in(world, opened, Purpose::ShowOpened);
}

fn ask_before_running(world: &mut World, source: PathBuf) {
    let text = say!(world.resource::<Spoken>(), "ask-run", file = printable_path(&source));
    let check = Visit::to(Mode::Learn).in_order_to(Purpose::Check(source));
    world.spawn(
        Question::new("ask-run-title", text).answer("answer-run", check).or("answer-cancel"),
    );
}

/// A single board is opened. Anything else is put to the person, and the open level stays.
fn take_in(world: &mut World, read: Result<Opened, ReadError>, purpose: Purpose) {
    match read.map(|opened| (opened.contents.into_levels(), opened.origin)) {
        Err(error) => world.trigger(Notice::BadInput(error)),
        Ok((mut boards, origin)) if boards.len() == 1 => {
            show_posted(world, boards.remove(0), origin, purpose)
        }
        Ok((boards, _)) => {
            world.spawn(BoardChoice(boards));
        }
    }
}

fn show_posted(world: &mut World, posted: PostedLevel, origin: Origin, purpose: Purpose) {
    let PostedLevel { level, posted_answer } = posted;
    let words = world.resource::<Spoken>();
    let doubt = posted_answer.and_then(|answer| words.doubt(answer, level.solve().seconds));
    show(world, level, origin, purpose);
    if let Some(doubt) = doubt {
        world.trigger(Notice::Problem(doubt));
    }
}

fn show_builtin(world: &mut World, builtin: &'static Builtin) {
    show(world, builtin.level(), Origin::Builtin(builtin), Purpose::ShowOpened);
}

/// In the present mode, or from Home in the one that suits the level.
fn show(world: &mut World, level: Level, origin: Origin, purpose: Purpose) {
    if let Origin::File(document) = &origin {
        world.resource_mut::<SaveQueue>().send(Change::Opened(document.path.clone()));
    }
    let is_puzzle = catalogue::campaign().any(|builtin| origin == Origin::Builtin(builtin));
    let mode = match mode(world) {
        Mode::Home if is_puzzle => Mode::Play,
        Mode::Home => Mode::Watch,
        present => present,
    };
    Visit::to(mode).on(level, origin).in_order_to(purpose).carry_out(world);
}
