//! What makes Play a game: introductions, the race, hints, endings and the result card.

use bevy::prelude::With;
use bevy_egui::egui::{Event, Key, PointerButton, Pos2};
use egui_kittest::kittest::Queryable;

use super::{fake_platform::TestDisk, harness::Game, pieces::SHEPHERD, play::TWO_ENDS};
use crate::{
    game::{
        navigation::{Mode, Open},
        presentation::{Ambience, GhostOf},
        profile::ChangeSetting,
        sim::Timeline,
    },
    rules::Cell,
    storage::Setting,
};

#[test]
fn the_first_level_has_four_buttons_and_no_race() {
    let mut game = Game::launch(Mode::Play, None, TestDisk::new());
    assert!(game.shows("Each step takes one second") && !game.has::<GhostOf>());
    game.swim("R");
    assert_eq!(game.seen_buttons().count(), 4);
}

#[test]
fn each_new_thing_is_introduced_until_a_level_with_it_is_finished() {
    let mut game = Game::start(Mode::Play, "(rows: [\"11bS..1\"])");
    assert!(game.shows("Meet Greedy") && !game.shows("An arch lets"));
    game.swim("R");
    assert!(game.shows("An arch lets") && !game.shows("Meet Greedy"));
    game.press(Key::R);
    game.play_best();
    game.paste("(rows: [\"1b.S>1\"])");
    assert!(game.shows("A current runs one way"));
    game.swim("L");
    assert!(!game.shows("A current runs") && !game.shows("An arch lets"));
}

#[test]
fn the_race_says_who_is_ahead() {
    let mut game = Game::start(Mode::Play, "the-short-side");
    game.expect("Neck and neck");
    game.swim("LL");
    game.expect("Greedy is ahead");
    game.swim("LRRRRRRRRD");
    game.expect("You are ahead");
}

#[test]
fn the_idea_is_the_first_hint_and_the_way_the_second() {
    let mut game = Game::start(Mode::Play, "the-short-side");
    for other in ["Watch", "Design"] {
        game.choose(other);
        assert!(!game.shows("short side first"), "{other}");
        game.trigger(Open::Link("play/the-short-side".into()));
    }
    assert!(!game.shows("short side first"));
    game.press(Key::H);
    assert!(game.shows("short side first") && !game.shows("gold dots"));
    game.press(Key::H);
    game.wait_for("Follow the gold dots");
}

#[test]
fn a_hint_outlasts_a_restart_and_then_a_new_start_of_the_game() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.press(Key::H);
    game.swim("L");
    game.press(Key::R);
    let mut game = game.relaunch(Mode::Play);
    game.play_best();
    game.wait_for("3 fish, 6 s, with a hint");
}

#[test]
fn design_shows_the_best_route_of_anothers_level_only_when_asked() {
    for (asks, figures) in [(false, "4 fish, 12 s"), (true, "4 fish, 12 s, with a hint")] {
        let mut game = Game::start(Mode::Play, "the-short-side");
        game.press(Key::E);
        if asks {
            game.activate("Best");
        }
        game.trigger(Open::Link("play/the-short-side".into()));
        game.play_best();
        game.wait_for("Perfect!");
        game.expect(figures);
    }
}

#[test]
fn a_loss_is_headed_by_its_cause() {
    for (row, route, headline) in [
        ("1.bS11", "RR", "You have grown too big for the arch"),
        ("1..S>1", "RR", "The current lets nobody back"),
        ("1S..1..R", "LRR", "The rival got the last fish"),
        ("1..S.1..1f", "RRRRRLLLLLLLL", "No faster than Greedy"),
    ] {
        let mut game = Game::start(Mode::Play, &format!("(rows: [\"{row}\"])"));
        game.swim(route);
        game.wait_for("Try again");
        game.expect(headline);
    }
}

#[test]
fn the_target_is_the_next_medal_up() {
    let mut game = Game::start(Mode::Play, "the-short-side");
    game.expect("Bronze: Eat 4 fish");
    game.swim("RRRRRDLLLLLLLLU");
    game.wait_for("All eaten!");
    game.expect("Silver");
    game.press(Key::R);
    game.expect("Gold: 4 fish in 12 s");
}

#[test]
fn a_shepherds_rocks_are_counted_and_greedy_is_not_raced() {
    let mut game = Game::start(Mode::Play, SHEPHERD);
    game.expect("Rocks left: 1");
    game.trigger(crate::game::screens::play::Steer::SwimTo(Cell::new(1, 1)));
    game.expect("Rocks left: 0");
    let mut ghosts = game.world().query_filtered::<&Timeline, With<GhostOf>>();
    assert_eq!(ghosts.iter(game.world()).count(), 0);
}

impl Game {
    fn click_at(&mut self, pos: Pos2) {
        self.screen.hover_at(pos);
        for pressed in [true, false] {
            let modifiers = Default::default();
            self.screen.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers,
            });
        }
        self.settle();
    }
}

#[test]
fn the_card_waits_for_the_last_bite_and_a_double_tap_on_next_does_no_more_than_one() {
    let mut game = Game::start(Mode::Play, "first-bite");
    game.swim("RRRRD");
    assert!(!game.shows("Perfect!"));
    game.wait_for("Perfect!");
    game.settle();
    let next = game.screen.get_by_label("Next").rect().center();
    game.click_at(next);
    game.click_at(next);
    game.expect("Second helping");
    game.expect("Seconds: 0");
    game.screen.run_steps(30);
    game.click_at(next);
    assert!(game.position().shark.seconds > 0, "the spot is over the board");
}

#[test]
fn the_sea_rests_after_ten_idle_seconds_and_never_stirs_with_reduced_motion() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    let strength_after = |game: &mut Game, frames| {
        game.screen.run_steps(frames);
        game.world().resource::<Ambience>().strength
    };
    assert_eq!(strength_after(&mut game, 400), 1.0);
    assert_eq!(strength_after(&mut game, 100), 0.0);
    game.trigger(ChangeSetting::Exactly(Setting::ReducedMotion(true)));
    game.trigger(Open::Next);
    assert_eq!(strength_after(&mut game, 20), 0.0);
}
