use bevy_egui::egui::{self, Key};

use super::harness::Game;
use crate::game::navigation::Mode;

pub const ALWAYS_ZERO: &str = "fn main() { println!(\"0\") }";

#[test]
fn a_lesson_takes_a_click_and_says_why() {
    let mut game = Game::start(Mode::Learn, "example-1");
    game.click("Lessons");
    game.click("(2, 0)");
    game.expect("You fell for the trap.");
    game.click("Next lesson");
    game.click("(2, 4)");
    game.expect("Right!");
    game.expect("4 fish at distance 2. (2, 4) is topmost.");
}

#[test]
fn a_typed_answer_leads_to_the_meal_where_the_sharks_part() {
    let mut game = Game::start(Mode::Learn, "example-4");
    game.click("Check");
    game.focus_field();
    game.screen.event(egui::Event::Text("56".into()));
    game.press(Key::Enter);
    game.wait_for("consistent with");
    game.click("Compare");
    game.click("Check");
    game.click("Takes the first fish it meets");
    game.press(Key::End);
    game.expect("The mistake: 56");
    assert!(game.shows("It goes for") && game.position().shark.seconds < 56);
}

#[test]
fn a_solution_is_run_only_once_confirmed_and_lands_in_compare() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.open(&game.disk.file("zero.rs", ALWAYS_ZERO));
    game.click("Run it");
    game.wait_for("The mistake: 0");
}

#[test]
fn the_editor_lists_the_mistakes_that_its_board_exposes() {
    let mut game = Game::start(Mode::Design, "walled-off");
    game.activate("Show coding mistakes");
    game.wait_for("Waits for unreachable fish");
    assert!(!game.shows("Eats itself"));
}
