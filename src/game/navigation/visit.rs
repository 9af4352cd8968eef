//! Going from one screen to the next. A mode is entered afresh on each visit, even from itself.

use bevy::prelude::*;

use super::{
    Code, Entry, Mode, Navigation, OpenLevel, Origin, Screen, Searches, ask, mode, queue, shelves,
};
use crate::{
    game::{
        dialog::CloseDialog,
        notices::{Dismiss, Notice},
        stage::{Replay, Scenery},
    },
    level::Level,
    rules::Run,
    saves::{Abandoned, FileId, SavedAs},
    tutor::{Lesson, WrongShark},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Purpose>().add_observer(queue::<Go>).add_observer(queue::<Visit>);
}

/// The plain way to another mode, with the level that it should show.
#[derive(Event, Clone, Copy, Debug)]
pub struct Go(pub Mode);

#[derive(Event, Clone, Debug)]
pub struct Visit {
    mode: Mode,
    level: Option<(Level, Origin)>,
    challenge: Option<Run>,
    purpose: Purpose,
}

/// What the mode was entered for. It is all that one mode can tell another.
#[derive(Resource, Clone, Debug, Default)]
pub enum Purpose {
    #[default]
    None,
    /// The person has just opened the level.
    ShowOpened,
    /// In Design: start a draft from the open level.
    Edit,
    /// In Design.
    NewLevel,
    /// In Design: show that pack's strip beside the draft.
    ShowPack(FileId),
    /// In Design or Learn: go on with a draft that no window has open.
    Resume(Abandoned),
    /// In Play: go on by hand from the end of `run`. `greedy` saves working that run out again.
    GoOn { run: Run, hinted: bool, greedy: Option<Box<Run>> },
    /// In Watch.
    Replay(Replay),
    /// In Watch: with the algorithm view on those searches, or else without it.
    Algorithm(Option<Searches>),
    /// In Learn.
    Compare(WrongShark),
    /// In Learn.
    Lesson(&'static Lesson),
    /// In Learn, perhaps with code that the person has agreed to run.
    Check(Option<Code>),
}

/// The mode that is being left may answer this, if it is about something other than the open level.
#[derive(Event, Debug, Default)]
pub struct Leaving {
    /// It becomes the open level, unless the visit brings its own.
    pub draft: Option<Level>,
    /// Where the draft was opened from or last saved.
    pub saved_as: Option<SavedAs>,
    pub is_unsaved: bool,
    /// Why there is nothing to show in another mode yet.
    pub unready: Option<Notice>,
}

impl Visit {
    pub fn to(mode: Mode) -> Self {
        Self { mode, level: None, challenge: None, purpose: Purpose::None }
    }

    pub fn on(self, level: Level, origin: Origin) -> Self {
        Self { level: Some((level, origin)), ..self }
    }

    pub fn racing(self, challenge: Option<Run>) -> Self {
        Self { challenge, ..self }
    }

    pub fn in_order_to(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }
}

impl Navigation for Go {
    fn carry_out(self, world: &mut World) {
        let Self(to) = self;
        let is_draft = world.resource::<OpenLevel>().origin == Origin::Draft;
        let visit = match (mode(world), to) {
            (from, _) if from == to => return,
            (Mode::Home, Mode::Play) => ask(world, shelves::resumed, ()),
            (Mode::Watch | Mode::Play, Mode::Design) if !is_draft => {
                Visit::to(to).in_order_to(Purpose::Edit)
            }
            _ => Visit::to(to),
        };
        match leave(world).unready {
            Some(why) if to != Mode::Home => world.trigger(why),
            _ => visit.carry_out(world),
        }
    }
}

impl Navigation for Visit {
    fn carry_out(self, world: &mut World) {
        let draft = || handed_over(world, self.mode);
        if let Some((level, origin)) = self.level.or_else(draft) {
            // Coming back to the same board, from Home or from Design, does not end a race.
            let open = world.resource::<OpenLevel>();
            let is_back =
                matches!(self.purpose, Purpose::None) && open.level.start() == level.start();
            let challenge = if is_back { open.challenge.clone() } else { self.challenge };
            world.insert_resource(OpenLevel { level, origin, challenge });
        }
        let chapter = match (&world.resource::<OpenLevel>().origin, self.mode) {
            (Origin::Builtin(builtin), Mode::Play | Mode::Watch) => builtin.chapter(),
            _ => None,
        };
        let waters = chapter.map(|chapter| chapter.waters).unwrap_or_default();
        world.resource_mut::<Scenery>().set_if_neq(Scenery(waters));
        world.insert_resource(self.purpose);
        world.insert_resource(Screen::Mode(self.mode));
        world.trigger(CloseDialog);
        world.trigger(Dismiss::Lasting);
        world.flush();
        world.resource_mut::<NextState<Mode>>().set(self.mode);
        world.run_schedule(StateTransition);
    }
}

fn handed_over(world: &mut World, to: Mode) -> Option<(Level, Origin)> {
    let Leaving { draft, saved_as, is_unsaved, .. } = leave(world);
    let draft = draft?;
    // Going Home is no test run, so a level that has a source keeps it.
    match saved_as.filter(|_| !is_unsaved) {
        Some(SavedAs::File(file)) if to == Mode::Home => Some((draft, Origin::File(file))),
        Some(SavedAs::Library(saved)) if to == Mode::Home => {
            Some((saved.level, Origin::Library(saved.location)))
        }
        None if to == Mode::Home && draft == world.resource::<OpenLevel>().level => None,
        _ => Some((draft, Origin::Draft)),
    }
}

/// What the mode is about, if that is a draft and not the open level.
pub fn draft_in_hand(world: &mut World) -> Option<Level> {
    leave(world).draft
}

/// The level of the library that the mode is editing, or else the open level.
pub fn entry_in_hand(world: &mut World) -> Entry {
    match leave(world).saved_as {
        Some(SavedAs::Library(saved)) => saved.into(),
        _ => world.resource::<OpenLevel>().entry(),
    }
}

fn leave(world: &mut World) -> Leaving {
    let mut leaving = Leaving::default();
    world.trigger_ref(&mut leaving);
    leaving
}
