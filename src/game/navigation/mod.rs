//! The one owner of the open level, where it came from, and the mode.
//!
//! Everyone else triggers an event: [`Go`], [`Open`] or [`Quit`]. Observers here turn the first two
//! into a [`Visit`], which takes effect with Bevy's next state transition. So the level and the
//! [`Mode`] change together, and no frame shows a part of each screen.

mod address;
mod endless;
mod level_lists;
mod moment;
mod opening;
mod quitting;
mod receiving;
mod reload;
mod restoring;
mod slides;
mod solutions;
mod visit;

use bevy::{prelude::*, state::state::FreelyMutableState};

pub use address::{DAILY, Screen, Searches, present_address};
pub use endless::{OpenDaily, difficulty_name, offer_endless};
pub use level_lists::{LevelLists, ListedLevel};
pub use moment::{GoToMoment, Moment};
pub use opening::{BoardChoice, Open, start};
pub use quitting::{Exiting, Loss, Quit, Quitting};
pub use receiving::ask_about_level;
pub use solutions::Code;
pub use visit::{DraftInEditor, Go, Visit, VisitPurpose, Whereabouts};

pub use crate::launch::{Mode, Origin};
use crate::{
    level::{Level, catalogue},
    rules::Run,
};

pub fn plugin(app: &mut App) {
    let first = catalogue::default_level();
    app.insert_state(Mode::Home)
        .insert_resource(OpenLevel {
            level: first.level(),
            origin: Origin::Builtin(first),
            challenge: None,
        })
        .insert_resource(Screen::Mode(Mode::Home))
        .add_plugins((
            visit::plugin,
            opening::plugin,
            quitting::plugin,
            endless::plugin,
            receiving::plugin,
            reload::plugin,
            restoring::plugin,
            moment::plugin,
            slides::plugin,
        ));
}

impl States for Mode {}
impl FreelyMutableState for Mode {}

/// The level that every mode shows, and where it came from.
#[derive(Resource, Debug)]
pub struct OpenLevel {
    level: Level,
    origin: Origin,
    /// The route to beat that came with it.
    challenge: Option<Run>,
}

impl OpenLevel {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn challenge(&self) -> Option<&Run> {
        self.challenge.as_ref()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn entry(&self) -> ListedLevel {
        ListedLevel { level: self.level.clone(), origin: self.origin.clone() }
    }
}
