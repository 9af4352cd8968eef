//! Slow work belongs to whoever asked: a late result changes its own panel and nothing else.

use bevy_egui::egui::Key;

use super::{
    design::BLANK,
    fake_platform::Fate,
    harness::{CTRL, Game},
    learn::ALWAYS_ZERO,
    play::TWO_ENDS,
};
use crate::{
    game::{
        navigation::{Go, Mode},
        ui::FilePicker,
    },
    jobs::Request,
};

impl Game {
    fn checking_slowly() -> Self {
        let mut game = Self::start(Mode::Watch, TWO_ENDS);
        game.set_fates(|_| Fate::Held);
        game.open(&game.disk.file("zero.rs", ALWAYS_ZERO));
        game.click("Run it");
        game.expect("Compiling…");
        game
    }

    fn exporting_slowly() -> (Self, std::path::PathBuf) {
        let mut game = Self::start(Mode::Watch, "example-2");
        let path = game.disk.folder.path().join("run.gif");
        game.set_fates(|_| Fate::Held);
        game.press_with(CTRL, Key::E);
        game.click("Save as");
        FilePicker::pick_for_a_test(game.world(), path.clone());
        game.press_with(CTRL, Key::Q);
        assert!(game.shows("run.gif is still being drawn"));
        (game, path)
    }
}

#[test]
fn a_check_ends_when_learn_is_left() {
    let mut game = Game::checking_slowly();
    assert_eq!(game.workers.wanted(), 1);
    game.trigger(Go(Mode::Watch));
    assert_eq!(game.workers.wanted(), 0);
    game.trigger(Go(Mode::Play));
    game.swim("L");
    game.set_fates(|_| Fate::Done);
    assert_eq!((game.mode(), game.level()), (Mode::Play, TWO_ENDS.parse().unwrap()));
    game.expect("Seconds: 1");
}

#[test]
fn a_check_that_ends_on_another_page_waits_in_its_own_panel() {
    let mut game = Game::checking_slowly();
    game.click("Lessons");
    game.set_fates(|_| Fate::Done);
    game.expect("Now you try");
    assert_eq!(game.level(), TWO_ENDS.parse().unwrap());
    game.click("Check");
    game.click("Show that board");
    assert!(game.shows("It printed 0 on every board"));
}

#[test]
fn an_endless_deal_is_called_off_by_going_back_to_play() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.set_fates(|_| Fate::Held);
    game.browse("More levels");
    game.click("Hard");
    game.expect("Making a level…");
    game.press(Key::Escape);
    game.swim("L");
    game.set_fates(|_| Fate::Done);
    assert_eq!(game.level(), TWO_ENDS.parse().unwrap());
    game.expect("Seconds: 1");
}

#[test]
fn a_generated_level_is_not_put_over_later_work() {
    let mut game = Game::start(Mode::Design, BLANK);
    game.set_fates(|_| Fate::Held);
    game.press_with(CTRL, Key::G);
    game.press_all(&[Key::X, Key::ArrowRight, Key::Space]);
    game.set_fates(|_| Fate::Done);
    assert_eq!(game.drawing(), "S#../..../....");

    game.set_fates(|_| Fate::Held);
    game.press_with(CTRL, Key::G);
    game.press(Key::W);
    assert_eq!(game.workers.wanted(), 0);
}

#[test]
fn work_that_fails_says_so_and_stops_thinking() {
    let asks: [(Mode, fn(&mut Game)); 6] = [
        (Mode::Play, |game| game.press(Key::H)),
        (Mode::Play, |game| game.swim("RDULLL")),
        (Mode::Play, |game| {
            game.browse("More levels");
            game.click("Easy");
        }),
        (Mode::Watch, |game| {
            game.paste("2\n9 0\n0 1");
            game.press(Key::T);
        }),
        (Mode::Design, |game| {
            game.click("Generate");
            game.click("Make it trickier");
        }),
        (Mode::Learn, |game| {
            game.open(&game.disk.file("zero.rs", ALWAYS_ZERO));
            game.click("Run it");
        }),
    ];
    for (number, (mode, ask)) in asks.into_iter().enumerate() {
        let mut game = Game::start(mode, TWO_ENDS);
        game.set_fates(|_| Fate::Fails);
        ask(&mut game);
        assert!(game.shows("that work was given up: on purpose"), "{number}");
        for waiting in
            ["Thinking…", "so far…", "Making a level…", "Compiling…", "seconds: …", "Looking for"]
        {
            assert!(!game.shows(waiting), "{number}: {waiting}");
        }
    }
}

#[test]
fn each_of_designs_answers_shows_when_it_is_ready() {
    let mut game = Game::start(Mode::Watch, "example-4");
    game.set_fates(|request| {
        if matches!(request, Request::RunGreedily(_)) { Fate::Done } else { Fate::Held }
    });
    game.press(Key::E);
    game.expect("Greedy seconds: 60");
    game.expect("Best seconds: …");
    game.set_fates(|request| {
        if matches!(request, Request::ListMistakes(_)) { Fate::Held } else { Fate::Done }
    });
    game.expect("Best seconds: 42");
    assert!(!game.shows("Mistakes that fail here"));
    game.set_fates(|_| Fate::Done);
    assert!(!game.shows("Mistakes that fail here"), "only on request");
    game.activate("Notes for teachers");
    assert!(game.shows("Mistakes that fail here"));
}

#[test]
fn quitting_in_mid_export_can_wait_for_the_picture() {
    let (mut game, path) = Game::exporting_slowly();
    game.click("Finish, then quit");
    assert!(!game.has_quit());
    game.set_fates(|_| Fate::Done);
    assert!(game.has_quit());
    assert!(std::fs::read(path).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn quitting_in_mid_export_drops_the_picture_only_when_told_to() {
    let (mut game, path) = Game::exporting_slowly();
    game.click("Quit anyway");
    assert!(game.has_quit() && !path.exists());
}

#[test]
fn waiting_for_the_picture_can_be_called_off() {
    let (mut game, path) = Game::exporting_slowly();
    game.click("Finish, then quit");
    game.press(Key::Escape);
    game.set_fates(|_| Fate::Done);
    assert!(!game.has_quit() && path.exists());
}
