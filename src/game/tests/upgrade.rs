//! What earlier releases stored opens whole.

use bevy_egui::egui::Key;

use super::{
    fake_platform::TestDisk,
    harness::{CTRL, Game},
};
use crate::{
    game::{
        navigation::Mode,
        profile::{Preferences, Records},
    },
    storage::tests::fixture,
};

fn opened(files: &[(&str, String)]) -> Game {
    let disk = TestDisk::new();
    for (name, text) in files {
        disk.put(name, text);
    }
    let mut game = Game::launch(Mode::Design, None, disk);
    // The fixtures enlarge the interface.
    game.screen.set_size([1280.0, 720.0].into());
    game.settle();
    game
}

#[test]
fn a_home_of_the_first_release_opens_whole() {
    let mut game = opened(&[
        ("progress.ron", fixture("progress-1")),
        ("settings.ron", fixture("settings-1")),
        ("files.ron", fixture("files-1")),
        ("recovery/draft-1.ron", fixture("recovery-1")),
        ("levels/half.ron", "(rows: [\"S\"])".into()),
        ("levels/mine.ron", fixture("level-1")),
    ]);
    assert_eq!(game.world().resource::<Records>().finished().count(), 1);
    assert_eq!(game.world().resource::<Preferences>().volume_percent, 30);
    game.expect("half.ron, in My levels · unsaved");
    game.press(Key::Num9);
    game.drag((0, 0), (0, 0));
    game.press_with(CTRL, Key::S);
    assert_eq!(game.my_levels(), ["No shark yet S#3", "아기 \"상어\" S.2/#81"]);
    assert_eq!(game.disk.store.text("levels/mine.ron"), Some(fixture("level-1")));
}

#[test]
fn a_home_of_the_second_release_opens_whole() {
    let mut game = opened(&[
        ("progress.ron", fixture("progress-2")),
        ("playing.ron", fixture("progress-1")),
        ("settings.ron", fixture("settings-2")),
        ("recovery/draft-1.ron", fixture("recovery-2")),
        ("recovery/draft-2.ron", fixture("recovery-1")),
        ("packs/004711000815.ron", fixture("pack-1")),
        ("levels/every.2.ron", fixture("level-2")),
    ]);
    assert_eq!(game.world().resource::<Records>().finished().count(), 3);
    assert_eq!(game.world().resource::<Preferences>().site, "https://example.org/shark/");
    assert_eq!(game.drawing(), "Rc>1");
    game.browse("Mine");
    for listed in ["No shark yet", "Every passage", "Two \"small\" ones", "1 of 2 won"] {
        game.expect(listed);
    }
}

#[test]
fn a_level_that_was_saved_outside_the_levels_folder_is_still_listed() {
    let disk = TestDisk::new();
    let path = disk.file("elsewhere.ron", &fixture("level-2"));
    disk.put("files.ron", &format!("Files(version: 1, saved: [{path:?}], opened: [])"));
    let mut game = Game::launch(Mode::Home, None, disk);
    game.browse("Mine");
    game.expect("Every passage");
}
