//! The one owner of the open level, where it came from, and the mode.
//!
//! Everyone else asks, with [`Go`], [`Visit`], [`Open`] or [`Quit`]. The requests are carried out
//! in order at the start of the next frame, so the level and the mode change together, and no frame
//! shows a part of each screen.

mod address;
mod endless;
mod opening;
mod quitting;
mod receiving;
mod reload;
mod restoring;
mod shelves;
mod solutions;
mod visit;

use std::collections::VecDeque;

use bevy::{prelude::*, state::state::FreelyMutableState};

pub use address::{DAILY, Screen, Searches, present_address};
pub use endless::{DealToday, difficulty_name, offer_endless};
pub use opening::{BoardChoice, Open, Start};
pub use quitting::{Exiting, Loss, Quit, Quitting};
pub use receiving::ask_about_level;
pub use shelves::{Entry, Shelves};
pub use solutions::Code;
pub use visit::{Go, Leaving, Purpose, Visit, draft_in_hand, entry_in_hand};

pub use crate::launch::{Mode, Origin};
use crate::{
    game::{machine::Waker, phase::Phase},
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
        .init_resource::<Pending>()
        .add_plugins((
            visit::plugin,
            opening::plugin,
            quitting::plugin,
            endless::plugin,
            receiving::plugin,
            reload::plugin,
            restoring::plugin,
        ))
        .add_systems(PreStartup, navigate)
        .add_systems(Update, navigate.in_set(Phase::Navigate));
}

impl States for Mode {}
impl FreelyMutableState for Mode {}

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

    fn entry(&self) -> Entry {
        Entry { level: self.level.clone(), origin: self.origin.clone() }
    }
}

/// An event that waits for the start of the next frame.
trait Navigation: Event + Clone {
    fn carry_out(self, world: &mut World);
}

#[derive(Resource, Default)]
struct Pending(VecDeque<Box<dyn FnOnce(&mut World) + Send + Sync>>);

fn queue<R: Navigation>(request: On<R>, mut requests: ResMut<Pending>, waker: Res<Waker>) {
    let request = request.event().clone();
    requests.0.push_back(Box::new(|world| request.carry_out(world)));
    waker.wake();
}

fn navigate(world: &mut World) {
    while let Some(request) = world.resource_mut::<Pending>().0.pop_front() {
        request(world);
        world.flush();
    }
}

fn mode(world: &World) -> Mode {
    *world.resource::<State<Mode>>().get()
}

/// Runs a system that only works something out.
fn ask<I: SystemInput + 'static, O: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<I, O, M> + 'static,
    input: I::Inner<'_>,
) -> O {
    world.run_system_cached_with(system, input).expect("its resources are always there")
}
