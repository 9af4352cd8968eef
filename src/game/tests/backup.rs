//! One file, from one machine to another.

use std::fs;

use bevy_egui::egui::Key;

use super::{harness::Game, machine::TestDisk, packs::PACK, play::TWO_ENDS};
use crate::{
    game::{
        navigation::{Go, Mode},
        profile::{Packs, Prefer, Preferences, SaveBackup, SaveQueue},
    },
    platform::Documents,
    saves::{Backup, Setting},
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
        fs::write(self.disk.levels_folder().join(name), text).unwrap();
    }

    fn kept_levels(&self) -> Vec<String> {
        let mut paths = self.disk.list(&self.disk.levels_folder());
        paths.sort();
        paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}

#[test]
fn a_backup_adds_to_what_is_there_and_a_second_time_adds_nothing() {
    let mut there = Game::start(Mode::Play, TWO_ENDS);
    there.swim("RDULLL");
    there.paste(PACK);
    there.keep_level("mine.ron", "(rows: [\"S1\"]) // theirs");
    there.trigger(Prefer::Exactly(Setting::Muted(true)));
    there.trigger(Prefer::Exactly(Setting::VolumePercent(10)));
    let backup = there.backup();

    let mut here = Game::start(Mode::Play, TWO_ENDS);
    here.swim("LRLLRRRD");
    here.keep_level("mine.ron", "(rows: [\"S.1\"])");
    here.trigger(Prefer::Exactly(Setting::VolumePercent(90)));
    for _ in 0..2 {
        here.merge_in(&backup);
        here.expect("Your best: 6 s");
    }
    let mut here = here.relaunch(Mode::Home);
    here.paste(TWO_ENDS);
    here.expect("Your best: 6 s");
    assert_eq!(here.world().resource::<Packs>().all().count(), 1);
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
    assert_eq!((backup.progress.boards_won(), backup.packs.len(), backup.drafts.len()), (1, 1, 1));
}

#[test]
fn the_released_backup_opens_whole_and_its_draft_is_offered() {
    let backup = Backup::read(FIXTURE.as_bytes()).unwrap();
    assert_eq!(backup.to_ron().unwrap(), FIXTURE);
    let from_notepad = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"));
    assert!(Backup::is_one(from_notepad.as_bytes()));
    assert_eq!(Backup::read(from_notepad.as_bytes()), Ok(backup));
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.trigger(Prefer::Exactly(Setting::Language(Some(Default::default()))));
    game.merge_in(FIXTURE);
    game.click("Recover");
    assert_eq!(game.mode(), Mode::Design);
    assert_eq!(game.kept_levels().len(), 1);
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
    assert!(game.disk.levels_folder().join("escaped.ron").is_file());
}

#[test]
fn a_backup_of_version_2_brings_its_ticks() {
    let text = include_str!("../../../tests/fixtures/backup-2.ron");
    assert_eq!(Backup::read(text.as_bytes()).unwrap().to_ron().unwrap(), text);
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.merge_in(text);
    let stored = game.disk.store.text("course.ron");
    assert_eq!(stored.as_deref(), Some(include_str!("../../../tests/fixtures/course-1.ron")));
    assert!(game.backup().contains("next-pop"));
}
