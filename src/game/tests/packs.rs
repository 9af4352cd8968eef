//! A pack is a chapter of the person's own.

use bevy_egui::egui::Key;

use super::{
    fake_platform::TestDisk,
    harness::{CTRL, Game},
};
use crate::{
    game::{
        navigation::{Go, Mode},
        ui::FilePicker,
    },
    storage::{Library, Store},
};

pub const PACK: &str = r#"Pack(name: "For Mina", levels: [
    (name: "One", rows: ["S1"]), (name: "Two", rows: ["S.1"]), (name: "Three", rows: ["S..1"])])"#;

impl Game {
    /// Each as `pack: level level`.
    pub fn packs(&self) -> Vec<String> {
        let list = |pack: &crate::level::Pack| {
            let names: Vec<&str> = pack.levels.iter().map(|level| &*level.about.name).collect();
            format!("{}: {}", pack.about.name, names.join(" "))
        };
        let library = Library::default().reloaded(&*self.disk.store);
        library.packs().into_iter().map(|(_, pack)| list(pack)).collect()
    }

    pub fn with_own_levels(mode: Mode) -> Self {
        let disk = TestDisk::new();
        for (name, row) in [("A", "S1"), ("B", "S.1"), ("C", "S..1")] {
            disk.put(&format!("levels/{name}.ron"), &format!("(name: {name:?}, rows: [{row:?}])"));
        }
        Self::launch(mode, None, disk)
    }

    /// In Design, on the first level of the pack that the disk has.
    fn editing_pack(disk: std::sync::Arc<TestDisk>) -> Self {
        let mut game = Self::launch(Mode::Home, None, disk);
        game.paste(PACK);
        game.browse("Mine");
        game.click("Edit “For Mina”");
        game
    }
}

#[test]
fn a_pack_is_made_in_design_and_each_change_is_stored() {
    let mut game = Game::with_own_levels(Mode::Design);
    for label in ["Packs", "New pack"] {
        game.click(label);
    }
    game.name_it("Mine");
    assert_eq!(game.packs(), ["Mine: "]);
    for level in ["A", "C"] {
        game.browse("Mine");
        game.click(level);
        game.click("Add this level");
    }
    game.paste("(rows: [\"1..S>1\"])");
    game.click("Add this level");
    game.name_it("D");
    game.click("Move it earlier");
    assert_eq!(
        (game.packs(), game.my_levels()),
        (vec!["Mine: A D C".into()], vec!["B S.1".into()])
    );
    game.wait_for("2. D · Easy · Best: 2 fish, 8 s");

    let mut game = game.relaunch(Mode::Design);
    game.expect("D, in Mine");
    game.click("More about “Mine”");
    game.click("Save to a file");
    let path = game.disk.folder.path().join("mine.ron");
    FilePicker::pick_for_a_test(game.world(), path.clone());
    let mut friend = Game::start(Mode::Watch, "example-1");
    friend.open(&path);
    assert_eq!((friend.packs(), friend.mode()), (vec!["Mine: A D C".into()], Mode::Play));
}

#[test]
fn a_level_that_is_opened_from_its_pack_is_saved_in_the_pack() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(PACK);
    game.press_all(&[Key::N, Key::E]);
    game.draw_fish(2, (0, 1));
    game.press_with(CTRL, Key::S);
    game.expect("Saved “Two” in For Mina.");
    assert!(game.disk.store.text("packs/1.ron").unwrap().contains("S 2 1"));
    assert_eq!((game.packs(), game.my_levels()), (vec!["For Mina: One Two Three".into()], vec![]));
}

#[test]
fn design_steps_through_a_pack_and_asks_before_it_drops_or_leaves_out_a_change() {
    let mut game = Game::editing_pack(TestDisk::new());
    game.press(Key::CloseBracket);
    game.draw_fish(2, (0, 1));
    game.expect("2. Two · Unsaved changes");
    game.click("Share “For Mina”");
    game.expect("Share without them");
    game.press_all(&[Key::Escape, Key::CloseBracket]);
    game.click("Save");
    assert_eq!(game.drawing(), "S..1");
    game.press(Key::OpenBracket);
    assert_eq!(game.drawing(), "S21");
}

