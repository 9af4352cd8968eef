//! Paces a board for the eye: reveals each search bit by bit, then takes its turns.

use bevy::{ecs::query::QueryData, prelude::*, window::RequestRedraw};

use super::{MainBoard, Reveal, Wave};
use crate::{
    art::Front,
    game::{
        dialog::no_dialog,
        phase::Phase,
        profile::Preferences,
        sim::{self, NextHunt, Pilot, RunOver, SearchTrace, Timeline},
    },
    rules::Meal,
};

// In seconds, at normal speed.
pub const STEP: f32 = 0.11;
const RING: f32 = 0.15;
const OPERATION: f32 = 0.4;
/// A wide wave spreads faster, so that no wave takes longer than this.
const WAVE: f32 = 1.5;
/// The same for a search that is shown by operations.
const TRACE: f32 = 30.0;
const AFTER_MEAL: f32 = 0.35;
const VERDICT: f32 = 0.75;

const WHOLE_SEARCH: usize = usize::MAX;

pub fn plugin(app: &mut App) {
    app.add_observer(transport).add_systems(Update, run.in_set(Phase::Drive).run_if(no_dialog));
}

/// Whether a board's run is playing, and how far the screen has followed it.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Wave)]
pub struct Playback {
    running: bool,
    /// The last ring, or operation, of the present search that has been shown.
    shown: usize,
    /// The last operation of the second search, which is waited for too.
    pub(super) second_search_end: usize,
    /// Time that has passed and not yet been spent on the search or a step.
    saved: f32,
    /// A second at which it pauses, until it is told to go on from there.
    stop: Option<u64>,
}

/// A query for a board's timeline and its current search.
#[derive(QueryData)]
pub(super) struct SearchQuery {
    timeline: &'static Timeline,
    search: &'static NextHunt,
    trace: Option<&'static SearchTrace>,
    is_over: Has<RunOver>,
}

impl SearchQueryItem<'_, '_> {
    /// The places in the search at which stepping by that unit comes to rest.
    fn stops(&self, unit: Unit) -> Vec<usize> {
        match (self.trace, unit) {
            (None, _) => (0..=self.search.radius()).collect(),
            (Some(trace), Unit::Pop) => trace.pops().map(|(place, _)| place).collect(),
            (Some(trace), _) => trace.ring_ends().collect(),
        }
    }
}

impl Playback {
    pub fn running() -> Self {
        Self { running: true, ..default() }
    }

    /// With the first search on show.
    pub fn paused() -> Self {
        Self { shown: WHOLE_SEARCH, ..default() }
    }

    pub fn running_until(stop: Option<u64>) -> Self {
        Self { stop, ..Self::running() }
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// The place of the search's last ring or operation.
    fn last(&self, board: &SearchQueryItem) -> usize {
        board.trace.map_or(board.search.radius(), |trace| trace.last().max(self.second_search_end))
    }

    fn wave(&self, board: &SearchQueryItem, settings: &Preferences) -> Wave {
        let is_choosing =
            board.timeline.pilot() == Pilot::Greedy && board.timeline.is_between_swims();
        let place = self.shown.min(self.last(board));
        let front = match board.trace {
            _ if !is_choosing => None,
            Some(_) => Some(Front::Operation(place)),
            None => settings.wave.then_some(Front::Ring(place)),
        };
        Wave { front, spreading: front.is_some() && place < self.last(board) }
    }

    /// How long the next ring, operation or step is waited for. At the end there is none.
    fn next_cost(&self, board: &SearchQueryItem, wave: Wave) -> Option<f32> {
        let parts = self.last(board) as f32;
        let now = board.timeline.now();
        match wave.front {
            Some(Front::Ring(0)) if wave.spreading => Some(AFTER_MEAL),
            Some(Front::Ring(_)) if wave.spreading => Some(RING.min(WAVE / parts)),
            Some(Front::Operation(_)) if wave.spreading => Some(OPERATION.min(TRACE / parts)),
            _ if board.is_over
                || now == board.timeline.run().seconds()
                || Some(now) == self.stop =>
            {
                None
            }
            Some(_) => Some(VERDICT),
            None => Some(STEP),
        }
    }
}

/// How far one step forward or back goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Where a search is shown by rings, this and a pop are a ring too.
    Operation,
    Pop,
    Ring,
    Second,
    Meal,
    Run,
}

/// A press of one of the playback buttons.
#[derive(Event, Clone, Copy, Debug)]
pub enum PlaybackCommand {
    PlayOrPause,
    Forward(Unit),
    Back(Unit),
    Seek(u64),
    /// Pauses at that second, and at that ring or operation of its search.
    SeekWithin(u64, usize),
    /// Pauses at the beginning of the search that led to where the shark is going.
    ToSearch,
}

