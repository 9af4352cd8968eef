use bevy_egui::egui::{self, Key};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{algorithm::empty_board, fake_platform::TestDisk, harness::Game};
use crate::{
    game::{
        navigation::{Code, Mode, Open},
        presentation::{Tints, Unframed},
        sim::Timeline,
    },
    lessons::{Answer, LESSONS},
    level::Level,
    rules::Cell,
};

pub const ALWAYS_ZERO: &str = "fn main() { println!(\"0\") }";

impl Game {
    pub fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Cell(cell) => {
                let is_its_button = |node: &egui_kittest::Node| {
                    node.accesskit_node().role() == egui::accesskit::Role::Button
                };
                self.screen
                    .get_all_by_label_contains(&cell.to_string())
                    .find(is_its_button)
                    .unwrap()
                    .click();
                self.settle();
            }
            Answer::RunIsOver => self.click("None: the run is over"),
        }
    }
}

#[test]
fn a_lesson_hides_its_answer_until_one_is_given_and_takes_only_the_first() {
    let mut game = Game::start(Mode::Learn, "example-1");
    game.click("Lessons");
    game.activate("16. A whole ring");
    game.wait_for("2 fish at distance 2. (0, 4) is topmost.");
    game.click("Now you try");
    assert!(game.has::<Unframed>() && game.main::<Tints>().0.is_empty());
    game.answer(Answer::Cell(Cell::new(3, 1)));
    game.expect("You fell for the trap.");
    assert!(!game.has::<Unframed>());
    game.click_cell(Cell::new(2, 4), egui::PointerButton::Primary);
    game.expect("0 of 20 passed");
    game.click("Try again");
    game.answer(Answer::Cell(Cell::new(2, 4)));
    game.expect("4 fish at distance 2. (2, 4) is topmost.");
    game.expect("1 of 20 passed");
}

#[test]
fn the_course_has_an_end_and_its_ticks_are_kept() {
    let mut game = Game::launch(Mode::Learn, None, TestDisk::new());
    for lesson in &LESSONS {
        game.press(Key::N);
        if lesson.id != "next-pop" {
            game.answer(lesson.set_up().solution);
            game.expect("Right!");
        }
        game.press(Key::N);
    }
    game.expect("Still without a tick: 1.");
    let mut game = game.relaunch(Mode::Learn);
    game.click("Now you try");
    game.expect("Which cell is popped next?");
    game.answer(Answer::Cell(Cell::new(3, 1)));
    game.expect("Pop (3, 1), at distance 2.");
    game.press_all(&[Key::N; 17]);
    game.expect("Course complete!");
}

#[test]
fn practice_goes_on_without_end_and_earns_no_tick() {
    let mut game = Game::launch(Mode::Learn, None, TestDisk::new());
    game.activate("Practice: the next fish");
    for streak in 1..=5 {
        let next = game.main::<Timeline>().next_meal().unwrap().cell();
        game.answer(Answer::Cell(next));
        game.expect(&format!("Right in a row: {streak}"));
        game.click("Next question");
    }
    game.answer(Answer::RunIsOver);
    game.expect("Right in a row: 0");
    game.expect("0 of 20 passed");
}

#[test]
fn marking_late_is_compared_by_its_queue() {
    let mut game = Game::start(Mode::Watch, &empty_board(7));
    game.trigger(Open::Link("compare/visited-on-pop".into()));
    assert!(game.shows("the same fish at the same seconds") && !game.shows("They part"));
    game.click("See both queues");
    game.wait_for("Marked on pop, whole run: 0 s, 3,431 pushes");
    game.wait_for("Ring by ring, whole run: 0 s, 49 pushes");
}

#[test]
fn a_typed_answer_leads_to_the_meal_where_the_sharks_part() {
    let mut game = Game::start(Mode::Learn, "example-4");
    game.click("Check");
    game.focus_field();
    game.screen.event(egui::Event::Text("56".into()));
    game.press(Key::Enter);
    game.wait_for("consistent with");
    game.click("Compare");
    game.click("Check");
    game.click("Takes the first fish it meets");
    game.click("Go to where they part");
    game.expect("The mistake: 56");
    assert!(game.shows("It goes for") && game.position().shark.seconds < 56);
    game.press(Key::End);
    game.expect("On its own way: 35 eaten in 56 s, size 9.");
}

/// A right program in Rust, until a test spoils it.
fn textbook() -> String {
    let main = "fn main() { println!(\"{}\", answer(&std::io::read_to_string(std::io::stdin()).unwrap())); }";
    format!("{}\n{main}", include_str!("../../../tests/cli/textbook.rs"))
}

#[test]
fn a_solution_is_run_only_once_confirmed_is_stepped_through_and_is_checked_again_on_saving() {
    let wrong =
        textbook().replace(".min()", ".min_by_key(|&(distance, row, col)| (distance, col, row))");
    let mut game = Game::start(Mode::Watch, "example-1");
    let path = game.disk.file("mine.rs", &wrong);
    game.open(&path);
    assert_eq!(game.mode(), Mode::Watch);
    game.click("Run it");
    game.wait_for("even when another is higher up");
    game.wait_for("Variables at line");
    game.expect("size=2");
    assert!(!game.shows("CPU"));
    let failing = game.level();
    game.screen.get_by_label("Copy the input").scroll_to_me();
    game.screen.run_steps(50);
    assert_eq!(game.copy_by("Copy the input").parse::<Level>().unwrap(), failing);
    std::fs::write(path, textbook()).unwrap();
    game.wait_for("Accepted: right on all");
    game.expect("Examples: passed 1, 2, 3, 4, 5, 6.");
    assert_ne!(game.level().start(), failing.start(), "that board was the program's before");
}

#[test]
fn pasted_code_is_checked_and_one_key_checks_it_again_under_new_options() {
    let mut game = Game::start(Mode::Watch, "example-1");
    let from_a_file = "std::fs::File::open(\"in.txt\").unwrap()";
    game.paste(&textbook().replace("std::io::stdin()", from_a_file));
    game.click("Run it");
    game.wait_for("Accepted: right on all");
    game.expect("It opens a file, and was given the board in it.");
    game.activate("Fail it if it opens a file");
    game.press(Key::R);
    game.wait_for("Every answer is right, but it reads the board from a file");
}

#[test]
fn pasted_code_in_no_plain_language_is_refused_until_one_is_named() {
    let mut game = Game::start(Mode::Learn, "example-1");
    game.trigger(Open::Solution(Code::Pasted("let side = 4".into())));
    game.click("Run it");
    game.wait_for("name its language");
    game.click("Edit your code");
    game.click("Language");
    game.click("Rust");
    game.click("Check it");
    game.wait_for("It does not compile.");

    game.click("Language");
    game.click("Go");
    game.paste(&textbook());
    game.click("Run it");
    game.wait_for("It was taken for Rust.");
}

#[test]
fn a_programs_own_meals_are_played_beside_the_right_ones() {
    let mut game = Game::start(Mode::Watch, r#"(rows: ["..1", ".S.", "1.."])"#);
    game.trigger(Open::Link("compare/meals:2,0;0,2".into()));
    game.wait_for("It goes for (2, 0)");
    game.expect("They part at meal 1.");
    game.trigger(Open::Link("compare/meals:9,9".into()));
    assert!(game.shows("cannot be shown"));
}

#[test]
fn the_editor_lists_the_mistakes_that_its_board_exposes() {
    let mut game = Game::start(Mode::Design, "walled-off");
    game.activate("Notes for teachers");
    game.wait_for("Waits for unreachable fish");
    assert!(!game.shows("Eats itself"));
}
