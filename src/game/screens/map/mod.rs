//! The campaign as one dive from the shallows to the deep. Each level is a fish beside the way, and
//! the shark swims to the one that is chosen.

mod dive;
mod panels;

use bevy::{prelude::*, window::RequestRedraw};

use crate::game::{
    menus,
    navigation::{ListedLevel, Mode, Open, OpenLevel, Origin},
    phase::Phase,
    presentation::Lively,
    profile::{CampaignProgress, Preferences},
    ui::controls::group,
};
use dive::Dive;

/// How long the shark takes to any level, in seconds.
const SWIM: f32 = 0.45;
/// The same when it swims on by itself, for the player to watch.
const ENTRANCE: f32 = 1.6;

group!(DIVING, "browser-map", repeats: true {
    SWIM_UP: "control-previous-level" [:ArrowUp, :W] => Travel::Up;
    SWIM_DOWN: "control-next-level" [:ArrowDown, :S] => Travel::Down;
    PLAY_HERE: "mode-play" [:Enter, :Space] => Travel::PlayHere;
});

pub fn plugin(app: &mut App) {
    menus::give_keys(app, Mode::Map, &[&DIVING]);
    app.add_observer(travel)
        .add_plugins(panels::plugin)
        .add_systems(OnEnter(Mode::Map), spawn_diver)
        .add_systems(Update, swim.in_set(Phase::Drive));
}

#[derive(Event, Clone, Copy, Debug)]
enum Travel {
    Up,
    Down,
    PlayHere,
    /// By its place among the dive's stops.
    Play(usize),
}

/// The shark on the map. Its places count the dive's stops, and lie between two while it swims.
#[derive(Component, Debug)]
#[require(Lively)]
struct Diver {
    dive: Dive,
    from: f32,
    to: usize,
    swim: Timer,
    plays_on_arrival: bool,
}

impl Diver {
    fn place(&self) -> f32 {
        self.from
            .lerp(self.to as f32, EaseFunction::SmoothStep.sample_clamped(self.swim.fraction()))
    }

    fn swim_to(&mut self, stop: usize) {
        self.from = self.place();
        self.to = stop.min(self.dive.stops.len() - 1);
        let is_there = self.from == self.to as f32;
        self.swim = Timer::from_seconds(if is_there { 0.0 } else { SWIM }, TimerMode::Once);
    }
}

/// It starts at the open level, and if that is won it swims on to the next that is not.
fn spawn_diver(campaign: Res<CampaignProgress>, open: Res<OpenLevel>, mut commands: Commands) {
    let dive = Dive::new(&campaign);
    let is_open = |stop: &dive::Stop| *open.origin() == Origin::Builtin(stop.builtin);
    let is_won = |place: usize| {
        campaign.find(dive.stops[place].builtin).is_some_and(|(_, level)| level.is_won)
    };
    let here = dive.stops.iter().position(is_open);
    let count = dive.stops.len();
    let onwards = (here.unwrap_or(0)..count).chain(0..count);
    let next = onwards
        .filter(|&place| Some(place) == here || !dive.stops[place].is_hard_level)
        .find(|&place| !is_won(place));
    let to = next.or(here).unwrap_or(count - 1);
    let from = here.map_or(to as f32 - 0.6, |here| here as f32);
    let swim = Timer::from_seconds(ENTRANCE, TimerMode::Once);
    commands
        .spawn((Diver { dive, from, to, swim, plays_on_arrival: false }, DespawnOnExit(Mode::Map)));
}

fn travel(travel: On<Travel>, mut diver: Single<&mut Diver>) {
    let (stop, plays) = match *travel {
        Travel::Up => (diver.to.saturating_sub(1), false),
        Travel::Down => (diver.to + 1, false),
        Travel::PlayHere => (diver.to, true),
        Travel::Play(stop) => (stop, true),
    };
    diver.swim_to(stop);
    diver.plays_on_arrival = plays;
}

fn swim(
    mut diver: Single<&mut Diver>,
    (time, settings): (Res<Time>, Res<Preferences>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if diver.swim.is_finished() {
        return;
    }
    let passed = if settings.reduced_motion { diver.swim.duration() } else { time.delta() };
    diver.swim.tick(passed);
    redraw.write(RequestRedraw);
    if diver.swim.is_finished() && diver.plays_on_arrival {
        commands.trigger(Open::Listed(ListedLevel::builtin(diver.dive.stops[diver.to].builtin)));
    }
}
