use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, PointerButton};

use super::harness::{CTRL, Game};
use crate::{
    game::{navigation::Mode, presentation::Placement, screens::design::EditorState},
    rules::Cell,
};

pub const BLANK: &str = "(rows: [\"S...\", \"....\", \"....\"])";

impl Game {
    pub fn drawing(&mut self) -> String {
        let cells = &self.world().resource::<EditorState>().draft().cells;
        cells.rows().join("/").replace(' ', "")
    }

    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        let [from, to] = [from, to].map(|(row, col)| self.point_at(Cell::new(row, col)));
        self.screen.drag_at(from);
        self.screen.hover_at(to);
        self.screen.drop_at(to);
        self.settle();
    }

    /// With a fish drawn at (0, 3), and not yet saved.
    pub fn editing_file(text: &str) -> (Self, std::path::PathBuf) {
        let (mut game, path) = Self::on_file(Mode::Watch, text);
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
    game.press_all(&[Num3, Down, Space]);
    assert_eq!(game.drawing(), "S.../3..3/....");
    game.press_all(&[M, Space, Right, Space]);
    game.press_with(Modifiers::SHIFT, Down);
    assert_eq!(game.drawing(), "S.../...3/3...");
    game.press_with(CTRL, C);
    game.paste("3 .");
    game.press_with(Modifiers::ALT, ArrowUp);
    assert_eq!(game.drawing(), "..../S.../...3/33..");
}

#[test]
fn answers_follow_the_draft() {
    let mut game = Game::start(Mode::Design, "example-4");
    game.wait_for("Beatable by 18 s.");
    game.expect("Greedy seconds: 60");
    assert!(!game.shows("classic"));
    game.activate("Notes for teachers");
    assert!(game.shows("A classic board"));
    game.paste("(rows: [\"S#1\"])");
    assert!(!game.shows("Greedy seconds: 60"));
    game.wait_for("1 fish can never be eaten");
    game.expect("Not classic: a rectangle, rocks.");
    game.click("Clear the board");
    assert!(game.shows("needs a shark"));
}

#[test]
fn a_test_run_keeps_the_draft_and_its_history() {
    let (mut game, _) = Game::editing_file(BLANK);
    game.press(Key::E);
    game.wait_for("Bronze: Eat 1 fish");
    game.press(Key::E);
    game.press(Key::Z);
    assert_eq!(game.drawing(), "S.../..../....");
}

#[test]
fn a_click_or_a_scroll_on_a_panel_never_reaches_the_board() {
    let mut game = Game::start(Mode::Design, "example-4");
    game.press_all(&[Key::PageUp; 6]);
    let drawing = game.drawing();
    let placement = *game.main::<Placement>();
    for on_panel in [egui::pos2(700.0, 150.0), egui::pos2(50.0, 590.0), egui::pos2(380.0, 594.0)] {
        assert!(
            placement.bounds().contains(Vec2::new(on_panel.x, on_panel.y)),
            "the board lies beneath"
        );
        game.screen.hover_at(on_panel);

        game.screen.event(egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: egui::vec2(0.0, -5.0),
            phase: egui::TouchPhase::Move,
            modifiers: default(),
        });
        game.screen.drag_at(on_panel);
        game.screen.drop_at(on_panel);
        game.settle();
    }
    assert_eq!((game.drawing(), *game.main::<Placement>()), (drawing, placement));
}

#[test]
fn the_generator_fills_the_draft_and_deals_endless_levels() {
    let mut game = Game::start(Mode::Design, BLANK);
    game.click("Generate");
    game.click("This seed");
    game.wait_for("Beatable");
    game.press(Key::Z);
    assert_eq!(game.drawing(), "S.../..../....");
    game.browse("More levels");
    game.click("Easy");
    game.wait_for("Endless · Easy");
}
