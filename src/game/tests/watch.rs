use bevy_egui::egui::{Key, Modifiers, PointerButton};

use super::harness::Game;
use crate::{
    game::{
        navigation::Mode,
        presentation::{Placement, Wave},
    },
    rules::Cell,
};

#[test]
fn the_panel_gives_each_examples_answer() {
    let mut game = Game::start(Mode::Watch, "example-1");
    for seconds in [0, 3, 14, 60, 48, 39] {
        game.press(Key::End);
        game.expect(&format!("Seconds: {seconds}"));
        game.press(Key::CloseBracket);
    }
}

#[test]
fn a_hunt_runs_by_itself_and_says_why_it_ends() {
    let mut game = Game::start(Mode::Watch, "(rows: [\"S.1#1\"])");
    game.wait_for("(0, 2) is the nearest food, at distance 2.");
    game.wait_for("Over at 2 s. The last smaller fish is walled off: (0, 4).");
    game.expect("Eaten: 1");
}

#[test]
fn home_leads_to_watch_on_the_reef() {
    let mut game = Game::start(Mode::Watch, "example-1").relaunch(Mode::Home);
    game.click("Watch");
    game.expect("The reef");
}

#[test]
fn steps_go_by_ring_second_and_meal_both_ways() {
    let mut game = Game::start(Mode::Watch, "right-beats-down");
    game.press(Key::Home);
    let mut after = |held, key| {
        game.press_with(held, key);
        (game.position().shark.seconds, game.main::<Wave>().radius())
    };
    let none = Modifiers::NONE;
    let shift = Modifiers::SHIFT;
    assert_eq!(after(none, Key::Period), (0, Some(1)));
    assert_eq!(after(none, Key::Period), (0, Some(2)));
    assert_eq!(after(none, Key::Period), (1, None));
    assert_eq!(after(none, Key::Comma), (0, Some(2)));
    assert_eq!(after(none, Key::Comma), (0, Some(1)));
    assert_eq!(after(shift, Key::ArrowRight), (2, Some(4)));
    assert_eq!(after(none, Key::ArrowRight), (3, None));
    assert_eq!(after(shift, Key::ArrowLeft), (2, Some(4)));
    assert_eq!(after(none, Key::V), (2, None));
    assert_eq!(after(none, Key::ArrowLeft), (1, None));
}

#[test]
fn a_click_on_a_meal_jumps_to_it() {
    let mut game = Game::start(Mode::Watch, "right-beats-down");
    game.press(Key::End);
    game.click("Meal 1: size 1 at (1, 4), 2 s");
    game.expect("Seconds: 2");
}

#[test]
fn a_fish_taken_away_comes_back_with_a_restart() {
    let mut game = Game::start(Mode::Watch, "right-beats-down");
    game.press(Key::Home);
    game.click_cell(Cell::new(1, 4), PointerButton::Secondary);
    game.press(Key::End);
    game.expect("Eaten: 1");
    game.press(Key::R);
    game.press(Key::End);
    game.expect("Eaten: 3");
}

#[test]
fn a_bad_paste_is_explained_and_the_level_stays() {
    let mut game = Game::start(Mode::Watch, "example-4");
    game.paste("2\n9 1\n0 9");
    assert!(game.shows("two sharks, at (0, 0) and (1, 1)"));
    game.expect("Example 4");
    game.paste("2\n9 1\n0 0");
    game.expect("Unnamed board");
    assert!(!game.shows("two sharks"));
}

#[test]
fn several_pasted_boards_are_offered_and_a_wrong_answer_is_doubted() {
    let mut game = Game::start(Mode::Watch, "example-4");
    game.paste("2\n9 1\n0 0\n\n2\n9 0\n0 1\nanswer: 7");
    game.click("Board 2");
    assert!(game.shows("is 7, but the rules give 2"));
}

#[test]
fn a_zoomed_board_keeps_the_shark_in_view() {
    let mut game = Game::start(Mode::Watch, &format!("(rows: [\"S{}1\"])", ".".repeat(60)));
    game.press(Key::Home);
    game.press_all(&[Key::PageUp; 8]);
    let sees = |game: &mut Game, col| {
        let placement = game.main::<Placement>();
        placement.area.contains(placement.centre(Cell::new(0, col)))
    };
    assert_eq!([sees(&mut game, 0), sees(&mut game, 61)], [true, false]);
    game.press(Key::End);
    assert_eq!([sees(&mut game, 0), sees(&mut game, 61)], [false, true]);
}
