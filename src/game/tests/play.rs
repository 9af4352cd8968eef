use bevy::prelude::With;
use bevy_egui::egui::{Key, PointerButton};

use super::harness::Game;
use crate::{
    Best,
    game::{
        navigation::{Mode, Open},
        presentation::GhostOf,
        screens::play::{Ask, Steer},
        sim::Timeline,
    },
    level::catalogue,
    rules::{Cell, Direction},
    solver,
};

/// Either end can be cleared first, in 6 s.
pub const TWO_ENDS: &str = "(rows: [\"1.S1\", \"...1\"])";

#[test]
fn every_built_in_puzzle_can_be_played_to_its_top_medal() {
    let campaign: Vec<_> = catalogue::all().filter(|builtin| builtin.is_a_puzzle()).collect();
    let mut game = Game::start(Mode::Play, campaign[0].id);
    for builtin in campaign {
        let level = builtin.level();
        game.trigger(Open::Link(builtin.id.into()));
        game.expect(&level.about.name);
        game.play_best();
        game.wait_for("Perfect!");
    }
}

impl Game {
    /// By the same actions that keys and clicks give.
    pub fn play_best(&mut self) {
        let best = solver::fastest(self.level().start(), &[], |_: &Best, _| true);
        if self.level().start().is_steered() {
            for step in best.steps {
                self.world().trigger(Steer::Step(step));
                self.world().flush();
            }
        } else {
            for rock in best.rocks {
                self.trigger(Steer::SwimTo(rock));
            }
            self.press(Key::Enter);
        }
        self.settle();
    }
}

#[test]
fn a_blocked_step_costs_nothing_and_says_why() {
    let mut game = Game::start(Mode::Play, "(rows: [\"S3\", \".1\"])");
    game.swim("R");
    game.expect("That fish is size 3, and you are only 2.");
    game.expect("Seconds: 0");
}

#[test]
fn a_click_swims_there_and_stops_at_the_last_meal() {
    let mut game = Game::start(Mode::Play, "(rows: [\"S..1..\"])");
    game.click_cell(Cell::new(0, 5), PointerButton::Primary);
    game.wait_for("1 fish, 3 s");
    game.expect("Seconds: 3");
}

#[test]
fn a_restart_can_be_undone_and_redone() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.swim("LL");
    game.press(Key::R);
    game.swim("D");
    let mut after = |key| {
        game.press(key);
        game.position().shark.cell
    };
    let visited = [Key::Z, Key::Z, Key::Z, Key::Y, Key::Y, Key::Y].map(&mut after);
    let expected = [(0, 2), (0, 0), (0, 1), (0, 0), (0, 2), (1, 2)];
    assert_eq!(visited, expected.map(|(row, col)| Cell::new(row, col)));
}

#[test]
fn a_hint_starts_from_the_present_position_and_marks_the_result() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.swim("R");
    game.press(Key::H);
    game.wait_for("Follow the gold dots. From here, the best finish is 6 s.");
    game.swim("DULLL");
    game.wait_for("3 fish, 6 s, with a hint");
    game.expect_in_the_menu("Your best (hinted): 6 s");
}

#[test]
fn the_review_goes_back_to_the_first_lost_second_and_replays_return() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.swim("LLRLRRRD");
    game.wait_for("Back to my mistake");
    game.expect("All eaten!");
    game.choose("Replay best");
    game.wait_for("Replay of the best route: 6 s.");
    game.click("Play");
    game.wait_for("Back to my mistake");
    game.press(Key::B);
    game.expect("Seconds: 3");
    assert!(game.shows("You went left from here, and that cost time."));
}

#[test]
fn a_watched_run_can_be_taken_over() {
    let mut game = Game::start(Mode::Watch, TWO_ENDS);
    game.press(Key::Home);
    game.press(Key::ArrowRight);
    game.click("Take over from here");
    game.swim("D");
    game.expect("Eaten: 2");
}

#[test]
fn after_a_fish_is_taken_away_the_greedy_shark_to_beat_makes_no_detour() {
    let mut game = Game::start(Mode::Watch, r#"(rows: ["S3.1", "...."])"#);
    game.press(Key::Home);
    game.press_all(&[Key::ArrowRight; 2]);
    game.click_cell(Cell::new(0, 1), PointerButton::Secondary);
    game.click("Take over from here");
    let mut ghosts = game.world().query_filtered::<&Timeline, With<GhostOf>>();
    assert_eq!(ghosts.single(game.world()).unwrap().run().seconds(), 3);
}

#[test]
fn play_resumes_where_it_stopped() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.swim("LLR");
    let stopped = game.position();
    assert_eq!(game.relaunch(Mode::Play).position(), stopped);
}

#[test]
fn a_hint_is_shown_after_a_blocked_step() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.swim("U");
    game.press(Key::H);
    game.wait_for("From here");
}

#[test]
fn a_hint_is_shown_when_asked_for_in_the_frame_of_a_step() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.world().trigger(Steer::Step(Direction::Left));
    game.world().flush();
    game.trigger(Ask::Hint);
    game.wait_for("From here");
    game.swim("L");
    assert!(!game.shows("From here"));
}

#[test]
fn a_shortcut_hands_the_arrows_back_from_a_button() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.press(Key::Tab);
    game.swim("R");
    game.expect("Seconds: 0");
    game.swim("LR");
    game.expect("Seconds: 2");
}
