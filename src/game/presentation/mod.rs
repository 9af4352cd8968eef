//! How a board is put on show: its part in the screen, its place there, and its pace.

mod ambience;
mod framing;
mod placement;
mod playback;
mod reveal;
mod second_search;
mod stepping;
mod view_mode;

use bevy::prelude::*;

pub use ambience::{Ambience, Lively};
pub use framing::{BoardViewport, Framing, Reframe, ReframeMain};
pub use placement::{Placement, place_of, way_of};
pub use playback::{Playback, PlaybackCommand, STEP, Unit};
pub use reveal::{ColouredBy, CurrentOperation, Reveal, Tints, Wave};
pub use second_search::SecondSearch;
pub use stepping::{ChooseStep, Slide, Step, StepSize, Stepping};
pub use view_mode::{Present, ViewMode};

use crate::{
    art::Character,
    level::catalogue::SeaTheme,
    rules::{Direction, Run},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentSeaTheme>()
        .add_message::<Bumped>()
        .add_message::<RunFinished>()
        .add_plugins((ambience::plugin, framing::plugin, playback::plugin, reveal::plugin))
        .add_plugins((stepping::plugin, view_mode::plugin));
}

/// The board that the mode is about: the one that the panel and the keys speak of.
#[derive(Component, Debug, Default)]
#[require(BoardViewport)]
pub struct MainBoard;

/// A board that is not shown. Its shark alone is, small and behind the pieces of that other board.
#[derive(Component, Clone, Copy, Debug)]
pub struct GhostOf(pub Entity);

/// A board that is shown as a game: with living fish, and no grid or coordinates.
#[derive(Component, Debug, Default)]
#[require(Lively)]
pub struct AsGame;

/// Who a board's shark is drawn as, where that is not the baby shark.
#[derive(Component, Clone, Copy, Debug)]
pub struct DrawnAs(pub Character);

/// A board whose fish do not show what they are to the shark, since that is the question.
#[derive(Component, Debug, Default)]
pub struct Unframed;

/// The look of the sea behind the boards.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CurrentSeaTheme(pub SeaTheme);

/// The person has just come to the end of a run.
#[derive(Message, Clone, Copy, Debug)]
pub struct RunFinished {
    pub board: Entity,
    pub is_won: bool,
    pub is_perfect: bool,
}

/// A route that the board follows in place of the greedy shark's.
#[derive(Component, Clone, Debug)]
pub struct Replay {
    pub run: Run,
    /// The id of the message that names it.
    pub title: &'static str,
    /// Whether taking over from it counts as a hint.
    pub hinted: bool,
}

/// A step that was tried, and blocked.
#[derive(Message, Clone, Copy, Debug)]
pub struct Bumped {
    pub board: Entity,
    pub way: Direction,
}
