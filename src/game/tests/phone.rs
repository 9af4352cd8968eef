//! A small screen, worked by fingers.

use bevy::prelude::default;
use bevy_egui::egui::{
    Event, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, accesskit::Role,
    vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    design::BLANK,
    harness::Game,
    packs::PACK,
    pieces::{RIVAL, SHEPHERD},
    play::TWO_ENDS,
};
use crate::{
    game::{
        dialog::CloseDialog,
        navigation::{Mode, Open},
        presentation::Placement,
        screens::design::EditorState,
        ui::{FINGER, Gui},
    },
    rules::Cell,
};

const UPRIGHT: Vec2 = vec2(390.0, 844.0);
const SIZES: [Vec2; 4] = [UPRIGHT, vec2(844.0, 390.0), vec2(360.0, 640.0), vec2(740.0, 340.0)];

/// A pack's strip scrolls sideways, so its cards may reach past the screen.
fn is_in_a_strip(button: &str) -> bool {
    button.starts_with(char::is_numeric) && button.contains(" · ")
}

impl Game {
    fn on_phone(mode: Mode, level: &str, size: Vec2) -> Self {
        let mut game = Self::start(mode, level);
        game.world().resource_mut::<Gui>().is_touched = true;
        game.screen.set_size(size);
        game.settle();
        game
    }

    /// As bevy_egui reports it: the first finger is the pointer too.
    fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        let events = &mut self.screen.input_mut().events;
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(id),
            phase,
            pos,
            force: None,
        });
        events.extend(match phase {
            _ if id > 0 => vec![],
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            _ => vec![button(false), Event::PointerGone],
        });
        self.screen.step();
    }

    fn slide(&mut self, from: Pos2, to: Pos2) {
        for (phase, pos) in
            [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)]
        {
            self.finger(0, phase, pos);
        }
        self.settle();
    }

    fn tap(&mut self, cell: Cell) {
        let point = self.point_at(cell);
        self.slide(point, point);
    }

    /// The first finger stays on that cell, and the second moves off to twice the distance.
    fn pinch(&mut self, cell: Cell) {
        let still = self.point_at(cell);
        self.finger(0, TouchPhase::Start, still);
        for (phase, apart) in
            [(TouchPhase::Start, 40.0), (TouchPhase::Move, 80.0), (TouchPhase::End, 80.0)]
        {
            self.finger(1, phase, still + vec2(0.0, apart));
        }
        self.finger(0, TouchPhase::End, still);
        self.settle();
    }

    #[track_caller]
    fn expect_buttons_for_fingers(&self, size: Vec2, screen: &str) {
        let buttons: Vec<(String, Rect)> = self
            .seen_buttons()
            .map(|button| (button.accesskit_node().label().unwrap_or_default(), button.rect()))
            .filter(|(name, _)| !name.starts_with('(') && !is_in_a_strip(name))
            .collect();
        assert!(buttons.len() >= 4, "{screen}");
        for (name, rect) in buttons {
            let fits = rect.left() >= 0.0 && rect.right() <= size.x;
            assert!(
                fits && rect.size().min_elem() >= FINGER,
                "{screen} at {size}: {name} is {rect}"
            );
        }
    }
}

#[test]
fn every_button_is_large_enough_and_within_the_screen() {
    for size in SIZES {
        let mut game = Game::on_phone(Mode::Home, "example-4", size);
        game.paste(PACK);
        for address in [
            "",
            "map",
            "watch",
            "algorithm/first-found",
            "play",
            "lesson/eats-equal",
            "lesson/next-pop",
            "compare/eats-equal",
            "check",
            "design",
        ] {
            game.trigger(Open::Link(address.into()));
            game.expect_buttons_for_fingers(size, address);
            if game.mode().shows_a_level() {
                let room = game.main::<Placement>().area.size();
                assert!(room.min_element() > 100.0, "{address} at {size}");
            }
        }
        for level in [RIVAL, SHEPHERD] {
            let mut game = Game::on_phone(Mode::Play, level, size);
            game.expect_buttons_for_fingers(size, level);
            game.play_best();
            game.wait_for("Perfect!");
            game.expect_buttons_for_fingers(size, level);
        }
        for tab in ["Level", "Generate", "File", "Pack", "For Mina, 3 levels", "Level"] {
            game.click(tab);
            game.expect_buttons_for_fingers(size, tab);
        }
        game.trigger(Open::Link("play".into()));
        game.click("Menu");
        game.settle();
        game.expect_buttons_for_fingers(size, "Menu");
        game.trigger(Open::Link("watch".into()));
        for way in [
            &["More", "Settings"][..],
            &["More", "Share"],
            &["More", "Export"],
            &["More", "Paste"],
            &["Levels", "More levels"],
            &["Levels", "More about “For Mina”"],
            &["Levels", "More about “One”"],
            &["Levels", "New pack"],
        ] {
            for button in way {
                game.click(button);
                game.settle();
                game.expect_buttons_for_fingers(size, button);
            }
            game.trigger(CloseDialog);
        }
    }
}

