//! The game's frame: Home, the map, the chapters, the ending and the daily level.

use bevy_egui::egui::Key;

use super::{
    fake_platform::{Fate, TestDisk},
    harness::Game,
};
use crate::{
    game::navigation::{Mode, Open},
    generator::Day,
    jobs::Request,
    level::catalogue::{self, ChapterKind},
    platform,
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
    game.wait_for("Seconds: 0");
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
    game.press(Key::Enter);
    assert_eq!(game.mode(), Mode::Map);
    game.press(Key::Enter);
    game.wait_for("Seconds: 0");
    assert_eq!(game.level(), second.levels[0].level());
    game.win(first.levels[0].id);
    game.press(Key::N);
    assert!(!game.shows("complete!"));
}

#[test]
fn the_ending_is_for_the_whole_way_whichever_chapter_comes_last() {
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    let [first, rest @ ..] = &catalogue::campaign().collect::<Vec<_>>()[..] else {
        panic!("no levels")
    };
    for builtin in rest {
        game.win(builtin.id);
    }
    game.press(Key::N);
    game.expect("The deep: complete!");
    game.win(first.id);
    game.choose("Replay mine");
    game.click("Play");
    game.press(Key::N);
    game.expect("Mother!");
    game.click("Back to the map");
    game.expect("Home with mother");
}

#[test]
fn a_hard_level_is_on_the_map_and_off_the_way() {
    let [first, second, ..] = catalogue::chapters() else { panic!("a campaign has chapters") };
    let mut game = Game::start(Mode::Play, first.levels.last().unwrap().id);
    game.press(Key::L);
    game.press_all(&[Key::ArrowDown, Key::Enter]);
    game.wait_for("The shallows · Hard");
    game.trigger(Open::Link(first.levels.last().unwrap().id.into()));
    game.trigger(Open::Next);
    assert_eq!(game.level(), second.levels[0].level());
}

#[test]
fn continue_never_leads_to_a_run_that_is_only_for_watching() {
    let mut puzzles =
        catalogue::chapters().iter().filter(|chapter| chapter.kind == ChapterKind::Extra);
    let last_puzzle = puzzles.next_back().unwrap().levels.last().unwrap();
    for id in [last_puzzle.id, "example-3"] {
        let mut game = Game::start(Mode::Play, id);
        game.play_best();
        let mut game = game.relaunch(Mode::Home);
        game.click("Continue");
        assert_eq!(game.level(), catalogue::campaign().next().unwrap().level(), "{id}");
    }
}

#[test]
fn no_medal_is_shown_until_it_is_known() {
    let mut game = Game::start(Mode::Play, "first-bite");
    game.play_best();
    let disk = game.disk.clone();
    drop(game);
    let mut game = Game::launch_with_fates(Mode::Home, disk, |request| match request {
        Request::ProveRecords(_) => Fate::Held,
        _ => Fate::Done,
    });
    game.click("The map");
    game.expect("Bronze: 0");
    assert!(game.shows("1 of "));
    game.set_fates(|_| Fate::Done);
    game.expect("Gold: 1");
}

#[test]
fn endless_goes_on_after_a_new_start() {
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.browse("More levels");
    game.click("Easy");
    game.wait_for("Endless · Easy");
    let first = game.level();
    let mut game = game.relaunch(Mode::Home);
    game.click("Continue");
    game.expect("Endless · Easy");
    assert_eq!(game.level(), first);
    game.play_best();
    game.wait_for("Perfect!");
    let mut game = game.relaunch(Mode::Home);
    game.click("Continue");
    game.wait_for("Endless · Easy");
    assert_ne!(game.level(), first);
}

#[test]
fn a_streak_goes_by_the_board_and_a_result_can_be_copied_later() {
    let mut game = Game::launch(Mode::Home, None, TestDisk::new());
    game.click("Today's level");
    game.wait_for("Seconds: 0");
    game.play_best();
    game.wait_for("Perfect!");
    let result = game.copy_by("Copy my result");
    assert!(
        result.starts_with(&format!("🦈 Baby Shark · Daily {}\n🥇 ", platform::today())),
        "{result}"
    );

    let yesterday = Day(platform::today().0 - 1);
    game.paste(&format!("(name: \"Daily {yesterday}\", rows: [\"1..S>1\"])"));
    game.play_best();
    let mut game = game.relaunch(Mode::Home);
    game.expect("Today · streak 1");
    assert_eq!(game.copy_by("Copy my result"), result);

    game.paste(&yesterday.level(|| true).unwrap().to_ron());
    game.play_best();
    game.wait_for("Perfect!");
    let mut game = game.relaunch(Mode::Home);
    assert_eq!(game.copy_by("Copy my result"), format!("{result}\n🔥 2 days in a row"));
    game.click("Continue");
    assert_eq!(game.level(), catalogue::campaign().next().unwrap().level());
}
