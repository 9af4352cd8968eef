//! The game's frame: Home, the map, the chapters, the ending and the daily level.

use bevy_egui::egui::Key;

use super::{fake_platform::TestDisk, harness::Game};
use crate::{
    game::navigation::{Mode, Open},
    generator::Day,
    level::catalogue::{self, ChapterKind},
};

impl Game {
    fn win(&mut self, id: &str) {
        self.trigger(Open::Link(id.into()));
        self.play_best();
        self.wait_for("Perfect!");
    }
}

#[test]
fn home_leads_with_play_and_then_with_continue() {
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.click("Play");
    game.play_best();
    let mut game = game.relaunch(Mode::Home);
    game.expect("Gold: 1");
    game.click("Continue");
    assert_eq!(game.level(), catalogue::campaign().nth(1).unwrap().level());
}

#[test]
fn the_map_numbers_the_campaign_and_opens_any_level() {
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.click("The map");
    let count = catalogue::campaign().count();
    game.expect(&format!("0 of {count} won"));
    let last = catalogue::campaign().last().unwrap().level();
    game.activate(&format!("{count}. {}", last.about.name));
    assert_eq!((game.mode(), game.level()), (Mode::Play, last));
}

#[test]
fn a_chapter_has_its_moment_once_when_its_last_medal_is_won_in_any_order() {
    let [first, second, ..] = catalogue::chapters() else { panic!("a campaign has chapters") };
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    for builtin in first.levels.iter().rev() {
        assert!(!game.shows("complete!"));
        game.win(builtin.id);
        game.press(Key::N);
    }
    assert!(game.shows("complete!"));
    let name = crate::i18n::Words::default().chapter_name(second);
    game.expect(&format!("Swim on: {name}"));
    game.press(Key::Enter);
    assert_eq!(game.level(), second.levels[0].level());
    game.win(first.levels[0].id);
    game.press(Key::N);
    assert!(!game.shows("complete!"));
}

#[test]
fn the_last_chapter_ends_with_the_mother_shark() {
    let last = catalogue::chapters()
        .iter()
        .rfind(|chapter| chapter.kind == ChapterKind::Campaign)
        .unwrap();
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    for builtin in &last.levels {
        game.win(builtin.id);
    }
    game.click("Replay mine");
    game.click("Play");
    game.press(Key::N);
    game.expect("Mother!");
    game.click("Back to the map");
    game.expect("Home with mother");
}

#[test]
fn a_daily_win_adds_to_the_streak_and_gives_a_result_for_a_chat() {
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.click("Today's level");
    game.wait_for("Best possible");
    let Day(today) = Day::of_level_name(&game.level().about.name).unwrap();
    game.play_best();
    game.wait_for("Perfect!");
    game.paste(&format!("(name: \"Daily {}\", rows: [\"1..S>1\"])", Day(today - 1)));
    game.play_best();
    let result = game.copy_by("Copy my result");
    let heading = format!("🦈 Baby Shark · Daily {}", Day(today - 1));
    assert_eq!(
        result,
        format!("{heading}\n🥇 2 fish, 8 s (greedy: 1 fish, 2 s)\n🔥 2 days in a row")
    );
    game.press(Key::E);
    game.press(Key::E);
    assert_eq!(game.level().about.name, "");
    game.play_best();

    let mut game = game.relaunch(Mode::Home);
    game.expect("Today · streak 2");
    game.click("Continue");
    assert_eq!(game.level(), catalogue::campaign().next().unwrap().level());
}
