//! The `@N` of an address in Watch.
//!
//! It is the second, or in the algorithm view the number of operations since the start of the run.
//! There a second's swim is one operation too, so `@N` is where N presses of Down lead.

use std::iter;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Mode, OpenLevel, Screen};
use crate::{
    art::Front,
    game::{
        phase::Phase,
        presentation::{MainBoard, Playback, PlaybackCommand, Replay, SecondSearch, Wave},
        sim::Timeline,
    },
    rules::{Content, Meal, Trace, Tracer},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Moment>()
        .add_observer(go_to)
        .add_systems(PostUpdate, note.in_set(Phase::Record));
}

/// Where Watch is paused, if an address can lead there.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment(pub Option<u64>);

/// Pauses Watch at that moment, or at the end if the run is shorter.
#[derive(Event, Clone, Copy, Debug)]
pub struct GoToMoment(pub u64);

#[derive(SystemParam)]
struct Timelines<'w, 's> {
    main: Single<'w, 's, &'static Timeline, (With<MainBoard>, Without<Replay>)>,
    beside: Option<Single<'w, 's, &'static Timeline, With<SecondSearch>>>,
}

impl Timelines<'_, '_> {
    /// For each search of the run, its second and the place of its last operation. Of two searches
    /// side by side, the longer counts.
    fn searches(&self) -> impl Iterator<Item = (u64, u64)> {
        let mut beside = self.beside.iter().flat_map(|timeline| searches_of(timeline));
        searches_of(&self.main)
            .map(move |(second, last)| (second, last.max(beside.next().map_or(0, |other| other.1))))
    }

    fn moment_of(&self, wave: &Wave) -> u64 {
        let now = self.main.now();
        let place = wave.front.map_or(0, Front::place) as u64;
        let begun = self.searches().take_while(|&(second, _)| second <= now);
        now + begun
            .map(|(second, last)| if second == now { place.min(last) } else { last })
            .sum::<u64>()
    }

    fn command_for(&self, moment: u64) -> PlaybackCommand {
        let mut left = moment;
        for (second, last) in self.searches() {
            if left < second {
                break;
            }
            if left - second <= last {
                return PlaybackCommand::SeekWithin(second, (left - second) as usize);
            }
            left -= last;
        }
        PlaybackCommand::Seek(left)
    }
}

/// None, outside the algorithm view.
fn searches_of(timeline: &Timeline) -> impl Iterator<Item = (u64, u64)> {
    let run = timeline.run();
    let mut board = run.start().board.clone();
    let mut tracer = Tracer::default();
    let mut rival_meals = run.rival_meals().iter().peekable();
    let sharks = iter::once(run.start().shark).chain(run.meals().iter().map(|meal| meal.shark));
    sharks.map_while(move |shark| {
        let method = timeline.method()?;
        if shark.eaten > run.start().shark.eaten {
            board[shark.cell] = Content::Water;
        }
        while let Some(meal) = rival_meals.next_if(|meal| Meal::second(meal) <= shark.seconds) {
            board[meal.cell()] = Content::Water;
        }
        let (_, trace) = tracer.search(method, &board, &shark, Trace::MOST_OPERATIONS);
        Some((shark.seconds, trace.last() as u64))
    })
}

fn go_to(moment: On<GoToMoment>, timelines: Timelines, mut commands: Commands) {
    commands.trigger(timelines.command_for(moment.0));
}

fn note(
    timelines: Option<Timelines>,
    board: Option<Single<(&Playback, Ref<Wave>, Ref<Timeline>), With<MainBoard>>>,
    (mode, screen, open): (Res<State<Mode>>, Res<Screen>, Res<OpenLevel>),
    mut moment: ResMut<Moment>,
) {
    let paused =
        board.as_deref().filter(|(playback, ..)| **mode == Mode::Watch && !playback.is_running());
    let (Some(timelines), Some((_, wave, timeline))) = (timelines, paused) else {
        moment.set_if_neq(Moment(None));
        return;
    };
    if moment.0.is_none() || wave.is_changed() || timeline.is_changed() || screen.is_changed() {
        // With a fish taken away, it is no longer the board of the address.
        let is_the_open_level = timeline.run().start() == open.level.start();
        moment.set_if_neq(Moment(is_the_open_level.then(|| timelines.moment_of(wave))));
    }
}
