//! The ways to open another level, and the mode that each leads to.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Code, Go, Mode, Origin, Visit, VisitPurpose, Whereabouts,
    endless::OpenEndless,
    level_lists::{LevelLists, ListedLevel, NextOrPrevious},
    receiving::{Keeping, Receive},
    restoring::Restore,
};
use crate::{
    game::{
        dialog::Dialog, notices::Notice, presentation::ViewMode, profile::CurrentLanguage,
        services::Services,
    },
    i18n::say,
    judge::SourceFile,
    launch::Opened,
    level::{Contents, Input, Item, PostedLevel, ReadError, Shared},
    mistakes::ComparedShark,
    rules::Run,
    storage::{Backup, Change, Location},
};

pub fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// Asks for another level, or for whatever else a file, a paste or a link holds.
#[derive(Event, Clone, Debug)]
pub enum Open {
    Listed(ListedLevel),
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
pub(super) enum InputKind {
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
fn mode_for(kind: InputKind, arrival: Arrival, present: Mode) -> Mode {
    let is_sent = arrival == Arrival::Pasted || kind == InputKind::Shared;
    match (kind, present) {
        _ if matches!(arrival, Arrival::InPlace | Arrival::Reloaded) => present,
        (InputKind::OnlyToPlay, _) => Mode::Play,
        // A link leads to the same screen from wherever it is followed.
        _ if arrival == Arrival::Linked => Mode::Play,
        (_, Mode::Design | Mode::Learn) => present,
        (_, Mode::Watch | Mode::Play) if !is_sent => present,
        (InputKind::ToWatch, _) => Mode::Watch,
        (InputKind::ToPlay | InputKind::Shared, _) => Mode::Play,
    }
}

/// Enters the mode that the command line asked for, and then opens what it named.
pub fn start(
    app: &mut App,
    mode: Mode,
    mut opened: Option<Opened>,
    compared: Option<ComparedShark>,
) {
    let mut visit = Visit::to(mode);
    if let Some(shark) = compared {
        visit = visit.in_order_to(VisitPurpose::Compare(shark));
    }
    if mode == Mode::Play && opened.is_none() {
        app.world_mut().trigger(Go(Mode::Play));
    } else {
        app.world_mut().trigger(visit);
    }
    app.world_mut().flush();
    app.add_systems(PreStartup, move |mut opener: Opener| {
        if let Some(opened) = opened.take() {
            opener.take_in(Ok(opened), Arrival::InPlace);
        }
    });
}

fn open(open: On<Open>, mut opener: Opener) {
    match open.clone() {
        Open::Listed(entry) => opener.show_listed(entry),
        Open::Next => opener.show_neighbour(NextOrPrevious::Next),
        Open::Previous => opener.show_neighbour(NextOrPrevious::Previous),
        Open::File(path) if SourceFile::has_program_ending(&path) => {
            opener.offer_to_check(Code::File(path))
        }
        Open::File(path) => opener.open_file(&path, Arrival::Picked),
        Open::Solution(code) => opener.offer_to_check(code),
        Open::Pasted(text) => opener.open_paste(text),
        Open::Link(link) => opener.follow_link(&link),
        Open::Chosen(posted) => opener.show_board(posted, Origin::Nowhere, Arrival::Picked),
    }
}

/// All that it takes to turn an input into a [`Visit`], a question or a message.
#[derive(SystemParam)]
pub(super) struct Opener<'w, 's> {
    pub here: Whereabouts<'w>,
    pub lists: LevelLists<'w, 's>,
    pub services: Res<'w, Services>,
    pub words: Res<'w, CurrentLanguage>,
    pub view: Res<'w, ViewMode>,
    pub commands: Commands<'w, 's>,
}

impl Opener<'_, '_> {
    pub fn open_file(&mut self, path: &Path, arrival: Arrival) {
        let documents = &self.services.documents;
        match documents.read(path) {
            Ok(input) if Backup::is_backup(&input.bytes) => {
                self.commands.trigger(Restore(input.bytes))
            }
            Ok(input) if arrival == Arrival::Picked && holds_a_program(&input) => {
                self.offer_to_check(Code::File(path.into()));
            }
            input => {
                let read = |input: Input| {
                    Opened::read(&input, Origin::File(documents.remember(path, &input)))
                };
                let opened = input.and_then(read);
                self.take_in(opened, arrival);
            }
        }
    }

