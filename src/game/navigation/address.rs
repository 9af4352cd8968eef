//! What follows the `#` of a link: a screen, a level, or both, as in `watch/example-4`.
//! `docs/web.md` lists the forms, which are promised as flags are.

use std::fmt;

use bevy::prelude::*;

use super::{
    ListedLevel, Mode, Moment, OpenDaily, OpenLevel, Origin, Visit, VisitPurpose,
    opening::{Arrival, InputKind, Opener},
    receiving::Receive,
};
use crate::{
    game::{notices::Notice, presentation::ViewMode},
    i18n::{printable, say},
    launch::Opened,
    lessons::{Lesson, Practice},
    level::{Challenge, Contents, Input, Item, LevelOrPack, Shared, catalogue, mentions_a_code},
    mistakes::ComparedShark,
    rules::Method,
};

/// Of whichever level is the day's when it is followed.
pub const DAILY: &str = "daily";

const MODES: [(Mode, &str); 6] = [
    (Mode::Home, "home"),
    (Mode::Watch, "watch"),
    (Mode::Play, "play"),
    (Mode::Design, "design"),
    (Mode::Learn, "learn"),
    (Mode::Map, "map"),
];

/// The screen that is on. Each visit sets it, and a mode that has pages then says which.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Mode(Mode),
    /// Watch's algorithm view.
    Algorithm(Searches),
    Lesson(&'static Lesson),
    Practice(Practice),
    Compare(ComparedShark),
    Check,
}

/// It is written `rings`, or `rings+mark-on-pop`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Searches {
    pub main: Method,
    pub beside: Option<Method>,
}

impl Searches {
    fn read(text: &str) -> Option<Self> {
        Some(match text.split_once('+') {
            Some((main, beside)) => {
                Self { main: main.parse().ok()?, beside: Some(beside.parse().ok()?) }
            }
            None => Self { main: text.parse().ok()?, beside: None },
        })
    }
}

impl Screen {
    /// Also gives the rest of the address.
    fn read(address: &str) -> Option<(Self, &str)> {
        let (word, rest) = first_part(address);
        let (detail, after_detail) = first_part(rest);
        Some(match word {
            "" => (Self::Mode(Mode::Home), rest),
            "algorithm" => (Self::Algorithm(Searches::read(detail)?), after_detail),
            "lesson" if let Some(practice) = Practice::find(detail) => {
                (Self::Practice(practice), after_detail)
            }
            "lesson" => (Self::Lesson(Lesson::find(detail)?), after_detail),
            "compare" => (Self::Compare(detail.parse().ok()?), after_detail),
            "check" => (Self::Check, rest),
            _ => (Self::Mode(MODES.iter().find(|&&(_, name)| name == word)?.0), rest),
        })
    }

    fn shows_the_open_level(&self) -> bool {
        !matches!(
            self,
            Self::Mode(Mode::Home | Mode::Map | Mode::Design) | Self::Lesson(_) | Self::Practice(_)
        )
    }

    /// `level` is an id or a code.
    pub fn address_of(&self, level: &str, moment: Moment) -> String {
        match moment.0 {
            Some(moment) => format!("{self}/{level}@{moment}"),
            None => format!("{self}/{level}"),
        }
    }

    pub fn is_watch(&self) -> bool {
        matches!(self, Self::Mode(Mode::Watch) | Self::Algorithm(_))
    }

    /// A page that holds the game can keep no work, and has no way back from a menu.
    fn for_embedding(self) -> Self {
        match self {
            Self::Mode(Mode::Home | Mode::Map | Mode::Design) | Self::Check => {
                Self::Mode(Mode::Watch)
            }
            _ => self,
        }
    }

    fn visit(&self, moment: Option<u64>) -> Visit {
        let learn = |purpose| Visit::to(Mode::Learn).in_order_to(purpose);
        let watch =
            |searches| Visit::to(Mode::Watch).in_order_to(VisitPurpose::Watch { searches, moment });
        match *self {
            Self::Mode(Mode::Watch) => watch(None),
            Self::Mode(mode) => Visit::to(mode),
            Self::Algorithm(searches) => watch(Some(searches)),
            Self::Lesson(lesson) => learn(VisitPurpose::Lesson(lesson)),
            Self::Practice(practice) => learn(VisitPurpose::Practice(practice)),
            Self::Compare(ref shark) => learn(VisitPurpose::Compare(shark.clone())),
            Self::Check => learn(VisitPurpose::Check(None)),
        }
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Mode(Mode::Home) => Ok(()),
            Self::Mode(mode) => f.write_str(MODES[mode as usize].1),
            Self::Algorithm(Searches { main, beside: None }) => write!(f, "algorithm/{main}"),
            Self::Algorithm(Searches { main, beside: Some(beside) }) => {
                write!(f, "algorithm/{main}+{beside}")
            }
            Self::Lesson(lesson) => write!(f, "lesson/{}", lesson.id),
            Self::Practice(practice) => write!(f, "lesson/{}", practice.id()),
            Self::Compare(ref shark) => write!(f, "compare/{shark}"),
            Self::Check => f.write_str("check"),
        }
    }
}