#[test]
fn two_windows_changes_to_one_pack_merge() {
    let mut first = Game::editing_pack(TestDisk::new());
    let mut second = Game::editing_pack(first.disk.clone());
    first.draw_fish(3, (0, 1));
    second.click("Move it later");
    second.click("Rename, move or delete");
    second.type_into("Name", "Uno");
    second.click("Done");
    first.press_with(CTRL, Key::S);
    for (window, name) in [(&mut first, "Four"), (&mut second, "Five")] {
        window.paste(&format!("(name: {name:?}, rows: [\"S...1\"])"));
        window.click("Add this level");
    }
    assert_eq!(first.packs(), ["For Mina: Two Uno Three Four Five"]);
    assert!(first.disk.store.text("packs/1.ron").unwrap().contains("\"S 3\""));
}

#[test]
fn two_windows_that_redraw_one_level_keep_both_drawings() {
    let mut first = Game::editing_pack(TestDisk::new());
    let mut second = Game::editing_pack(first.disk.clone());
    first.draw_fish(3, (0, 1));
    second.draw_fish(4, (0, 1));
    first.press_with(CTRL, Key::S);
    second.press_with(CTRL, Key::S);
    assert!(second.shows("nothing was replaced"));
    let stored = first.disk.store.text("packs/1.ron").unwrap();
    assert!(stored.contains("\"S 3\"") && stored.contains("\"S 4\""), "{stored}");
}

#[test]
fn a_second_version_replaces_the_first_and_unchanged_boards_keep_their_medals() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(PACK);
    game.swim("R");
    game.press(Key::N);
    game.swim("RR");
    game.paste(&PACK.replace("S.1", "S.11"));
    assert!(game.shows("Levels in the new one: 3, of which 2 unchanged"));
    game.click("Replace mine");
    game.expect("For Mina · 2 of 3");
    game.browse("Mine");
    game.expect("1 of 3 won");
    assert_eq!(game.packs().len(), 1);
    game.click("Bin (1)");
    game.click("Restore");
    game.expect("2 of 3 won");
}

#[test]
fn two_versions_that_are_kept_are_told_apart() {
    let mut game = Game::start(Mode::Watch, "example-1");
    let second = PACK.replace("S.1", "S.11");
    game.paste(PACK);
    game.paste(&second);
    game.click("Keep both");
    game.expect("For Mina (2) · 1 of 3");
    game.paste(PACK);
    game.expect("For Mina · 1 of 3");
    game.paste(&second);
    game.expect("For Mina (2) · 1 of 3");
}

#[test]
fn a_packs_description_is_kept_however_its_sheet_is_left() {
    let mut game = Game::editing_pack(TestDisk::new());
    game.click("More about “For Mina”");
    game.type_into("Name", "For Joon");
    game.trigger(Go(Mode::Watch));
    assert_eq!(game.packs(), ["For Joon: One Two Three"]);
}

#[test]
fn a_pasted_pack_is_played_in_order_with_medals_and_stays_after_a_restart() {
    let mut game = Game::start(Mode::Design, "example-1");
    game.paste(PACK);
    game.expect("For Mina · 1 of 3");
    game.swim("R");
    let mut game = game.relaunch(Mode::Play);
    game.expect("For Mina · 2 of 3");
    game.swim("RR");
    game.browse("Mine");
    game.expect("2 of 3 won");
    game.expect("Gold");
    game.paste(PACK);
    assert_eq!(game.packs(), ["For Mina: One Two Three"]);
    game.expect("For Mina · 3 of 3");
    game.press(Key::N);
    game.expect("For Mina · 1 of 3");
    game.press(Key::OpenBracket);
    game.expect("For Mina · 3 of 3");
}

