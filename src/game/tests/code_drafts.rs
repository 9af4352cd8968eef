//! The editor in Check. Its code is a draft like any other.

use bevy_egui::egui::{Event, Key, Modifiers, accesskit::Role};
use egui_kittest::kittest::Queryable;

use super::{
    fake_platform::{Fate, TestDisk},
    harness::{CTRL, Game},
    learn::ALWAYS_ZERO,
};
use crate::game::{
    navigation::{Go, Mode, Open},
    ui::FilePicker,
};

const MENDED: &str = "import sys\nprint(sum(map(int, sys.stdin.read().split())))";

impl Game {
    fn with_typed_code(code: &str) -> Self {
        let mut game = Self::launch(Mode::Home, None, TestDisk::new());
        game.set_fates(|_| Fate::Held);
        game.trigger(Open::Link("check".into()));
        game.click("Paste code");
        game.type_into("Your code", code);
        game
    }

    fn code_in_editor(&self) -> String {
        self.screen.get_by_role(Role::MultilineTextInput).value().unwrap()
    }

    fn type_text(&mut self, text: &str) {
        self.screen.event(Event::Text(text.into()));
        self.settle();
    }
}

#[test]
fn mended_code_outlives_a_visit_to_watch_and_a_restart() {
    let mut game = Game::with_typed_code(MENDED);
    game.trigger(Go(Mode::Watch));
    let mut game = game.relaunch(Mode::Home);
    game.trigger(Open::Link("check".into()));
    game.click("Edit your code");
    assert_eq!(game.code_in_editor(), MENDED);
}

#[test]
fn mended_code_is_listed_once_another_program_takes_its_place() {
    let mut game = Game::with_typed_code(MENDED);
    game.press(Key::Escape);
    game.paste("from collections import deque\nn = int(input())\nprint(n)");
    game.click("Run it");
    game.click("Code");
    game.screen.get_by_role(Role::MultilineTextInput).focus();
    game.settle();
    game.press_with(CTRL, Key::Z);
    assert_eq!(game.code_in_editor(), MENDED);
    game.press_with(CTRL, Key::Y);
    assert!(game.code_in_editor().starts_with("from collections"));
    game.browse("Mine");
    game.click("import sys");
    assert_eq!(game.code_in_editor(), MENDED);
    assert_eq!(game.workers.wanted(), 1, "it is not run unasked");
}

#[test]
fn tab_and_enter_indent_and_only_ctrl_enter_checks() {
    let mut game = Game::with_typed_code("if a:");
    game.press_all(&[Key::Enter, Key::Tab, Key::Tab, Key::Backspace, Key::Space]);
    game.type_text("b");
    assert_eq!(game.code_in_editor(), "if a:\n        b");
    game.press_with(Modifiers::SHIFT, Key::Tab);
    assert_eq!(game.code_in_editor(), "if a:\nb");
    assert!(!game.shows("Run it"));
    game.press_with(CTRL, Key::Enter);
    game.click("Run it");
    assert_eq!((game.workers.wanted(), game.code_in_editor()), (1, "if a:\nb".into()));
}

#[test]
fn a_chosen_file_is_edited_here_and_written_only_when_asked() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.set_fates(|_| Fate::Held);
    let path = game.disk.file("zero.rs", &format!("// mine\r\n{ALWAYS_ZERO}"));
    let on_the_disk = || std::fs::read_to_string(&path).unwrap();
    let as_it_was = on_the_disk();
    game.open(&path);
    game.click("Run it");
    game.click("Code");
    assert_eq!(game.code_in_editor(), format!("// mine\n{ALWAYS_ZERO}"));
    game.type_into("Your code", "fn main() {\n    missing();\n}");
    game.set_fates(|_| Fate::Done);
    game.press_with(CTRL, Key::Enter);
    game.wait_for("zero.rs:2");
    assert_eq!(on_the_disk(), as_it_was);

    game.click("Save the code to a file");
    FilePicker::pick_for_a_test(game.world(), path.clone());
    assert_eq!(on_the_disk(), game.code_in_editor());
}
