//! The ways to open another level, and the mode that each leads to.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    Code, Mode, Navigation, OpenLevel, Origin, Purpose, Visit, address, ask,
    endless::Deal,
    entry_in_hand, mode, queue,
    receiving::{Keeping, Receive},
    restoring::Restore,
    shelves::{self, Entry, Way},
    solutions::offer_to_check,
};
use crate::{
    game::{
        dialog::Dialog,
        machine::Machine,
        notices::Notice,
        profile::{SaveQueue, Spoken},
    },
    launch::Opened,
    level::{Contents, Input, Item, PostedLevel, ReadError, Shared, catalogue},
    saves::{Backup, Change, Location},
    tutor::{SourceFile, WrongShark},
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_observer(queue::<Start>).add_observer(queue::<Open>);
}

/// What the command line asked for.
#[derive(Event, Clone, Debug)]
pub struct Start {
    pub mode: Mode,
    pub opened: Option<Opened>,
    pub compared: Option<WrongShark>,
}

#[derive(Event, Clone, Debug)]
pub enum Open {
    Listed(Entry),
    Next,
    Previous,
    /// A level, a pack, a backup or a solution.
    File(PathBuf),
    Solution(Code),
    Pasted(String),
    /// What follows the `#` of a link.
    Link(String),
    /// One of the boards of a [`BoardChoice`].
    Chosen(PostedLevel),
}

/// The several boards of one input.
#[derive(Component, Debug)]
#[require(Dialog)]
pub struct BoardChoice(pub Vec<PostedLevel>);

/// How an input came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Named along with the present mode.
    InPlace,
    /// Read again, since its file has changed.
    Reloaded,
    Picked,
    Pasted,
    Linked,
}

/// What an input is for, as far as its form tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Such as the exercise's board text.
    ToWatch,
    ToPlay,
    /// A level as a code.
    Shared,
    /// A pack, or a route to beat, which only Play has a use for.
    OnlyToPlay,
}

/// Design and Learn take any level as their matter. Otherwise what someone has sent opens in the
/// mode that it is meant for, and what the person has picked opens where they are.
fn mode_for(kind: Kind, arrival: Arrival, present: Mode) -> Mode {
    let is_sent = arrival == Arrival::Pasted || kind == Kind::Shared;
    match (kind, present) {
        _ if matches!(arrival, Arrival::InPlace | Arrival::Reloaded) => present,
        (Kind::OnlyToPlay, _) => Mode::Play,
        // A link leads to the same screen from wherever it is followed.
        _ if arrival == Arrival::Linked => Mode::Play,
        (_, Mode::Design | Mode::Learn) => present,
        (_, Mode::Watch | Mode::Play) if !is_sent => present,
        (Kind::ToWatch, _) => Mode::Watch,
        (Kind::ToPlay | Kind::Shared, _) => Mode::Play,
    }
}

impl Navigation for Start {
    fn carry_out(self, world: &mut World) {
        let mut visit = Visit::to(self.mode);
        if self.mode == Mode::Play && self.opened.is_none() {
            visit = ask(world, shelves::resumed, ());
        }
        if let Some(shark) = self.compared {
            visit = visit.in_order_to(Purpose::Compare(shark));
        }
        visit.carry_out(world);
        if let Some(opened) = self.opened {
            take_in(world, Ok(opened), Arrival::InPlace);
        }
    }
}

impl Navigation for Open {
    fn carry_out(self, world: &mut World) {
        match self {
            Self::Listed(entry) => show_listed(world, entry),
            Self::Next
                if let Origin::Endless(difficulty) = world.resource::<OpenLevel>().origin =>
            {
                world.trigger(Deal(difficulty));
            }
            Self::Next => show_neighbour(world, Way::Next),
            Self::Previous => show_neighbour(world, Way::Previous),
            Self::File(path) if SourceFile::is_named_as_one(&path) => {
                offer_to_check(world, Code::File(path))
            }
            Self::File(path) => open_file(world, &path, Arrival::Picked),
            Self::Solution(code) => offer_to_check(world, code),
            Self::Pasted(text) if Backup::is_one(text.as_bytes()) => {
                world.trigger(Restore(text.into_bytes()))
            }
            Self::Pasted(text) if SourceFile::looks_like_code(&text) => {
                offer_to_check(world, Code::Pasted(text))
            }
            Self::Pasted(text) => {
                let input = Input::text(say!(world.resource::<Spoken>(), "origin-clipboard"), text);
                take_in(world, Opened::read(&input, Origin::Nowhere), Arrival::Pasted);
            }
            Self::Link(link) => address::follow(world, &link),
            Self::Chosen(posted) => show_board(world, posted, Origin::Nowhere, Arrival::Picked),
        }
    }
}