#[test]
fn enter_goes_on_after_a_win_and_a_pack_that_is_all_won_has_an_ending() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(PACK);
    game.press(Key::Enter);
    for (place, route) in (1..).zip(["R", "RR", "RRR"]) {
        game.expect(&format!("For Mina · {place} of 3"));
        game.swim(route);
        game.wait_for("Perfect!");
        game.press(Key::Enter);
    }
    game.expect("For Mina: complete!");
    game.press(Key::Enter);
    assert!(!game.shows("For Mina: complete!"));
}

#[test]
fn a_pack_that_ends_with_its_first_level_again_does_not_end_at_the_first() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(r#"Pack(name: "Round", levels: [(rows: ["S1"]), (rows: ["S.1"]), (rows: ["S1"])])"#);
    game.press(Key::N);
    game.swim("RR");
    game.press(Key::OpenBracket);
    game.swim("R");
    game.wait_for("Perfect!");
    game.press(Key::Enter);
    game.expect("Round · 2 of 3");
}

#[test]
fn next_goes_by_the_packs_present_order() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(PACK);
    Game::editing_pack(game.disk.clone()).click("Move it later");
    game.press(Key::N);
    game.expect("Three");
}

#[test]
fn a_deleted_pack_is_in_the_bin_and_its_medals_stay() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(PACK);
    game.swim("R");
    game.browse("Mine");
    for label in ["More about “For Mina”", "Delete"] {
        assert_eq!(game.packs().len(), 1);
        game.click(label);
    }
    let mut game = game.relaunch(Mode::Home);
    assert!(game.packs().is_empty());
    game.browse("Mine");
    for label in ["Bin (1)", "Restore"] {
        game.click(label);
    }
    game.expect("1 of 3 won");
}

#[test]
fn next_stays_within_my_levels() {
    let mut game = Game::with_own_levels(Mode::Home);
    game.browse("Mine");
    game.click("B");
    for name in ["C", "A", "B"] {
        game.press(Key::N);
        assert_eq!(game.level().about.name, name);
    }
    game.swim("RR");
    game.trigger(Go(Mode::Home));
    assert_eq!(game.relaunch(Mode::Play).level().about.name, "C");
}

#[test]
fn two_windows_see_and_keep_each_others_packs() {
    let mut first = Game::start(Mode::Watch, "example-1");
    let mut second = Game::launch(Mode::Watch, None, first.disk.clone());
    first.paste(PACK);
    second.paste(r#"Pack(name: "Another", levels: [(name: "Own", rows: ["1S"])])"#);
    second.paste(PACK);
    first.browse("Mine");
    assert_eq!(first.packs(), ["Another: Own", "For Mina: One Two Three"]);
}

#[test]
fn a_pack_that_comes_on_a_full_disk_waits_for_room() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.disk.store.set_full(true);
    game.paste(PACK);
    game.browse("Mine");
    game.expect("0 of 3 won");
    game.press(Key::Escape);
    game.press_with(CTRL, Key::Q);
    game.disk.store.set_full(false);
    game.click("Try again");
    assert_eq!(game.relaunch(Mode::Home).packs().len(), 1);
}

#[test]
fn a_stored_pack_that_cannot_be_read_is_kept() {
    let disk = TestDisk::new();
    disk.put("packs/1.ron", "Pack(levels: [(ro");
    disk.put("packs/2.ron", "Pack(version: 2)");
    let mut game = Game::launch(Mode::Home, None, disk);
    game.paste(PACK);
    game.browse("Mine");
    assert!(game.shows("packs/1.ron") && game.shows("newer version"));
    assert_eq!(game.disk.store.list("packs"), ["packs/1.ron", "packs/2.ron", "packs/3.ron"]);
    assert_eq!(game.disk.store.text("packs/2.ron").unwrap(), "Pack(version: 2)");
}