#[test]
fn a_swipe_is_one_step_and_a_pinch_is_none() {
    let mut game = Game::on_phone(Mode::Play, TWO_ENDS, UPRIGHT);
    let start = game.position().shark.cell;
    let middle = game.point_at(start);
    game.slide(middle, middle + vec2(120.0, 30.0));
    assert_eq!(game.position().shark.cell, Cell::new(start.row, start.col + 1));

    let before = game.main::<Placement>().cell;
    game.pinch(start);
    assert!(game.main::<Placement>().cell > 1.9 * before);
    assert_eq!(game.position().shark.seconds, 1);
}

#[test]
fn a_finger_draws_and_a_pinch_leaves_no_mark() {
    let mut game = Game::on_phone(Mode::Design, BLANK, UPRIGHT);
    game.click("Rock");
    let [from, to] = [0, 2].map(|col| game.point_at(Cell::new(2, col)));
    game.slide(from, to);
    game.pinch(Cell::new(1, 1));
    assert_eq!(game.drawing(), "S.../..../###.");
}

#[test]
fn a_scroll_that_starts_on_a_number_scrolls_and_changes_nothing() {
    let mut game = Game::on_phone(Mode::Design, BLANK, UPRIGHT);
    let tab = game.screen.get_by_label("Level").rect().center();
    game.slide(tab, tab);
    let field =
        |game: &Game| game.screen.get_by_role_and_label(Role::TextInput, "Start size").rect();
    let start = field(&game).center();
    game.finger(0, TouchPhase::Start, start);
    for step in 1..=10u8 {
        game.finger(0, TouchPhase::Move, start + vec2(4.0, -10.0) * f32::from(step));
    }
    assert!(field(&game).center().y < start.y - 50.0);
    game.finger(0, TouchPhase::End, start + vec2(40.0, -100.0));
    game.settle();
    assert!(!game.world().resource::<EditorState>().is_unsaved());
}

#[test]
fn a_selection_is_duplicated_without_a_key() {
    let mut game = Game::on_phone(Mode::Design, "(rows: [\"S1..\", \"2#..\"])", UPRIGHT);
    game.click("Select and move");
    let [from, to] = [0, 1].map(|line| game.point_at(Cell::new(line, line)));
    game.slide(from, to);
    game.click("Duplicate the selection");
    assert_eq!(game.drawing(), "S1.1/2#2#");
}

#[test]
fn a_tap_does_what_hovering_and_a_right_click_do() {
    let mut game = Game::on_phone(Mode::Watch, "(rows: [\"S..1\", \"...3\"])", UPRIGHT);
    game.click("Play or pause");
    game.tap(Cell::new(1, 3));
    assert!(game.shows("too large"));
    let button = game.screen.get_by_label("Take it away").rect().center();
    game.slide(button, button);
    assert_eq!(game.position().board[Cell::new(1, 3)].fish(), None);
}

#[test]
fn a_board_is_pasted_without_a_key() {
    let mut game = Game::on_phone(Mode::Home, "example-1", UPRIGHT);
    game.click("Paste");
    game.settle();
    game.screen.get_by_role(Role::MultilineTextInput).click();
    game.settle();
    game.paste("2\n9 1\n0 1");
    game.click("Open it");
    assert_eq!((game.mode(), game.level().solve().seconds), (Mode::Watch, 2));
}

#[test]
fn one_page_is_not_scrolled_by_scrolling_another() {
    let mut game = Game::on_phone(Mode::Learn, "example-4", UPRIGHT);
    let place_of = |game: &Game, label| game.screen.get_by_label(label).rect();
    game.click("Check");
    let at_the_top = place_of(&game, "Paste code");
    game.click("Compare");
    let below_the_fold = place_of(&game, "Find a small board for it");
    game.screen.get_by_label("Find a small board for it").scroll_to_me();
    game.screen.run_steps(50);
    assert!(place_of(&game, "Find a small board for it").top() < below_the_fold.top());
    game.click("Check");
    assert_eq!(place_of(&game, "Paste code"), at_the_top);
}