    fn open_paste(&mut self, text: String) {
        if Backup::is_backup(text.as_bytes()) {
            self.commands.trigger(Restore(text.into_bytes()));
        } else if SourceFile::looks_like_code(&text) {
            self.offer_to_check(Code::Pasted(text));
        } else {
            let input = Input::text(say!(self.words, "origin-clipboard"), text);
            self.take_in(Opened::read(&input, Origin::Nowhere), Arrival::Pasted);
        }
    }

    /// A single thing is opened. Anything else is put to the person, and the open level stays.
    pub fn take_in(&mut self, read: Result<Opened, ReadError>, arrival: Arrival) {
        let Opened { contents, origin } = match read {
            Ok(opened) => opened,
            Err(error) => {
                self.commands.trigger(Notice::BadInput(error));
                return;
            }
        };
        // Someone who is writing a level by hand is not to be asked at each change.
        let keeping = (arrival == Arrival::Reloaded).then_some(Keeping::OnlyPacks);
        let (shared, kind) = match contents {
            Contents::Several(boards) => {
                self.commands.spawn(BoardChoice(boards));
                return;
            }
            Contents::One(Item::Board(posted)) => return self.show_board(posted, origin, arrival),
            Contents::One(Item::Ron(level_or_pack)) => {
                (Shared { level_or_pack, challenge: None }, InputKind::ToPlay)
            }
            Contents::One(Item::Code(shared)) => (shared, InputKind::Shared),
        };
        self.commands.trigger(Receive { shared, origin, kind, arrival, keeping, as_slides: None });
    }

    fn show_board(&mut self, posted: PostedLevel, origin: Origin, arrival: Arrival) {
        let PostedLevel { level, posted_answer } = posted;
        let doubt =
            posted_answer.and_then(|answer| self.words.doubt(answer, level.solve().seconds));
        self.show(ListedLevel { level, origin }, InputKind::ToWatch, arrival, None);
        if let Some(doubt) = doubt {
            self.commands.trigger(Notice::Problem(doubt));
        }
    }

    fn show_neighbour(&mut self, way: NextOrPrevious) {
        let present = self.here.level();
        if let (Some(difficulty), NextOrPrevious::Next) = (present.endless_difficulty(), way) {
            self.commands.trigger(OpenEndless(difficulty));
            return;
        }
        let was_in_pack = matches!(present.origin, Origin::Library(Location::InPack(..)));
        let is_playing_puzzles = self.here.mode() == Mode::Play && !present.is_only_to_watch();
        let mut entry = self.lists.neighbour(present, way);
        if is_playing_puzzles && entry.is_only_to_watch() {
            entry = self.lists.first_unwon();
        }
        let is_first = matches!(entry.origin, Origin::Library(Location::InPack(_, 0)));
        if way == NextOrPrevious::Next && was_in_pack && is_first {
            self.commands.trigger(Notice::Passing(say!(self.words, "pack-starts-again")));
        }
        self.show_listed(entry);
    }

    pub fn show_listed(&mut self, entry: ListedLevel) {
        let kind = if entry.is_only_to_watch() { InputKind::ToWatch } else { InputKind::ToPlay };
        self.show(entry, kind, Arrival::Picked, None);
    }

    pub fn show(
        &mut self,
        entry: ListedLevel,
        kind: InputKind,
        arrival: Arrival,
        challenge: Option<Run>,
    ) {
        if let Origin::File(document) = &entry.origin
            && self.services.documents.is_file(&document.path)
        {
            self.lists.library.queue.send(Change::Opened(document.path.clone()));
        }
        let visit =
            Visit::to(mode_for(kind, arrival, self.here.mode())).on(entry.level, entry.origin);
        self.commands.trigger(visit.in_order_to(VisitPurpose::ShowOpened).racing(challenge));
    }
}

/// For a file whose name does not say.
fn holds_a_program(input: &Input) -> bool {
    const LONGEST_PROGRAM: usize = 1 << 20;
    input.bytes.len() <= LONGEST_PROGRAM
        && input.to_text().is_ok_and(|text| SourceFile::looks_like_code(&text))
}
