//! Watch: the greedy shark hunts on the open level, or a given route is replayed.

mod algorithm;
mod controls;
mod panels;
mod presenting;

use bevy::prelude::*;

use crate::{
    editor::Draft,
    game::{
        menus,
        navigation::{GoToMoment, Mode, OpenLevel, Origin, Visit, VisitPurpose},
        notices::Notice,
        presentation::{MainBoard, Playback, PlaybackCommand, Replay, Unit, ViewMode},
        profile::CurrentLanguage,
        sim::{self, CellIndex, Pilot, Timeline},
        ui::controls::{EXPLORING, OPERATIONS, PLAYBACK, STEPPING, VIEW},
    },
    i18n::say,
    level::Level,
    rules::{Cell, Run},
};

pub fn plugin(app: &mut App) {
    let playback = [&PLAYBACK, &STEPPING, &OPERATIONS, &EXPLORING];
    menus::give_keys(app, Mode::Watch, &[&[&controls::WATCHING], &playback[..], &[&VIEW]].concat());
    let presenting = [&[&controls::PRESENTING], &playback[..]].concat();
    menus::give_view_keys(app, Mode::Watch, ViewMode::Presenting, &presenting);
    menus::give_view_keys(app, Mode::Watch, ViewMode::Embedded, &playback);
    app.add_plugins((algorithm::plugin, panels::plugin, presenting::plugin))
        .add_systems(OnEnter(Mode::Watch), (algorithm::open_if_asked, spawn_board).chain())
        .add_observer(restart)
        .add_observer(take_away)
        .add_observer(take_over);
}

/// Back to the level as it was opened, with any fish that were taken away.
#[derive(Event, Clone, Copy, Debug)]
struct Restart;

/// What if that fish were not there?
#[derive(Event, Clone, Copy, Debug)]
struct TakeAway(Cell);

/// Goes on by hand from this moment of the run.
#[derive(Event, Clone, Copy, Debug)]
struct TakeOver;

fn spawn_board(purpose: Res<VisitPurpose>, view: Res<ViewMode>, mut commands: Commands) {
    let mut board = commands.spawn((MainBoard, DespawnOnExit(Mode::Watch)));
    if let VisitPurpose::Replay(replay) = &*purpose {
        board.insert(replay.clone());
    }
    commands.trigger(Restart);
    match *purpose {
        VisitPurpose::Watch { moment: Some(moment), .. } => commands.trigger(GoToMoment(moment)),
        // A slide waits for its speaker.
        _ if *view == ViewMode::Presenting => commands.trigger(PlaybackCommand::Back(Unit::Run)),
        _ => {}
    }
}

fn restart(
    _: On<Restart>,
    board: Single<(Entity, Option<&Replay>), With<MainBoard>>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    let (board, replay) = *board;
    let start = match replay {
        Some(replay) => sim::start_from(replay.run.clone(), Pilot::Script),
        None => sim::start_from(Run::new(open.level().start().clone()), Pilot::Greedy),
    };
    commands.entity(board).insert(Playback::running()).queue(start);
    commands.run_system_cached(algorithm::set_boards);
}

fn take_away(
    take: On<TakeAway>,
    index: Single<&CellIndex, (With<MainBoard>, Without<Replay>)>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let TakeAway(cell) = *take;
    if let Some(fish) = index.fish_at(cell) {
        commands.entity(fish).despawn();
        commands.trigger(Notice::Passing(say!(words, "watch-taken-away", cell = cell.to_string())));
    }
}

fn take_over(
    _: On<TakeOver>,
    board: Single<(&Timeline, Option<&Replay>), With<MainBoard>>,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    let (timeline, replay) = *board;
    let mut run = timeline.run().clone();
    // The last step is left to the player, so that watching alone wins nothing.
    run.truncate(timeline.now().min(run.seconds().saturating_sub(1)));
    let mut visit = Visit::to(Mode::Play);
    // With a fish taken away it is another board, and earns no medal for the level.
    let start = run.start().without_placed_rocks();
    // By way of a draft it gets sharks that have eaten nothing, as any level that is stored has.
    if start != *open.level().start()
        && let Some(level) = Draft::copy_of(&Level::new(open.level().about.clone(), start)).level()
    {
        visit = visit.on(level, Origin::Nowhere);
    }
    let hinted = replay.is_some_and(|replay| replay.hinted);
    // After a fish was taken away, the past is no longer what the greedy shark would have done.
    let is_unchanged = run.start() == open.level().start();
    let is_greedy =
        is_unchanged && timeline.pilot() == Pilot::Greedy && timeline.method().is_none();
    let greedy = is_greedy.then(|| Box::new(timeline.run().clone()));
    commands.trigger(visit.in_order_to(VisitPurpose::GoOn { run, hinted, greedy }));
}
