//! My levels: nothing is overwritten, lost or confused.

use bevy::{prelude::*, window::WindowFocused};
use bevy_egui::egui::{self, Key};

use super::{
    fake_platform::TestDisk,
    harness::{CTRL, Game},
};
use crate::{
    editor::Draft,
    game::{
        navigation::{Go, Mode},
        screens::design::{Save, Target},
        ui::FilePicker,
    },
    storage::{Collection, Library, Store},
};

const FRIENDS: &str = r#"(name: "Friend's", rows: ["1S1"])"#;

impl Game {
    /// As the store has them, each as its name and its rows.
    pub fn my_levels(&self) -> Vec<String> {
        let levels = Library::default().reloaded(&*self.disk.store).levels(&Collection::MyLevels);
        let describe = |draft: Draft| {
            format!("{} {}", draft.about.name, draft.cells.rows().join("/").replace(' ', ""))
        };
        levels.iter().map(|saved| describe(Draft::from(&saved.level))).collect()
    }

    pub fn draw_fish(&mut self, size: usize, cell: (u16, u16)) {
        self.press([Key::Num1, Key::Num2, Key::Num3, Key::Num4][size - 1]);
        self.drag(cell, cell);
    }

    /// Answers the sheet that asks for a name, which has the focus already.
    pub fn name_it(&mut self, name: &str) {
        self.screen.event(egui::Event::Text(name.into()));
        self.settle();
        self.press(Key::Enter);
    }

    fn editing_own(name: &str) -> Self {
        let mut game = Self::with_own_levels(Mode::Design);
        game.browse("Mine");
        game.click(name);
        game
    }

    fn act_on(&mut self, level: &str, action: &str) {
        self.browse("Mine");
        self.click(&format!("More about “{level}”"));
        self.click(action);
        self.press(Key::Escape);
    }

    fn regain_focus(&mut self) {
        self.world().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
        self.settle();
    }
}

#[test]
fn the_first_save_goes_to_my_levels_under_the_name_that_is_typed() {
    let mut game = Game::start(Mode::Design, "(rows: [\"S.1\"])");
    game.press_with(CTRL, Key::S);
    assert!(!game.has::<FilePicker>());
    game.name_it("미나의 산호초: 2/3");
    assert_eq!(game.my_levels(), ["미나의 산호초: 2/3 S.1"]);
    assert_eq!(game.disk.store.list("levels"), ["levels/미나의-산호초-2-3.ron"]);
    let friend = Game::start(Mode::Play, &game.code());
    friend.expect("미나의 산호초: 2/3");
}

#[test]
fn a_level_that_is_pasted_opened_or_generated_is_a_new_one() {
    let mut game = Game::editing_own("A");
    game.paste(FRIENDS);
    game.press_with(CTRL, Key::S);
    game.paste("2\n9 1\n0 0");
    game.press_with(CTRL, Key::S);
    game.name_it("");
    game.press_with(CTRL, Key::G);
    game.wait_for("Not saved yet");
    assert_eq!(game.my_levels(), ["A S1", "B S.1", "C S..1", "Friend's 1S1", "My level 1 S1/.."]);
}

#[test]
fn a_paste_asks_about_unsaved_changes_and_saves_them_where_they_belong() {
    let mut game = Game::editing_own("B");
    game.draw_fish(2, (0, 1));
    game.paste(FRIENDS);
    game.click("Save");
    assert_eq!(game.drawing(), "1S1");
    assert_eq!(game.my_levels(), ["A S1", "B S21", "C S..1"]);
}

