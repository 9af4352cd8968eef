//! Arches, currents, the rival and the shepherd, in each mode.

use bevy_egui::egui::{Key, Modifiers, PointerButton};

use super::{design::BLANK, fake_platform::TestDisk, harness::Game};
use crate::{
    game::{
        navigation::{Go, Mode},
        screens::design::EditorState,
    },
    rules::Cell,
};

const ARCH: &str = "(rows: [\"11bS..1\"])";
const CURRENT: &str = "(rows: [\"1..S>1\"])";
pub const RIVAL: &str = "(rows: [\"1...R..1.S1\"])";
pub const SHEPHERD: &str = "(shepherd: 1, rows: [\"1..S.1..1\", \"........1\"])";

#[test]
fn a_piece_that_blocks_says_why() {
    for (level, route, why) in [
        ("(rows: [\"1.11bS\"])", "LLLRR", "That arch is for sizes up to 2, and you are 3."),
        ("(rows: [\"S>.1\"])", "RL", "This current only lets you go right."),
        ("(rows: [\"S>.1\"])", "RRL", "You cannot swim against a current."),
    ] {
        let mut game = Game::start(Mode::Play, level);
        game.swim(route);
        game.expect(why);
    }
}

#[test]
fn a_run_that_loses_a_fish_on_its_first_step_says_so_and_leads_back_there() {
    let mut game = Game::start(Mode::Play, CURRENT);
    game.swim("RR");
    game.wait_for("You can get 1 more.");
    game.settle();
    game.click("Back to my mistake");
    game.expect("Seconds: 0");
    assert!(game.shows("You went right from here, and that lost a fish for good."));
    game.swim("LLLRRRRR");
    game.wait_for("Perfect!");
    game.expect("1 more fish than Greedy.");
}

#[test]
fn a_run_with_no_medal_is_played_again_rather_than_passed() {
    let mut game = Game::start(Mode::Play, CURRENT);
    game.swim("RR");
    game.wait_for("Try again");
    game.click("Try again");
    game.expect("Seconds: 0");
}

#[test]
fn seeing_the_best_route_makes_the_next_run_a_hinted_one() {
    for way in ["Show the best route", "Replay best"] {
        let mut game = Game::start(Mode::Play, CURRENT);
        game.swim("RR");
        game.choose(way);
        game.trigger(Go(Mode::Play));
        game.press(Key::R);
        game.swim("LLLRRRRR");
        game.expect_in_the_menu("Your best (hinted): 2 fish, 8 s");
    }
}

#[test]
fn the_rival_eats_what_it_is_left_and_undo_brings_it_back() {
    let mut game = Game::start(Mode::Play, RIVAL);
    let start = game.position();
    game.swim("RL");
    game.press(Key::Z);
    game.swim("LL");
    assert_eq!(game.position().rival.unwrap().cell, Cell::new(0, 7));
    assert_eq!(game.position().shark.eaten, 1);
    game.press_all(&[Key::Z; 3]);
    assert_eq!(game.position(), start);
}

#[test]
fn a_rock_is_placed_moved_undone_and_kept() {
    let mut game = Game::start(Mode::Play, SHEPHERD);
    game.click_cell(Cell::new(0, 5), PointerButton::Primary);
    game.expect("A rock goes on empty water.");
    game.click_cell(Cell::new(1, 1), PointerButton::Primary);
    game.press_all(&[Key::ArrowRight, Key::Space]);
    assert_eq!(game.position().placed_rocks(), [Cell::new(0, 4)]);
    game.press(Key::Z);
    assert_eq!(game.position().placed_rocks(), [Cell::new(1, 1)]);
    game.press(Key::Y);

    let mut game = game.relaunch(Mode::Play);
    assert_eq!(game.position().placed_rocks(), [Cell::new(0, 4)]);
    game.click("Go, Greedy!");
    game.wait_for("1 s faster than Greedy by himself.");
    game.press(Key::Z);
    assert_eq!((game.position().shark.seconds, game.position().placed_rocks().len()), (0, 1));
}

#[test]
fn a_shepherds_win_is_still_there_after_its_replay_and_a_hint_outlasts_a_restart() {
    let mut game = Game::start(Mode::Play, SHEPHERD);
    game.press(Key::H);
    game.click_cell(Cell::new(0, 4), PointerButton::Primary);
    game.press_all(&[Key::R, Key::Z, Key::Enter]);
    game.wait_for("Perfect!");
    game.expect_in_the_menu("Your best (hinted): 4 fish, 14 s");
    game.choose("Replay mine");
    game.click("Play");
    game.expect("Perfect!");
}

#[test]
fn walling_the_shark_in_ends_nothing_until_it_is_let_go() {
    let mut game = Game::start(Mode::Play, "(shepherd: 1, rows: [\"S.1\"])");
    game.click_cell(Cell::new(0, 1), PointerButton::Primary);
    assert!(!game.shows("Move the rocks"));
    game.press(Key::Enter);
    game.wait_for("Move the rocks");
    game.expect("Your rock has shut the way");
}

#[test]
fn a_shepherds_rocks_travel_as_a_challenge() {
    let mut player = Game::start(Mode::Play, SHEPHERD);
    player.play_best();
    let mut friend = Game::launch(Mode::Home, None, TestDisk::new());
    friend.paste(&player.code());
    friend.expect("To beat: 4 fish, 14 s");
    assert_eq!(friend.position().placed_rocks(), []);
}

#[test]
fn watch_ends_each_kind_as_solve_does() {
    for (level, end) in [
        (ARCH, "Over at 3 s"),
        (CURRENT, "Over at 2 s"),
        (RIVAL, "Over at 1 s"),
        (SHEPHERD, "Over at 15 s"),
    ] {
        let mut game = Game::start(Mode::Watch, level);
        game.wait_for(end);
    }
}

#[test]
fn design_draws_each_piece_and_never_a_rival_with_a_shepherd() {
    use Key::{A, ArrowRight as Right, C, S, Space};
    let mut game = Game::start(Mode::Design, BLANK);
    game.press_all(&[A, A, Right, Space, C, C, Right, Space, Right]);
    game.press_with(Modifiers::SHIFT, S);
    game.press(Space);
    assert_eq!(game.drawing(), "ScvR/..../....");
    game.activate("3");
    assert_eq!(game.drawing(), "Scv./..../....");
    game.press(Space);
    assert_eq!(game.world().resource::<EditorState>().draft().shepherd, 0);
}

#[test]
fn design_tells_what_the_level_asks_and_what_is_idle_in_it() {
    let game = Game::start(Mode::Design, "(rows: [\"1..S>1#\"])");
    for answer in [
        "Best possible: 2 fish, 8 s",
        "The greedy shark misses 1 fish.",
        "Only one order of meals is best.",
        "1 piece changes nothing (crossed).",
        "Easy: you must look one meal ahead.",
        "Greedy shark: 1 fish, 2 s",
    ] {
        game.expect(answer);
    }
}
