//! Code that is typed or pasted is a draft like any other.

use bevy_egui::egui::{self, Key, accesskit::Role};
use egui_kittest::kittest::Queryable;

use super::{
    fake_platform::{Fate, TestDisk},
    harness::Game,
};
use crate::game::navigation::{Go, Mode, Open};

const MENDED: &str = "import sys\nprint(sum(map(int, sys.stdin.read().split())))";

impl Game {
    fn with_mended_code() -> Self {
        let mut game = Self::launch(Mode::Home, None, TestDisk::new());
        game.set_fates(|_| Fate::Held);
        game.trigger(Open::Link("check".into()));
        game.click("Paste code");
        game.type_into("Paste your program", MENDED);
        game
    }

    fn code_in_sheet(&self) -> String {
        self.screen.get_by_role(Role::MultilineTextInput).value().unwrap()
    }
}

#[test]
fn mended_code_outlives_a_click_outside_a_visit_to_watch_and_a_restart() {
    let mut game = Game::with_mended_code();
    game.screen.drag_at(egui::pos2(5.0, 300.0));
    game.screen.drop_at(egui::pos2(5.0, 300.0));
    game.settle();
    assert!(!game.shows("Check it"));
    game.trigger(Go(Mode::Watch));
    let mut game = game.relaunch(Mode::Home);
    game.trigger(Open::Link("check".into()));
    game.click("Edit your code");
    assert_eq!(game.code_in_sheet(), MENDED);
}

#[test]
fn mended_code_is_listed_once_another_program_takes_its_place() {
    let mut game = Game::with_mended_code();
    game.press_all(&[Key::Escape, Key::Escape]);
    game.paste("from collections import deque\nn = int(input())\nprint(n)");
    game.click("Run it");
    game.browse("Mine");
    game.click("import sys");
    assert_eq!(game.code_in_sheet(), MENDED);
    assert_eq!(game.workers.wanted(), 1, "it is not run unasked");
}
