//! One file, from one machine to another.

use std::fs;

use bevy_egui::egui::Key;

use super::{fake_platform::TestDisk, harness::Game, packs::PACK, play::TWO_ENDS};
use crate::{
    game::{
        navigation::{Go, Mode},
        profile::{ChangeSetting, Preferences, SaveBackup, SaveQueue},
    },
    storage::{Backup, Setting, Store, tests::fixture},
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/backup-1.ron");

impl Game {
    fn backup(&mut self) -> String {
        let path = self.disk.folder.path().join("backup.ron");
        self.trigger(SaveBackup(path.clone()));
        fs::read_to_string(path).unwrap()
    }

    fn merge_in(&mut self, backup: &str) {
        let path = self.disk.file("sent.ron", backup);
        self.open(&path);
    }

    fn keep_level(&mut self, name: &str, text: &str) {
        self.disk.put(&format!("levels/{name}"), text);
    }

    fn kept_levels(&self) -> Vec<String> {
        let store = &self.disk.store;
        store.list("levels").iter().map(|name| store.text(name).unwrap()).collect()
    }
}

#[test]
fn a_backup_adds_to_what_is_there_and_a_second_time_adds_nothing() {
    let mut there = Game::start(Mode::Play, TWO_ENDS);
    there.swim("RDULLL");
    there.paste(PACK);
    there.keep_level("mine.ron", "(rows: [\"S1\"]) // theirs");
    there.trigger(ChangeSetting::Exactly(Setting::Muted(true)));
    there.trigger(ChangeSetting::Exactly(Setting::VolumePercent(10)));
    let backup = there.backup();

    let mut here = Game::start(Mode::Play, TWO_ENDS);
    here.swim("LRLLRRRD");
    here.keep_level("mine.ron", "(rows: [\"S.1\"])");
    here.trigger(ChangeSetting::Exactly(Setting::VolumePercent(90)));
    for brought in [
        "Levels: 1\nPacks: 1\nNew or better results: 1\nSettings: 1",
        "nothing that you do not have",
    ] {
        here.merge_in(&backup);
        assert!(here.shows(brought), "{brought}");
        here.click("Done");
        here.expect_in_the_menu("Your best: 6 s");
    }
    let mut here = here.relaunch(Mode::Home);
    here.paste(TWO_ENDS);
    here.expect_in_the_menu("Your best: 6 s");
    assert_eq!(here.packs().len(), 1);
    assert_eq!(here.kept_levels(), ["(rows: [\"S1\"]) // theirs", "(rows: [\"S.1\"])"]);
    let settings = here.world().resource::<Preferences>();
    assert_eq!((settings.muted, settings.volume_percent), (true, 90));
}

#[test]
fn a_backup_holds_what_a_full_store_has_refused() {
    let mut game = Game::start(Mode::Play, TWO_ENDS);
    game.disk.store.set_full(true);
    game.swim("RDULLL");
    game.paste(PACK);
    game.trigger(Go(Mode::Design));
    game.press(Key::H);
    let backup = game.world().resource_mut::<SaveQueue>().gather();
    let won = backup.progress.into_boards().into_iter().filter(|played| played.best.is_some());
    assert_eq!((won.count(), backup.files.len(), backup.drafts.len()), (1, 1, 1));
}

#[test]
fn the_released_backup_opens_whole_and_its_draft_is_listed() {
    let backup = Backup::read(FIXTURE.as_bytes()).unwrap();
    assert_eq!(Backup::read(backup.to_ron().unwrap().as_bytes()).as_ref(), Ok(&backup));
    let from_notepad = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"));
    assert!(Backup::is_backup(from_notepad.as_bytes()));
    assert_eq!(Backup::read(from_notepad.as_bytes()), Ok(backup));
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.trigger(ChangeSetting::Exactly(Setting::Language(Some(Default::default()))));
    game.merge_in(FIXTURE);
    assert!(game.shows("Levels: 1\nPacks: 1\nDrafts, in Levels under Mine: 1"));
    game.click("Done");
    game.browse("Mine");
    game.click("No shark yet");
    assert_eq!((game.mode(), game.drawing()), (Mode::Design, ".#3".into()));
    assert_eq!(game.kept_levels(), [fixture("level-1")]);
    assert_eq!(game.disk.store.text("packs/1.ron"), Some(fixture("pack-1")));
}

#[test]
fn a_bad_backup_is_refused_whole_and_a_name_in_a_good_one_steers_no_path() {
    for (backup, cause) in [
        (FIXTURE[..FIXTURE.len() / 2].to_owned(), "cut short or damaged"),
        (FIXTURE.replacen("version: 1", "version: 7", 1), "newer version"),
        (FIXTURE.replace("Pack(\\n    version: 1", "Pack(\\n    version: 7"), "newer version"),
    ] {
        let mut game = Game::launch(Mode::Home, None, TestDisk::new());
        game.merge_in(&backup);
        assert!(game.shows(cause), "{cause}");
        assert_eq!(game.disk.store.text("progress.ron"), None);
    }
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.merge_in(&FIXTURE.replace("(\"mine\",", "(\"../escaped\","));
    assert_eq!(game.disk.store.list("levels"), ["levels/escaped.ron"]);
}

#[test]
fn a_backup_of_version_2_brings_its_ticks() {
    let text = include_str!("../../../tests/fixtures/backup-2.ron");
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.merge_in(text);
    let stored = game.disk.store.text("course.ron");
    assert_eq!(stored.as_deref(), Some(include_str!("../../../tests/fixtures/course-1.ron")));
    assert!(game.backup().contains("next-pop"));
}

#[test]
fn a_backup_of_version_3_brings_code_and_a_pack_that_has_no_levels_yet() {
    let text = fixture("backup-3");
    assert_eq!(Backup::read(text.as_bytes()).unwrap().to_ron().unwrap(), text);
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.merge_in(&text);
    assert_eq!(game.disk.store.text("code/draft-1.ron"), Some(fixture("code-draft-1")));
    assert_eq!(game.packs(), ["Not begun: "]);
}

#[test]
fn a_backup_with_other_versions_offers_to_replace_them_or_keep_both() {
    let mut there = Game::launch(Mode::Home, None, TestDisk::new());
    there.paste(&PACK.replace("Three", "Four"));
    there.keep_level("other-name.ron", r#"(name: "A", rows: ["S2"])"#);
    let backup = there.backup();
    for (answer, levels, packs, binned) in [
        ("Cancel", "A S1", 1, 0),
        ("Keep both", "A S1, A S2", 2, 0),
        ("Replace mine", "A S2", 1, 2),
    ] {
        let mut here = Game::launch(Mode::Home, None, TestDisk::new());
        here.paste(PACK);
        here.keep_level("a.ron", r#"(name: "A", rows: ["S1"])"#);
        here.merge_in(&backup);
        assert!(here.shows("other versions of “A”, “For Mina”"));
        here.click(answer);
        assert_eq!(here.my_levels().join(", "), levels);
        assert_eq!((here.packs().len(), here.disk.store.list("bin").len()), (packs, binned));
    }
}
