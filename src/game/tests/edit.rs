use std::{fs, path::PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, PointerButton};

use super::harness::Game;
use crate::{
    Level,
    game::{
        modes::{
            Mode,
            dialog::Dialog,
            edit::{
                Workshop,
                documents::{Save, Target},
            },
            library::Open,
        },
        stage::Placement,
    },
    level::row_notation,
    rules::Cell,
};

const BLANK: &str = "(rows: [\"S...\", \"....\", \"....\"])";
const CTRL: Modifiers = Modifiers::COMMAND;

impl Game {
    fn drawing(&mut self) -> String {
        let cells = &self.world().resource::<Workshop>().draft().cells;
        row_notation(&cells.board, cells.shark).collect::<Vec<_>>().join("/").replace(' ', "")
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        let [from, to] = [from, to].map(|(row, col)| self.point_at(Cell::new(row, col)));
        self.screen.drag_at(from);
        self.screen.hover_at(to);
        self.screen.drop_at(to);
        self.settle();
    }

    fn editing_file(text: &str) -> (Self, PathBuf) {
        let mut game = Self::start(Mode::Watch, "example-1");
        let path = game.home.path().join("mine.ron");
        fs::write(&path, text).unwrap();
        game.trigger(Open::File(path.clone()));
        game.press(Key::E);
        game.press(Key::Num1);
        game.drag((0, 3), (0, 3));
        (game, path)
    }
}

#[test]
fn each_gesture_is_one_step_of_undo() {
    let mut game = Game::start(Mode::Design, BLANK);
    game.press(Key::Num1);
    game.drag((2, 0), (2, 3));
    game.press(Key::X);
    game.press(Key::R);
    game.drag((0, 2), (1, 3));
    game.press(Key::Num2);
    game.press(Key::G);
    game.drag((1, 0), (1, 0));
    game.click_cell(Cell::new(0, 3), PointerButton::Secondary);
    for drawing in
        ["S2../22../1111", "S2##/22##/1111", "S.##/..##/1111", "S.../..../1111", "S.../..../...."]
    {
        assert_eq!(game.drawing(), drawing);
        game.press(Key::Z);
    }
}

#[test]
fn the_keyboard_draws_mirrors_selects_moves_and_copies() {
    use Key::{ArrowDown as Down, ArrowRight as Right, *};
    let mut game = Game::start(Mode::Design, BLANK);
    game.press_with(Modifiers::SHIFT, H);
    [Num3, Down, Space].into_iter().for_each(|key| game.press(key));
    assert_eq!(game.drawing(), "S.../3..3/....");
    [M, Space, Right, Space].into_iter().for_each(|key| game.press(key));
    game.press_with(Modifiers::SHIFT, Down);
    assert_eq!(game.drawing(), "S.../...3/3...");
    game.press_with(CTRL, C);
    game.paste("3 .");
    game.press_with(Modifiers::ALT, ArrowUp);
    assert_eq!(game.drawing(), "..../S.../...3/33..");
}

#[test]
fn answers_follow_the_draft_and_a_paste_can_be_undone() {
    let mut game = Game::start(Mode::Design, "example-4");
    game.wait_for("Beatable by 18 s.");
    game.expect("Greedy seconds: 60");
    game.expect("A classic board.");
    game.paste("(rows: [\"S#1\"])");
    assert!(!game.shows("Greedy seconds: 60"));
    game.wait_for("1 fish can never be eaten");
    game.expect("Not classic: a rectangle, rocks.");
    game.press(Key::Z);
    game.wait_for("Best seconds: 42");
    game.click("Clear the board");
    assert!(game.shows("needs a shark"));
}

#[test]
fn a_test_run_keeps_the_draft_and_its_history() {
    let (mut game, _) = Game::editing_file(BLANK);
    game.press(Key::E);
    game.wait_for("Greedy shark: 3 s");
    game.press(Key::E);
    game.press(Key::Z);
    assert_eq!(game.drawing(), "S.../..../....");
}

#[test]
fn a_click_or_a_scroll_on_a_panel_never_reaches_the_board() {
    let mut game = Game::start(Mode::Design, "example-4");
    (0..6).for_each(|_| game.press(Key::PageUp));
    let (drawing, placement) = (game.drawing(), *game.main::<Placement>());
    for on_panel in [egui::pos2(700.0, 150.0), egui::pos2(50.0, 590.0), egui::pos2(380.0, 594.0)] {
        assert!(
            placement.bounds().contains(Vec2::new(on_panel.x, on_panel.y)),
            "the board lies beneath"
        );
        game.screen.hover_at(on_panel);
        let (unit, delta, phase) =
            (egui::MouseWheelUnit::Point, egui::vec2(0.0, -5.0), egui::TouchPhase::Move);
        game.screen.event(egui::Event::MouseWheel { unit, delta, phase, modifiers: default() });
        game.screen.drag_at(on_panel);
        game.screen.drop_at(on_panel);
        game.settle();
    }
    assert_eq!((game.drawing(), *game.main::<Placement>()), (drawing, placement));
}

#[test]
fn a_failed_save_says_why_and_leaves_the_draft_unsaved() {
    let (mut game, path) = Game::editing_file(BLANK);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    game.click("Save");
    assert!(game.shows("mine.ron could not be saved: permission denied"));
    game.trigger(Save { to: Target::Picked(path.join("inside-a-file")), then: None });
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
    game.press(Key::L);
    game.expect("My levels");
    game.expect("mine.ron");
}

#[test]
fn unsaved_work_is_asked_about_and_offered_back() {
    let (mut game, _) = Game::editing_file(BLANK);
    for leave in [Key::Q, Key::N] {
        game.press_with(CTRL, leave);
        game.click("Keep working on it");
    }
    assert!(game.screen.state().should_exit().is_none());

    let mut game = game.relaunch(Mode::Home);
    game.click("Recover");
    assert_eq!(game.drawing(), "S..1/..../....");
    game.expect("mine.ron · unsaved");
    game.press_with(CTRL, Key::Q);
    game.click("Discard");
    assert!(!game.relaunch(Mode::Home).shows("Recover"));
}

#[test]
fn a_watched_file_is_reloaded_when_it_changes() {
    let mut game = Game::start(Mode::Watch, "example-1");
    let path = game.home.path().join("by-hand.ron");
    fs::write(&path, BLANK).unwrap();
    game.trigger(Open::File(path.clone()));
    fs::write(&path, "(rows: [\"S?\"])").unwrap();
    game.wait_for("`?` is not a cell");
    fs::write(&path, "(name: \"Mended\", rows: [\"S1\"])").unwrap();
    game.wait_for("Mended");
}

#[test]
fn the_generator_fills_the_draft_and_deals_endless_levels() {
    let mut game = Game::start(Mode::Design, BLANK);
    game.click("Generate");
    game.click("This seed");
    game.wait_for("unsaved");
    game.press(Key::Z);
    assert_eq!(game.drawing(), "S.../..../....");
    game.press(Key::L);
    game.click("Easy");
    game.wait_for("Fish left: 6");
}

#[test]
fn saving_works_from_within_a_text_field() {
    let mut game = Game::start(Mode::Design, "example-2");
    game.focus_field();
    game.press_with(Modifiers::COMMAND, Key::S);
    assert!(matches!(game.world().resource::<Dialog>(), Dialog::PickFile(_)));
}