fn transport(
    action: On<PlaybackCommand>,
    board: Single<(Entity, &mut Playback, SearchQuery), With<MainBoard>>,
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    use {
        PlaybackCommand::*,
        Unit::{Operation, Pop, Ring, Run, Second},
    };
    let (entity, mut playback, board) = board.into_inner();
    let timeline = board.timeline;
    let now = timeline.now();
    let wave = playback.wave(&board, &settings);
    let at_end = now == timeline.run().seconds();
    let was_running = playback.running;
    let shown = wave.front.map_or(0, Front::place);
    let can_go_on = wave.spreading || at_end;
    *playback = Playback { running: false, saved: 0.0, ..*playback };
    let (second, place) = match *action {
        PlayOrPause => {
            playback.running = !was_running;
            playback.stop = playback.stop.filter(|&stop| was_running || now < stop);
            if was_running || !at_end || wave.spreading { (now, playback.shown) } else { (0, 0) }
        }
        Forward(Operation) if can_go_on => (now, shown + 1),
        Forward(unit @ (Pop | Ring)) if can_go_on => {
            (now, board.stops(unit).into_iter().find(|&stop| stop > shown).unwrap_or(WHOLE_SEARCH))
        }
        Forward(Operation | Pop | Ring) => (now + 1, 0),
        Back(Operation) if shown > 0 || now == 0 => (now, shown.saturating_sub(1)),
        Back(unit @ (Pop | Ring)) if shown > 0 || now == 0 => {
            (now, board.stops(unit).into_iter().rfind(|&stop| stop < shown).unwrap_or(0))
        }
        Forward(Second) => (now + 1, WHOLE_SEARCH),
        Back(Operation | Pop | Ring | Second) => (now.saturating_sub(1), WHOLE_SEARCH),
        Forward(Unit::Meal) => (timeline.next_meal().map_or(now, Meal::second), WHOLE_SEARCH),
        Back(Unit::Meal) => (timeline.run().score_at(now.saturating_sub(1)).seconds, WHOLE_SEARCH),
        Forward(Run) => (timeline.run().seconds(), WHOLE_SEARCH),
        Back(Run) => (0, 0),
        Seek(second) => (second, WHOLE_SEARCH),
        SeekWithin(second, place) => (second, place),
        ToSearch => (timeline.score().seconds, 0),
    };
    playback.shown = place;
    commands.entity(entity).queue(sim::go_to(second.min(timeline.run().seconds())));
    commands.run_schedule(Reveal);
}

/// Exclusive, because at speed a frame holds several turns, and each needs the one before.
fn run(
    world: &mut World,
    boards: &mut QueryState<(Entity, &Playback)>,
    searches: &mut QueryState<SearchQuery>,
) {
    let passed = world.resource::<Time>().delta_secs();
    let running = boards.iter(world).filter(|(_, playback)| playback.running);
    for (board, mut playback) in running.map(|(id, playback)| (id, *playback)).collect::<Vec<_>>() {
        if let Some(speed) = world.resource::<Preferences>().speed.factor() {
            playback.saved += passed * speed;
            spend_time(world, board, &mut playback, searches);
        } else {
            sim::seek(playback.stop.unwrap_or(u64::MAX)).apply(world.entity_mut(board));
            playback.running = false;
            playback.shown = WHOLE_SEARCH;
        }
        world.entity_mut(board).insert(playback);
        world.write_message(RequestRedraw);
    }
}

/// Shows more of the search, or takes steps, as far as the saved time pays for them.
fn spend_time(
    world: &mut World,
    board: Entity,
    playback: &mut Playback,
    searches: &mut QueryState<SearchQuery>,
) {
    while let Ok(searching) = searches.get(world, board) {
        let wave = playback.wave(&searching, world.resource());
        let Some(cost) = playback.next_cost(&searching, wave) else {
            playback.running = false;
            return;
        };
        if cost > playback.saved {
            return;
        }
        playback.saved -= cost;
        if wave.spreading {
            playback.shown += 1;
        } else {
            playback.shown = 0;
            sim::take_turn(world.entity_mut(board));
        }
    }
}

pub(super) fn set_waves(
    boards: Query<(&Playback, SearchQuery, &mut Wave)>,
    settings: Res<Preferences>,
) {
    for (playback, board, mut wave) in boards {
        wave.set_if_neq(playback.wave(&board, &settings));
    }
}
