//! What the command line hands to the window. It builds with and without one.

use crate::{
    level::{Contents, Input, ReadError, SideLimit, catalogue::Builtin},
    mistakes::ComparedShark,
    platform::Platform,
    storage::{Document, Language, Location},
};

/// One of the window's screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Home,
    Watch,
    Play,
    Design,
    Learn,
    Map,
}

impl Mode {
    pub fn shows_a_level(self) -> bool {
        !matches!(self, Self::Home | Self::Map)
    }
}

/// Where a level came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Builtin(&'static Builtin),
    /// A file that is not in the library.
    File(Document),
    Library(Location),
    /// The editor's draft, being tried out.
    Draft,
    /// A paste, standard input, a generated level or one board among several: nothing to read again.
    Nowhere,
}

/// One input, read for the window.
#[derive(Clone, Debug)]
pub struct Opened {
    pub contents: Contents,
    /// Of the input. A level has it only if it is all that the input holds.
    pub origin: Origin,
}

impl Opened {
    /// The window offers this many boards of one input.
    pub const MOST_BOARDS: usize = 200;

    pub fn read(input: &Input, origin: Origin) -> Result<Self, ReadError> {
        Ok(Self { contents: input.contents(Self::MOST_BOARDS, SideLimit::SHOWING)?, origin })
    }
}

/// What the window opens with.
pub struct Launch {
    pub mode: Mode,
    pub opened: Option<Opened>,
    /// Learn opens on the comparison with this.
    pub compared: Option<ComparedShark>,
    /// It holds, even from `--lang`, until the setting is changed.
    pub language: Language,
    pub platform: Platform,
}

/// Returns when the window has been closed.
pub type OpenWindow = fn(Launch) -> Result<(), NoWindow>;

/// Why the window could not open.
#[derive(Debug)]
pub enum NoWindow {
    #[cfg_attr(feature = "gui", expect(dead_code, reason = "only the other build lacks a window"))]
    NotBuiltIn,
    NoDisplay,
    NoAdapter,
    MissingLibrary(String),
}
