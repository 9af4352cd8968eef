//! Watch's algorithm view.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Modifiers, PointerButton};

use super::{harness::Game, pieces::RIVAL};
use crate::{
    art::palette::Tint,
    game::{
        navigation::{Mode, Open},
        presentation::{CurrentOperation, SecondSearch, Tints},
        sim::{SearchTrace, Timeline},
    },
    rules::{Cell, Method, Position, Run, SearchState},
};

pub fn empty_board(side: usize) -> String {
    format!("{side} 9{}", " 0".repeat(side * side - 1))
}

impl Game {
    pub fn showing(searches: &str, level: &str) -> Self {
        let mut game = Self::start(Mode::Watch, level);
        game.screen.set_size([1280.0, 720.0].into());
        game.trigger(Open::Link(format!("algorithm/{searches}")));
        game.press(Key::Home);
        game
    }

    pub fn picture(&mut self) -> (Position, Option<SearchState>, Vec<(Cell, Tint)>) {
        (self.position(), self.main::<CurrentOperation>().0.clone(), self.main::<Tints>().0.clone())
    }

    fn second_searches_timeline(&mut self) -> &Timeline {
        let world = self.world();
        world.query_filtered::<&Timeline, With<SecondSearch>>().single(world).unwrap()
    }
}

#[test]
fn it_is_off_until_asked_for_and_then_tells_each_operation_with_its_line() {
    let mut game = Game::start(Mode::Watch, r#"(rows: ["S3", ".1"])"#);
    assert!(!game.has::<SearchTrace>());
    game.screen.set_size([844.0, 390.0].into());
    game.settle();
    game.activate("Show the algorithm");
    for (sentence, line) in [
        ("Pop (0, 0), at distance 0.", "dist, r, c = queue.popleft()"),
        ("Looking up: that is off the board.", "if not (0 <= nr < n and 0 <= nc < n):"),
        ("Looking left: that is off the board.", "size=2  dist=0  r=0  c=0  nr=0  nc=-1"),
        ("Looking right: the fish at (0, 1) is larger than the shark.", "if sea[nr][nc] > size:"),
        (
            "Looking down: mark (1, 0), and push it at distance 1.",
            "Queue, front first | This search: pushes 2, peak 1 | (1, 0)",
        ),
    ] {
        game.press(Key::ArrowDown);
        game.expect(sentence);
        game.expect(line);
    }
    game.activate("Java");
    assert!(game.copy_by("Copy the whole program").contains("public class Main"));
    game.activate("Hide the algorithm");
    assert!(!game.has::<SearchTrace>());
}

#[test]
fn stepping_back_gives_the_pictures_that_stepping_on_gave() {
    for (method, level) in Method::ALL.into_iter().zip([
        "right-beats-down",
        RIVAL,
        "right-beats-down",
        "example-2",
        RIVAL,
    ]) {
        for held in [Modifiers::NONE, Modifiers::SHIFT] {
            let mut game = Game::showing(method.id(), level);
            let mut pictures = vec![game.picture()];
            for _ in 0..40 {
                game.press_with(held, Key::ArrowDown);
                pictures.push(game.picture());
            }
            pictures.dedup();
            assert!(pictures.len() > 10, "{method}");
            for picture in pictures.into_iter().rev() {
                assert_eq!(game.picture(), picture, "{method}");
                game.press_with(held, Key::ArrowUp);
            }
        }
    }
}

#[test]
fn the_pathfinding_system_takes_the_turns_of_the_chosen_search() {
    for (method, seconds) in Method::ALL.into_iter().zip([60, 60, 56, 60, 68]) {
        let mut game = Game::showing(method.id(), "example-4");
        let mut expected = Run::new(game.position());
        expected.finish_by(method, |_, _| ());
        for _ in 0..expected.seconds() {
            game.press(Key::ArrowRight);
        }
        assert_eq!(game.position(), expected.end());
        assert_eq!(expected.seconds(), seconds);
    }
}

#[test]
fn two_searches_keep_pace_meal_by_meal_and_share_a_changed_board() {
    let mut game = Game::showing("first-found+rings", "example-4");
    for meals in 1..=12 {
        game.press_with(Modifiers::SHIFT, Key::ArrowRight);
        assert_eq!(game.second_searches_timeline().meals_so_far().len(), meals);
    }
    game.press(Key::End);
    assert_eq!((game.position().shark.seconds, game.second_searches_timeline().now()), (56, 60));
    game.press(Key::Home);
    game.click_cell(Cell::new(0, 0), PointerButton::Secondary);
    let start = game.position();
    assert_eq!(
        (start.board[Cell::new(0, 0)].fish(), game.second_searches_timeline().run().start()),
        (None, &start)
    );
}

#[test]
fn an_explosion_is_counted() {
    let mut game = Game::showing("mark-on-pop", &empty_board(20));
    game.press(Key::End);
    assert!(game.shows("pushes 137,846,528,819"));
    game.press(Key::ArrowUp);
    assert!(game.shows("too long to show"));
    game.click("Cost");
    game.expect("Ring by ring: 400");
}