pub fn open_file(world: &mut World, path: &Path, arrival: Arrival) {
    let documents = &world.resource::<Machine>().documents;
    match documents.read(path) {
        Ok(input) if Backup::is_one(&input.bytes) => world.trigger(Restore(input.bytes)),
        Ok(input) if arrival == Arrival::Picked && holds_a_program(&input) => {
            offer_to_check(world, Code::File(path.into()));
        }
        input => {
            let read =
                |input: Input| Opened::read(&input, Origin::File(documents.remember(path, &input)));
            let opened = input.and_then(read);
            take_in(world, opened, arrival);
        }
    }
}

/// For a file whose name does not say.
fn holds_a_program(input: &Input) -> bool {
    const LONGEST_PROGRAM: usize = 1 << 20;
    input.bytes.len() <= LONGEST_PROGRAM
        && input.to_text().is_ok_and(|text| SourceFile::looks_like_code(&text))
}

/// A single thing is opened. Anything else is put to the person, and the open level stays.
pub fn take_in(world: &mut World, read: Result<Opened, ReadError>, arrival: Arrival) {
    let Opened { contents, origin } = match read {
        Ok(opened) => opened,
        Err(error) => {
            world.trigger(Notice::BadInput(error));
            return;
        }
    };
    // Someone who is writing a level by hand is not to be asked at each change.
    let keeping = (arrival == Arrival::Reloaded).then_some(Keeping::OnlyPacks);
    match contents {
        Contents::Several(boards) => {
            world.spawn(BoardChoice(boards));
        }
        Contents::One(Item::Board(posted)) => show_board(world, posted, origin, arrival),
        Contents::One(Item::Ron(parcel)) => {
            let shared = Shared { parcel, challenge: None };
            Receive { shared, origin, kind: Kind::ToPlay, arrival, keeping }.carry_out(world);
        }
        Contents::One(Item::Code(shared)) => {
            Receive { shared, origin, kind: Kind::Shared, arrival, keeping }.carry_out(world);
        }
    }
}

fn show_board(world: &mut World, posted: PostedLevel, origin: Origin, arrival: Arrival) {
    let PostedLevel { level, posted_answer } = posted;
    let words = world.resource::<Spoken>();
    let doubt = posted_answer.and_then(|answer| words.doubt(answer, level.solve().seconds));
    visit_to(world, Entry { level, origin }, Kind::ToWatch, arrival).carry_out(world);
    if let Some(doubt) = doubt {
        world.trigger(Notice::Problem(doubt));
    }
}

fn show_neighbour(world: &mut World, way: Way) {
    let present = entry_in_hand(world);
    let was_in_pack = matches!(present.origin, Origin::Library(Location::InPack(..)));
    let entry = ask(world, shelves::neighbour, (present, way));
    let is_first = matches!(entry.origin, Origin::Library(Location::InPack(_, 0)));
    if way == Way::Next && was_in_pack && is_first {
        let again = say!(world.resource::<Spoken>(), "pack-starts-again");
        world.trigger(Notice::Passing(again));
    }
    show_listed(world, entry);
}

fn show_listed(world: &mut World, entry: Entry) {
    let is_to_watch = matches!(entry.origin, Origin::Builtin(own) if catalogue::puzzles().all(|puzzle| puzzle != own));
    let kind = if is_to_watch { Kind::ToWatch } else { Kind::ToPlay };
    visit_to(world, entry, kind, Arrival::Picked).carry_out(world);
}

pub(super) fn visit_to(world: &mut World, entry: Entry, kind: Kind, arrival: Arrival) -> Visit {
    if let Origin::File(document) = &entry.origin
        && world.resource::<Machine>().documents.is_file(&document.path)
    {
        world.resource_mut::<SaveQueue>().send(Change::Opened(document.path.clone()));
    }
    Visit::to(mode_for(kind, arrival, mode(world)))
        .on(entry.level, entry.origin)
        .in_order_to(Purpose::ShowOpened)
}
