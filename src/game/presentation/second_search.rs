//! A second board that runs the main board's level by another search, and keeps pace with it.

use bevy::prelude::*;

use super::{BoardViewport, MainBoard, Playback, Wave};
use crate::{
    art::Front,
    game::sim::{self, Pilot, SearchTrace, Timeline},
    rules::{Meal, Method, Run},
};

/// Marks a board that runs another search method beside the main one.
#[derive(Component, Clone, Copy, Debug)]
#[require(BoardViewport, Wave)]
pub struct SecondSearch(pub Method);

pub(super) fn keep_in_step(
    main: Single<Ref<Timeline>, With<MainBoard>>,
    second_search: Single<(Entity, Ref<SecondSearch>, Option<&Timeline>)>,
    mut commands: Commands,
) {
    let (board, second_search, own) = second_search.into_inner();
    if !main.is_changed() && !second_search.is_changed() {
        return;
    }
    let mut board = commands.entity(board);
    let start = main.run().start();
    if own.is_none_or(|own| own.run().start() != start) {
        board.queue(sim::start_from(Run::new(start.clone()), Pilot::Greedy));
    }
    let pace = Pace::of(&main);
    board.queue(sim::search_by(Some(second_search.0))).queue(move |board: EntityWorldMut| {
        if let Some(second) = board.get::<Timeline>().map(|own| pace.second_in(own.run())) {
            sim::go_to(second).apply(board);
        }
    });
}

/// A point of a run by its meals, so that two sharks whose swims differ still search together.
#[derive(Clone, Copy, Debug)]
enum Pace {
    After { meals: usize, seconds: u64 },
    AtTheEnd,
}

impl Pace {
    fn of(timeline: &Timeline) -> Self {
        let score = timeline.score();
        if timeline.now() == timeline.run().seconds() {
            return Self::AtTheEnd;
        }
        Self::After { meals: score.eaten as usize, seconds: timeline.now() - score.seconds }
    }

    fn second_in(self, run: &Run) -> u64 {
        let Self::After { meals, seconds } = self else { return run.seconds() };
        let last_meal = run.meals().iter().take(meals).next_back().map_or(0, Meal::second);
        let latest = run.meals().get(meals).map_or(run.seconds(), |next| next.second() - 1);
        (last_meal + seconds).min(latest)
    }
}

pub(super) fn wait_for_second_search(
    mut playback: Single<&mut Playback, With<MainBoard>>,
    second_search: Option<Single<&SearchTrace, With<SecondSearch>>>,
) {
    playback.second_search_end = second_search.map_or(0, |trace| trace.last());
}

pub(super) fn share_wave(
    main: Single<&Wave, With<MainBoard>>,
    second_search: Single<
        (&Timeline, &SearchTrace, &mut Wave),
        (With<SecondSearch>, Without<MainBoard>),
    >,
) {
    let (timeline, trace, mut wave) = second_search.into_inner();
    let place = main.front.map(Front::place).filter(|_| timeline.is_between_swims());
    wave.set_if_neq(Wave {
        front: place.map(Front::Operation),
        spreading: place.is_some_and(|place| place < trace.last()),
    });
}