fn first_part(address: &str) -> (&str, &str) {
    address.split_once('/').unwrap_or((address, ""))
}

/// The address that leads back to what is on the screen.
pub fn present_address(screen: &Screen, open: &OpenLevel, moment: Moment) -> String {
    let level = screen.shows_the_open_level().then(|| id_or_code(open)).flatten();
    level.map_or(screen.to_string(), |level| screen.address_of(&level, moment))
}

fn id_or_code(open: &OpenLevel) -> Option<String> {
    if let (Origin::Builtin(builtin), None) = (&open.origin, &open.challenge) {
        return Some(builtin.id.into());
    }
    let challenge = open.challenge.clone().map(|run| Challenge { place: 0, run });
    Shared { level_or_pack: LevelOrPack::Level(open.level.clone()), challenge }.to_code().ok()
}

impl Opener<'_, '_> {
    pub fn follow_link(&mut self, address: &str) {
        let timed = address
            .rsplit_once('@')
            .and_then(|(place, moment)| Some((place, Some(moment.parse().ok()?))));
        let (place, moment) = timed.unwrap_or((address, None));
        let (screen, level) = match Screen::read(place) {
            Some((screen, level)) if *self.view == ViewMode::Embedded => {
                (Some(screen.for_embedding()), level)
            }
            Some((screen, level)) => (Some(screen), level),
            None => (None, place),
        };
        if address == DAILY {
            self.commands.trigger(OpenDaily);
        } else if let Some(screen) = screen.clone().filter(|_| level.is_empty()) {
            if screen == Screen::Mode(Mode::Play) {
                self.lists.resume(&self.here.open, &mut self.commands);
            } else {
                self.commands.trigger(screen.visit(moment));
            }
        } else if let Some(builtin) = catalogue::find(level) {
            match screen {
                Some(screen) => {
                    self.commands.trigger(visit_with(screen, moment, ListedLevel::builtin(builtin)))
                }
                None => self.show_listed(ListedLevel::builtin(builtin)),
            }
        } else if mentions_a_code(level) {
            self.follow_code(screen, moment, level);
        } else {
            let shown: String = printable(address).chars().take(60).collect();
            self.commands.trigger(Notice::Problem(say!(self.words, "link-unknown", link = shown)));
        }
    }

    fn follow_code(&mut self, screen: Option<Screen>, moment: Option<u64>, code: &str) {
        let input = Input::text(say!(self.words, "origin-link"), code.into());
        let opened = Opened::read(&input, Origin::Nowhere);
        let (Some(screen), Ok(Opened { contents: Contents::One(Item::Code(shared)), .. })) =
            (screen, &opened)
        else {
            return self.take_in(opened, Arrival::Linked);
        };
        match &shared.level_or_pack {
            LevelOrPack::Level(level) => {
                let entry = self.lists.where_kept(level.clone(), &self.here.open);
                let route = shared.challenge.clone().map(|sent| sent.run);
                self.commands.trigger(visit_with(screen, moment, entry).racing(route));
            }
            LevelOrPack::Pack(_) => self.commands.trigger(Receive {
                shared: shared.clone(),
                origin: Origin::Nowhere,
                kind: InputKind::Shared,
                arrival: Arrival::Linked,
                keeping: None,
                as_slides: screen.is_watch().then(|| screen.visit(moment)),
            }),
        }
    }
}

fn visit_with(screen: Screen, moment: Option<u64>, entry: ListedLevel) -> Visit {
    let visit = screen.visit(moment).on(entry.level, entry.origin);
    match screen {
        Screen::Mode(mode) if mode != Mode::Watch => visit.in_order_to(VisitPurpose::ShowOpened),
        _ => visit,
    }
}
