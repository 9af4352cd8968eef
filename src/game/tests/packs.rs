//! A pack is a chapter of the person's own.

use bevy_egui::egui::{self, Key};

use super::{
    harness::{CTRL, Game},
    machine::TestDisk,
};
use crate::{
    game::{
        navigation::{Go, Mode},
        profile::Packs,
        ui::FilePicker,
    },
    platform::Documents,
    saves::Store,
};

pub const PACK: &str = r#"Pack(name: "For Mina", levels: [
    (name: "One", rows: ["S1"]), (name: "Two", rows: ["S.1"]), (name: "Three", rows: ["S..1"])])"#;

impl Game {
    /// Each as `pack: level level`.
    fn packs(&mut self) -> Vec<String> {
        let list = |pack: &crate::level::Pack| {
            let names: Vec<&str> = pack.levels.iter().map(|level| &*level.about.name).collect();
            format!("{}: {}", pack.about.name, names.join(" "))
        };
        self.world().resource::<Packs>().all().map(|(_, pack)| list(pack)).collect()
    }

    fn with_own_levels(mode: Mode) -> Self {
        let disk = TestDisk::new();
        for (name, row) in [("A", "S1"), ("B", "S.1"), ("C", "S..1")] {
            let text = format!("(name: {name:?}, rows: [{row:?}])");
            disk.write(&disk.levels_folder().join(format!("{name}.ron")), text.as_bytes()).unwrap();
        }
        Self::launch(mode, None, disk)
    }
}

#[test]
fn a_pack_is_made_of_saved_levels_and_arranged_and_each_change_is_stored() {
    let mut game = Game::with_own_levels(Mode::Home);
    game.browse("Mine");
    game.click("New pack");
    game.focus_field();
    game.screen.event(egui::Event::Text("Mine".into()));
    for label in ["Add “A”", "Add “B”", "Add “C”", "Move “C” up", "Take “A” out"]
    {
        game.click(label);
    }
    assert_eq!(game.packs(), ["Mine: C B"]);
    game.click("Undo");
    let mut game = game.relaunch(Mode::Home);
    assert_eq!(game.packs(), ["Mine: A C B"]);

    game.browse("Mine");
    game.click("Change “Mine”");
    game.click("Move “A” down");
    game.click("Save as a file");
    let path = game.disk.folder.path().join("mine.ron");
    FilePicker::pick_for_a_test(game.world(), path.clone());
    let mut friend = Game::start(Mode::Watch, "example-1");
    friend.open(&path);
    assert_eq!((friend.packs(), friend.mode()), (vec!["Mine: C A B".into()], Mode::Play));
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
        game.wait_for("Next level");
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
    game.wait_for("Next level");
    game.press(Key::Enter);
    game.expect("Round · 2 of 3");
}

#[test]
fn a_pack_can_be_begun_from_design() {
    let mut game = Game::with_own_levels(Mode::Design);
    for label in ["File", "New pack", "Add “B”"] {
        game.activate(label);
    }
    assert_eq!(game.packs(), [": B"]);
}

#[test]
fn next_goes_by_the_packs_present_order() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(PACK);
    game.browse("Mine");
    game.click("Change “For Mina”");
    game.click("Move “One” down");
    game.press_all(&[Key::Escape, Key::N]);
    game.expect("Three");
}

#[test]
fn a_pack_is_removed_only_once_asked_about_and_its_medals_stay() {
    let mut game = Game::start(Mode::Watch, "example-1");
    game.paste(PACK);
    game.swim("R");
    game.browse("Mine");
    for label in ["Remove “For Mina”", "Keep it", "Remove “For Mina”", "Remove"] {
        assert_eq!(game.packs().len(), 1);
        game.click(label);
    }
    let mut game = game.relaunch(Mode::Home);
    assert!(game.packs().is_empty());
    game.paste(PACK);
    game.expect("For Mina · 2 of 3");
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
    second.paste(&PACK.replace("For Mina", "Another"));
    second.paste(PACK);
    first.browse("Mine");
    assert_eq!(first.packs(), ["Another: One Two Three", "For Mina: One Two Three"]);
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
    disk.store.write("packs/1.ron", b"Pack(levels: [(ro").unwrap();
    disk.store.write("packs/2.ron", b"Pack(version: 2)").unwrap();
    let game = Game::launch(Mode::Home, None, disk);
    assert!(game.shows("was damaged") && game.shows("newer version"));
    assert_eq!(game.disk.store.list("packs"), ["packs/1.ron.damaged-1", "packs/2.ron"]);
}