#[test]
fn a_new_level_with_an_old_name_leaves_the_renamed_one_alone() {
    let mut game = Game::start(Mode::Design, r#"(name: "A", rows: ["S1"])"#);
    game.press_with(CTRL, Key::S);
    game.type_into("Name", "B");
    game.press_with(CTRL, Key::S);
    game.paste(r#"(name: "A", rows: ["S.1"])"#);
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels(), ["A S.1", "B S1"]);
}

#[test]
fn a_name_that_is_taken_offers_to_replace_that_level_or_keep_both() {
    for (answer, levels) in
        [("Cancel", "A S1"), ("Keep both", "A S1, A 1S"), ("Replace mine", "A 1S")]
    {
        let mut game = Game::start(Mode::Design, r#"(name: "A", rows: ["S1"])"#);
        game.press_with(CTRL, Key::S);
        game.paste("(rows: [\"1S\"])");
        game.press_with(CTRL, Key::S);
        game.name_it("A");
        assert!(game.shows("You already have a level called “A”"));
        game.click(answer);
        assert_eq!(game.my_levels().join(", "), levels);
        assert_eq!(game.shows("A (2), in My levels"), answer == "Keep both");
        assert_eq!(game.disk.store.list("bin").len(), usize::from(answer == "Replace mine"));
    }
}

#[test]
fn a_second_version_of_a_level_is_offered_when_it_arrives() {
    for (answer, levels) in
        [("Just open it", "B S.1"), ("Keep both", "B S.1, B 1S"), ("Replace mine", "B 1S")]
    {
        let disk = TestDisk::new();
        disk.put("levels/b.ron", r#"(name: "B", rows: ["S.1"])"#);
        let mut game = Game::launch(Mode::Home, None, disk);
        game.paste(r#"(name: "B", rows: ["1S"])"#);
        game.click(answer);
        assert_eq!((game.mode(), game.level().solve().seconds), (Mode::Play, 1));
        assert_eq!(game.my_levels().join(", "), levels);
    }
}

#[test]
fn a_level_is_renamed_duplicated_deleted_and_given_back() {
    let mut game = Game::with_own_levels(Mode::Home);
    game.act_on("A", "Duplicate");
    game.act_on("B", "Delete");
    game.browse("Mine");
    game.click("More about “C”");
    game.type_into("Name", "D");
    game.click("Done");
    game.expect("D");
    assert_eq!(game.my_levels(), ["A S1", "A copy S1", "D S..1"]);
    game.click("Bin (2)");
    game.click("Restore");
    assert_eq!(game.my_levels(), ["A S1", "A copy S1", "B S.1", "D S..1"]);
    game.click("Empty the bin");
    assert_eq!(game.disk.store.list("bin").len(), 1);
    game.click("Empty the bin");
    assert_eq!(game.disk.store.list("bin").len(), 0);
}

#[test]
fn the_editor_follows_a_rename_and_keeps_its_unsaved_drawing() {
    let mut game = Game::editing_own("B");
    game.draw_fish(2, (0, 1));
    game.browse("Mine");
    game.click("More about “B”");
    game.type_into("Name", "Z");
    game.click("Done");
    game.press(Key::Escape);
    game.expect("Z, in My levels · unsaved");
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels(), ["A S1", "C S..1", "Z S21"]);
    game.press(Key::Z);
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels(), ["A S1", "C S..1", "Z S.1"]);
}

#[test]
fn a_deleted_level_that_is_still_open_is_not_saved_over_its_copy() {
    let mut game = Game::editing_own("B");
    game.act_on("B", "Duplicate");
    game.act_on("B", "Delete");
    game.draw_fish(2, (0, 1));
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels(), ["A S1", "B S21", "B copy S.1", "C S..1"]);
}

#[test]
fn a_file_that_was_replaced_by_hand_is_not_saved_over() {
    let mut game = Game::editing_own("B");
    game.draw_fish(2, (0, 1));
    game.disk.put("levels/B.ron", FRIENDS);
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels(), ["A S1", "B S21", "C S..1", "Friend's 1S1"]);
}

#[test]
fn a_level_that_is_edited_by_hand_is_played_as_it_now_is() {
    let mut game = Game::with_own_levels(Mode::Play);
    game.browse("Mine");
    game.click("B");
    game.disk.put("levels/B.ron", FRIENDS);
    game.regain_focus();
    game.expect("Friend's");
}

#[test]
fn a_copy_is_saved_with_the_changes_and_leaves_its_original() {
    let mut game = Game::editing_own("B");
    game.draw_fish(2, (0, 1));
    game.click("File");
    game.activate("Save as a new level");
    game.name_it("");
    assert_eq!(game.my_levels(), ["A S1", "B S.1", "B copy S21", "C S..1"]);
}

#[test]
fn a_file_that_is_saved_from_my_levels_is_only_a_copy() {
    let mut game = Game::editing_own("B");
    let path = game.disk.folder.path().join("b.ron");
    game.trigger(Save { to: Target::File(path.clone()), then: None });
    game.draw_fish(2, (0, 1));
    game.press_with(CTRL, Key::S);
    assert!(std::fs::read_to_string(path).unwrap().contains("S . 1"));
    assert_eq!(game.my_levels(), ["A S1", "B S21", "C S..1"]);
}

#[test]
fn a_save_on_a_full_disk_says_so_and_stays_unsaved() {
    let mut game = Game::editing_own("B");
    game.draw_fish(2, (0, 1));
    game.disk.store.set_full(true);
    game.paste(FRIENDS);
    game.click("Save");
    assert!(game.shows("could not be saved"));
    game.expect("B, in My levels · unsaved");
    assert_eq!(game.drawing(), "S21");
}

#[test]
fn a_restart_comes_back_to_the_level_that_was_being_edited_saved_or_not() {
    let mut game = Game::editing_own("B").relaunch(Mode::Design);
    game.expect("B, in My levels");
    game.draw_fish(2, (0, 1));
    let mut game = game.relaunch(Mode::Design);
    game.expect("B, in My levels · unsaved");
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels(), ["A S1", "B S21", "C S..1"]);
    game.paste(FRIENDS);
    assert_eq!(game.relaunch(Mode::Design).drawing(), "1S1");
}

#[test]
fn every_unsaved_draft_is_listed_until_it_is_discarded() {
    let mut first = Game::start(Mode::Design, r#"(name: "One", rows: ["S.1"])"#);
    let mut second =
        Game::start_on(Mode::Design, r#"(name: "Two", rows: ["S..1"])"#, first.disk.clone());
    first.draw_fish(2, (0, 1));
    second.draw_fish(3, (0, 1));
    drop(first.screen);
    second.browse("Mine");
    second.click("One");
    second.click("Keep working on it");
    let mut game = second.relaunch(Mode::Design);
    assert_eq!(game.drawing(), "S21");
    game.browse("Mine");
    for label in ["Delete “Two”", "Keep it", "Delete “Two”", "Discard"] {
        game.click(label);
    }
    assert!(!game.shows("Unsaved drafts"));
    assert_eq!(game.disk.store.list("recovery").len(), 1);
}

#[test]
fn saving_from_within_a_field_takes_what_was_typed_there() {
    let mut game = Game::editing_own("A");
    game.type_into("Columns", "4");
    game.press_with(CTRL, Key::S);
    game.type_into("Name", "Aa");
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels()[0], "Aa S1..");
    game.trigger(Go(Mode::Play));
    assert_eq!(game.level().about.name, "Aa");
}
