//! Paces a board for the eye: reveals each search ring by ring, then takes its turns.

use bevy::{prelude::*, window::RequestRedraw};

use super::MainBoard;
use crate::{
    game::{
        dialog::no_dialog,
        phase::Phase,
        profile::Preferences,
        sim::{self, Over, Pilot, Search, Timeline},
    },
    rules::Meal,
};

// In seconds, at normal speed.
pub const STEP: f32 = 0.11;
const RING: f32 = 0.15;
/// A wide wave spreads faster, so that no wave takes longer than this.
const WAVE: f32 = 1.5;
const AFTER_MEAL: f32 = 0.35;
const VERDICT: f32 = 0.75;

const WHOLE_WAVE: usize = usize::MAX;

pub fn plugin(app: &mut App) {
    app.add_observer(transport).add_systems(
        Update,
        (run.in_set(Phase::Drive).run_if(no_dialog), reveal.in_set(Phase::Arrange)),
    );
}

#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Wave)]
pub struct Playback {
    running: bool,
    /// How many rings of the present search have been shown.
    rings: usize,
    /// Time that has passed and not yet been spent on a ring or a step.
    saved: f32,
    /// It keeps the normal speed and its wave, whatever the settings say.
    showpiece: bool,
    /// A second that it does not go past.
    stop: Option<u64>,
}

/// How much of the board's search is on show, if any.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Wave {
    pub radius: Option<usize>,
    /// Whether there are rings still to come, and so no verdict yet.
    pub spreading: bool,
}

impl Playback {
    pub fn running() -> Self {
        Self { running: true, ..default() }
    }

    pub fn running_until(stop: Option<u64>) -> Self {
        Self { stop, ..Self::running() }
    }

    fn end(&self, timeline: &Timeline) -> u64 {
        self.stop.unwrap_or(timeline.run().seconds())
    }

    pub fn showpiece() -> Self {
        Self { showpiece: true, ..Self::running() }
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// `None` is instant.
    pub fn speed(&self, settings: &Preferences) -> Option<f32> {
        if self.showpiece { Some(1.0) } else { settings.speed.factor() }
    }

    fn wave(&self, timeline: &Timeline, search: &Search, settings: &Preferences) -> Wave {
        let is_choosing = timeline.pilot() == Pilot::Greedy && timeline.is_between_swims();
        let shown = (settings.wave || self.showpiece) && is_choosing;
        let radius = shown.then(|| self.rings.min(search.radius()));
        Wave { radius, spreading: radius.is_some_and(|radius| radius < search.radius()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Ring,
    Second,
    Meal,
    Run,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Transport {
    PlayOrPause,
    Forward(Unit),
    Back(Unit),
    Seek(u64),
}

fn transport(
    action: On<Transport>,
    board: Single<(Entity, &mut Playback, &Timeline, &Search), With<MainBoard>>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    let (board, mut playback, timeline, search) = board.into_inner();
    let now = timeline.now();
    let wave = playback.wave(timeline, search, &settings);
    let at_end = now == playback.end(timeline);
    let was_running = playback.running;
    let shown = wave.radius.unwrap_or_default();
    *playback = Playback { running: false, saved: 0.0, ..*playback };
    let (second, rings) = match *action {
        Transport::PlayOrPause => {
            playback.running = !was_running;
            if was_running || !at_end || wave.spreading { (now, playback.rings) } else { (0, 0) }
        }
        Transport::Forward(Unit::Ring) if wave.spreading || at_end => (now, shown + 1),
        Transport::Forward(Unit::Ring) => (now + 1, 0),
        Transport::Back(Unit::Ring) if shown > 0 || now == 0 => (now, shown.saturating_sub(1)),
        Transport::Forward(Unit::Second) => (now + 1, WHOLE_WAVE),
        Transport::Back(Unit::Ring | Unit::Second) => (now.saturating_sub(1), WHOLE_WAVE),
        Transport::Forward(Unit::Meal) => {
            (timeline.next_meal().map_or(now, Meal::second), WHOLE_WAVE)
        }
        Transport::Back(Unit::Meal) => {
            let earlier = timeline.run().meals_by(now.saturating_sub(1));
            (earlier.last().map_or(0, Meal::second), WHOLE_WAVE)
        }
        Transport::Forward(Unit::Run) => (timeline.run().seconds(), WHOLE_WAVE),
        Transport::Back(Unit::Run) => (0, 0),
        Transport::Seek(second) => (second, WHOLE_WAVE),
    };
    playback.rings = rings;
    commands.entity(board).queue(sim::go_to(second.min(playback.end(timeline))));
    commands.run_system_cached(reveal);
}

/// Exclusive, because at speed a frame holds several turns, and each needs the one before.
fn run(world: &mut World, boards: &mut QueryState<(Entity, &Playback)>) {
    let passed = world.resource::<Time>().delta_secs();
    let running = boards.iter(world).filter(|(_, playback)| playback.running);
    for (board, mut playback) in running.map(|(id, playback)| (id, *playback)).collect::<Vec<_>>() {
        if let Some(speed) = playback.speed(world.resource()) {
            playback.saved += passed * speed;
            while let Some(cost) = next_cost(world, board, &mut playback)
                && cost <= playback.saved
            {
                playback.saved -= cost;
                advance(world, board, &mut playback);
            }
        } else {
            sim::seek(playback.stop.unwrap_or(u64::MAX)).apply(world.entity_mut(board));
            playback.running = false;
            playback.rings = WHOLE_WAVE;
        }
        world.entity_mut(board).insert(playback);
        world.write_message(RequestRedraw);
    }
}

fn wave_of(world: &World, board: Entity, playback: &Playback) -> Option<Wave> {
    Some(playback.wave(world.get(board)?, world.get(board)?, world.resource()))
}

/// How long the next ring or step is waited for. At the end there is none, and the playback stops.
fn next_cost(world: &World, board: Entity, playback: &mut Playback) -> Option<f32> {
    let timeline = world.get::<Timeline>(board)?;
    let search = world.get::<Search>(board)?;
    let wave = playback.wave(timeline, search, world.resource());
    let at_end = world.entity(board).contains::<Over>() || timeline.now() == playback.end(timeline);
    match wave.radius {
        Some(0) if wave.spreading => Some(AFTER_MEAL),
        Some(_) if wave.spreading => Some(RING.min(WAVE / search.radius() as f32)),
        _ if at_end => {
            playback.running = false;
            None
        }
        Some(_) => Some(VERDICT),
        None => Some(STEP),
    }
}

/// Shows the next ring, or takes the next step.
fn advance(world: &mut World, board: Entity, playback: &mut Playback) {
    if wave_of(world, board, playback).is_some_and(|wave| wave.spreading) {
        playback.rings += 1;
    } else {
        playback.rings = 0;
        sim::take_turn(world.entity_mut(board));
    }
}

fn reveal(boards: Query<(&Playback, &Timeline, &Search, &mut Wave)>, settings: Res<Preferences>) {
    for (playback, timeline, search, mut wave) in boards {
        wave.set_if_neq(playback.wave(timeline, search, &settings));
    }
}
