//! What the product stores survives a full disk and a second window.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy, window::WindowResized};
use bevy_egui::egui::Key;

use super::{
    design::BLANK,
    fake_platform::TestDisk,
    harness::{CTRL, Game, PLAIN},
    play::TWO_ENDS,
};
use crate::{
    game::{
        navigation::{Mode, Open},
        screens::play::Steer,
    },
    rules::{Cell, Direction},
    storage::{self, Played, Progress, Settings, Store},
};

const WIN: &str = "RDULLL";

impl Game {
    pub fn stored_boards(&self) -> Vec<Played> {
        Progress::load(&*self.disk.store, &mut Vec::new()).into_boards()
    }

    fn stored_wins(&self) -> Vec<String> {
        self.stored_boards().into_iter().filter_map(|played| Some(played.best?.route)).collect()
    }

    fn win_on_a_full_disk() -> Self {
        let mut game = Self::start(Mode::Play, TWO_ENDS);
        game.disk.store.set_full(true);
        game.swim(WIN);
        assert!(game.shows("could not be saved"));
        assert!(game.stored_wins().is_empty());
        game
    }

    fn idle_for_a_minute(&mut self) {
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(15)));
        self.settle();
    }
}

#[test]
fn a_medal_won_on_a_full_disk_is_written_once_there_is_room() {
    let mut game = Game::win_on_a_full_disk();
    game.press(Key::N);
    game.disk.store.set_full(false);
    game.idle_for_a_minute();
    assert_eq!(game.stored_wins(), [WIN]);
}

#[test]
fn quitting_asks_while_a_medal_cannot_be_written() {
    let mut game = Game::win_on_a_full_disk();
    game.press_with(CTRL, Key::Q);
    game.click("Try again");
    assert!(!game.has_quit());
    game.disk.store.set_full(false);
    game.click("Try again");
    assert!(game.has_quit());
    assert_eq!(game.stored_wins(), [WIN]);

    let mut game = Game::win_on_a_full_disk();
    game.press_with(CTRL, Key::Q);
    game.click("Quit anyway");
    assert!(game.has_quit());
}

#[test]
fn a_setting_a_draft_and_a_recent_file_wait_for_room_too() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.disk.store.set_full(true);
    game.press(Key::G);
    game.open(&game.disk.file("recent.ron", BLANK));
    game.press_all(&[Key::E, Key::X, Key::ArrowRight, Key::Space]);
    game.disk.store.set_full(false);
    game.idle_for_a_minute();
    let stored = |name| game.disk.store.text(name).unwrap();
    assert!(stored("settings.ron").contains("ghost: false"));
    assert!(stored("files.ron").contains("recent.ron"));
    assert!(stored("recovery/draft-1.ron").contains("S # . ."));
}

#[test]
fn a_win_is_kept_when_the_level_is_left_in_the_same_frame() {
    let mut game = Game::start(Mode::Play, "(rows: [\"S1\"])");
    game.press_in_one_frame(&[(PLAIN, Key::D), (PLAIN, Key::N)]);
    assert_eq!(game.stored_wins(), ["R"]);
    game.expect("First bite");
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = Game::start(Mode::Play, TWO_ENDS);
    let mut second = Game::start_on(Mode::Watch, TWO_ENDS, first.disk.clone());
    first.press(Key::G);
    second.world().write_message(WindowResized {
        window: Entity::PLACEHOLDER,
        width: 900.0,
        height: 640.0,
    });
    second.press(Key::V);
    first.press_with(CTRL, Key::Comma);
    first.click("High contrast");
    let stored: Settings = storage::peek(&*first.disk.store, Settings::FILE);
    assert_eq!((stored.ghost, stored.wave, stored.high_contrast), (false, false, true));
    assert_eq!(stored.window, (900, 640));
}

#[test]
fn a_step_is_stored_at_once_and_costs_the_same_with_3000_boards() {
    let cost_with = |boards: usize| {
        let board = |number: usize| {
            let rocks = format!("{number:012b}").replace('1', "#");
            format!(
                "(name: \"\", start_size: 2, rows: [\"S1{rocks}\"], best: None, unfinished: Some((route: \"R\", hinted: false))),"
            )
        };
        let disk = TestDisk::new();
        let all: String = (0..boards).map(board).collect();
        disk.store
            .write("progress.ron", format!("(version: 1, boards: [{all}])").as_bytes())
            .unwrap();
        let mut game = Game::start_on(Mode::Play, TWO_ENDS, disk);
        let before = game.disk.store.traffic();
        game.trigger(Steer::Step(Direction::Left));
        let cost = game.disk.store.traffic() - before;
        let stored = game.stored_boards();
        assert_eq!(stored[0].unfinished.as_ref().unwrap().route, "L");
        assert_eq!(stored.len(), boards + 1);
        cost
    };
    assert_eq!(cost_with(3000), cost_with(0));
}

#[test]
fn a_storage_error_that_comes_back_is_told_again() {
    let mut game = Game::win_on_a_full_disk();
    game.disk.store.set_full(false);
    game.trigger(Open::Next);
    assert!(!game.shows("could not be saved"));
    game.disk.store.set_full(true);
    game.swim("R");
    assert!(game.shows("could not be saved"));
}

#[test]
fn opening_a_level_leaves_another_windows_run_on_it() {
    let mut idle = Game::start(Mode::Watch, TWO_ENDS);
    Game::start_on(Mode::Play, TWO_ENDS, idle.disk.clone()).swim("LL");
    idle.click("Play");
    assert_eq!(idle.stored_boards()[0].unfinished.as_ref().unwrap().route, "LL");
}

#[test]
fn a_swim_that_is_cut_short_by_a_restart_or_another_level_still_wins() {
    for key in [Key::R, Key::N] {
        let mut game = Game::start(Mode::Play, "(rows: [\"S.......1\"])");
        game.trigger(Steer::SwimTo(Cell::new(0, 8)));
        assert!(game.position().shark.seconds < 8);
        game.press(key);
        assert_eq!(game.stored_wins(), ["RRRRRRRR"]);
    }
}
