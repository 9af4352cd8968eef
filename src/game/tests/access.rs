//! The game without its picture, and on other keyboards.

use bevy_egui::egui::{
    Event, Key, Modifiers,
    accesskit::{Action, Live, Role},
};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{fake_platform::TestDisk, harness::Game};
use crate::{game::navigation::Mode, rules::Cell};

impl Game {
    #[track_caller]
    fn expect_announced(&self, words: &str) {
        self.expect(words);
        assert!(
            self.screen
                .get_all_by_label(words)
                .any(|node| node.accesskit_node().live() == Live::Polite),
            "{words}"
        );
    }
}

#[test]
fn everything_that_can_be_worked_has_a_role_and_a_name() {
    let screens = [
        "",
        "map",
        "play/first-bite",
        "watch/example-4@9",
        "algorithm/first-found+rings/example-4",
        "design",
        "lesson/queue",
        "lesson/practice-pop",
        "compare/eats-equal/example-4",
        "check/example-4",
    ];
    let dialogs = [Key::Escape, Key::Comma, Key::K, Key::E];
    for size in [[1280.0, 720.0], [390.0, 844.0]] {
        let mut game = Game::launch(Mode::Home, None, TestDisk::new());
        game.screen.set_size(size.into());
        for (screen, key) in screens.into_iter().flat_map(|screen| dialogs.map(|key| (screen, key)))
        {
            game.follow(screen);
            game.press_with(Modifiers::COMMAND, key);
            for node in game.screen.query_all_by(|node| node.data().supports_action(Action::Focus))
            {
                let node = node.accesskit_node();
                let is_named = node.label().is_some_and(|name| !name.is_empty());
                assert!(
                    is_named && node.role() != Role::Unknown,
                    "{screen} {key:?} {:?}",
                    node.data()
                );
            }
        }
    }
}

#[test]
fn a_level_is_explored_and_won_without_its_picture() {
    let mut game = Game::start(Mode::Play, r##"(rows: ["b1.S", "#2.1"])"##);
    game.expect("2 rows and 4 columns, counted from 0. The shark is size 2, at (0, 3). Fish: size 1 at (0, 1), size 2 at (1, 1), size 1 at (1, 3).");
    game.press_all(&[Key::X, Key::ArrowDown]);
    game.expect_announced("(1, 3)  Fish of size 1: food\n1 step away");
    assert_eq!(game.position().shark.cell, Cell::new(0, 3));
    game.press_all(&[Key::Enter, Key::Escape]);
    game.screen.run_steps(20);
    game.expect_announced("Ate a 1. At (1, 3).");
    for step in ["Swim up", "Swim left", "Swim left"] {
        game.activate(step);
    }
    game.expect_announced(
        "Ate a 1. Size 3. Arch to the left, too small. Fish 2 below, food. At (0, 1).",
    );
    game.activate("Swim down");
    game.wait_for("3 fish, 5 s");
    game.expect_announced("3 fish, 5 s");
}

#[test]
fn a_dialog_hides_what_is_behind_it() {
    let mut game = Game::start(Mode::Watch, "example-4");
    game.click("Settings");
    game.screen.get_by_role_and_label(Role::Dialog, "Settings");
    assert!(game.screen.get_by_label("Take over from here").accesskit_node().is_hidden());
    assert!(!game.screen.get_by_label("Light theme").accesskit_node().is_hidden());
}

#[test]
fn on_azerty_the_keys_for_moving_keep_their_places_and_undo_is_still_there() {
    let mut game = Game::start(Mode::Play, r#"(rows: ["1..", "...", "..S"])"#);
    for (key, place, cell) in [
        (Key::Z, Key::W, (1, 2)),
        (Key::Q, Key::A, (1, 1)),
        (Key::A, Key::Q, (1, 1)),
        (Key::W, Key::Z, (1, 2)),
    ] {
        for pressed in [true, false] {
            game.screen.event(Event::Key {
                key,
                physical_key: Some(place),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
        }
        game.settle();
        assert_eq!(game.position().shark.cell, Cell::new(cell.0, cell.1), "{key:?}");
    }
}
