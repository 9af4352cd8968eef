//! A person's own files are never written over unasked.

use std::fs;

use bevy_egui::egui::Key;

use super::{
    design::BLANK,
    harness::{CTRL, Game},
};
use crate::{
    game::{
        navigation::{Go, Mode},
        profile::ChangeSetting,
        screens::design::{Save, Target},
    },
    level::Level,
};

const ANOTHERS: &str = "(name: \"Another's\", rows: [\"S1\"])";

#[test]
fn a_trip_through_the_other_modes_keeps_what_was_saved() {
    use Mode::*;
    for trip in
        [&[Home, Watch][..], &[Watch], &[Play], &[Learn, Watch], &[Home, Learn, Home, Watch, Play]]
    {
        let (mut game, path) = Game::on_file(Design, BLANK);
        game.press(Key::Num1);
        game.drag((0, 3), (0, 3));
        game.press_with(CTRL, Key::S);
        let saved = fs::read_to_string(&path).unwrap();
        assert!(saved.contains("S . . 1"));
        for &mode in trip {
            game.trigger(Go(mode));
        }
        game.press(Key::E);
        game.press_with(CTRL, Key::S);
        assert_eq!(game.drawing(), "S..1/..../....", "{trip:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), saved, "{trip:?}");
    }
}

#[test]
fn a_file_that_changed_while_nobody_was_looking_is_read_again() {
    let (mut game, path) = Game::on_file(Mode::Learn, BLANK);
    fs::write(&path, ANOTHERS).unwrap();
    game.trigger(Go(Mode::Watch));
    game.press(Key::E);
    assert_eq!(game.drawing(), "S1");
}

#[test]
fn a_level_that_is_older_than_its_file_is_not_saved_over_it_unasked() {
    let (mut game, path) = Game::on_file(Mode::Watch, BLANK);
    fs::write(&path, "(rows: [\"half-typed").unwrap();
    game.press(Key::E);
    game.press_with(CTRL, Key::S);
    assert!(game.shows("has changed on disk"));
    assert_eq!(fs::read_to_string(path).unwrap(), "(rows: [\"half-typed");
}

#[test]
fn agreeing_to_lose_one_text_is_no_leave_to_lose_a_later_one() {
    let (mut game, path) = Game::editing_file(&format!("// mine\n{BLANK}"));
    game.press_with(CTRL, Key::S);
    fs::write(&path, ANOTHERS).unwrap();
    game.click("Save over it");
    assert!(game.shows("has changed on disk"));
    assert_eq!(fs::read_to_string(path).unwrap(), ANOTHERS);
}

#[test]
fn a_failed_save_says_why_and_leaves_the_draft_unsaved() {
    let (mut game, path) = Game::editing_file(BLANK);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    game.click("Save");
    assert!(game.shows("mine.ron could not be saved: permission denied"));
    game.trigger(Save { to: Target::File(path.join("inside-a-file")), then: None });
    assert!(game.shows("inside-a-file could not be saved"));
    game.expect("mine.ron · unsaved");
    assert_eq!(fs::read_to_string(path).unwrap(), BLANK);
}

#[test]
fn saving_asks_before_it_loses_comments_or_anothers_changes() {
    let commented = format!("// mine\n{BLANK}");
    let (mut game, path) = Game::editing_file(&commented);
    game.press_with(CTRL, Key::S);
    assert!(game.shows("has comments"));
    game.click("Cancel");
    assert_eq!(fs::read_to_string(&path).unwrap(), commented);

    fs::write(&path, BLANK).unwrap();
    game.press_with(CTRL, Key::S);
    assert!(game.shows("has changed on disk"));
    game.click("Save over it");
    assert_eq!(fs::read_to_string(&path).unwrap().parse::<Level>().unwrap().solve().seconds, 3);

    let mut game = game.relaunch(Mode::Home);
    game.browse("Mine");
    game.expect("Other files");
    game.expect("mine.ron");
}

#[test]
fn unsaved_work_is_asked_about_and_comes_back() {
    let (mut game, _) = Game::editing_file(BLANK);
    for leave in [Key::Q, Key::N] {
        game.press_with(CTRL, leave);
        game.click("Keep working on it");
    }
    assert!(!game.has_quit());

    let mut game = game.relaunch(Mode::Home);
    game.expect("Your unsaved level is back in Design.");
    game.trigger(Go(Mode::Design));
    assert_eq!(game.drawing(), "S..1/..../....");
    game.expect("mine.ron · unsaved");
    game.press_with(CTRL, Key::Q);
    game.click("Discard");
    assert!(game.has_quit());
    assert!(!game.relaunch(Mode::Design).drawing().contains('S'));
}

#[test]
fn a_watched_file_is_reloaded_when_it_changes() {
    let (mut game, path) = Game::on_file(Mode::Watch, BLANK);
    fs::write(&path, "(rows: [\"S?\"])").unwrap();
    game.wait_for("`?` is not a cell");
    fs::write(&path, "(name: \"Mended\", rows: [\"S1\"])").unwrap();
    game.wait_for("Mended");
}

#[test]
fn a_board_of_another_file_is_not_saved_over_this_one() {
    let (mut game, path) = Game::on_file(Mode::Design, BLANK);
    game.open(&game.disk.file("many.txt", "2 9 1 0 1\n2 1 9 0 0"));
    game.click("Board 2");
    game.press_with(CTRL, Key::S);
    assert_eq!(game.drawing(), "1S/..");
    assert_eq!(fs::read_to_string(path).unwrap(), BLANK);
}

#[test]
fn opening_the_file_that_is_being_edited_keeps_the_drawing() {
    let (mut game, path) = Game::editing_file(BLANK);
    game.open(&path);
    game.press_with(CTRL, Key::S);
    assert_eq!(game.drawing(), "S..1/..../....");
    assert!(fs::read_to_string(path).unwrap().contains("S . . 1"));
}

#[test]
fn saving_over_a_file_names_the_level_that_it_holds() {
    let mut game = Game::start(Mode::Design, "(name: \"Mine\", rows: [\"S.1\"])");
    let path = game.disk.file("mine.ron", ANOTHERS);
    game.trigger(Save { to: Target::File(path.clone()), then: None });
    assert!(game.shows("holds another level, “Another's”"));
    assert_eq!(fs::read_to_string(&path).unwrap(), ANOTHERS);
    game.click("Save over it");
    assert!(fs::read_to_string(path).unwrap().contains("Mine"));
}

#[test]
fn a_level_pasted_over_a_files_is_not_saved_to_that_file() {
    let (mut game, path) = Game::on_file(Mode::Design, BLANK);
    game.paste(ANOTHERS);
    game.press_with(CTRL, Key::S);
    assert_eq!(fs::read_to_string(path).unwrap(), BLANK);
    assert_eq!(game.my_levels(), ["Another's S1"]);
}

#[test]
fn a_draft_outlives_a_quit_that_is_called_off() {
    let (mut game, _) = Game::editing_file(BLANK);
    game.disk.store.set_full(true);
    game.trigger(ChangeSetting::ToggleGhost);
    game.press_with(CTRL, Key::Q);
    game.click("Discard");
    game.click("Cancel");
    assert!(!game.has_quit());
    assert_eq!(game.drawing(), "S..1/..../....");
}

#[test]
fn passing_through_design_leaves_a_level_its_source() {
    let mut game = Game::start(Mode::Watch, "example-4");
    game.press(Key::E);
    game.trigger(Go(Mode::Home));
    game.trigger(Go(Mode::Watch));
    game.press(Key::CloseBracket);
    game.expect("Example 5");

    let (mut game, path) = Game::on_file(Mode::Design, BLANK);
    game.trigger(Go(Mode::Home));
    fs::write(path, ANOTHERS).unwrap();
    game.trigger(Go(Mode::Watch));
    game.expect("Another's");
}
