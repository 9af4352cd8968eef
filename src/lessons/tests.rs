use super::*;
use crate::{
    mistakes::Divergence,
    rules::{Cell, Method, Run},
};

#[test]
fn no_lessons_trap_is_its_solution() {
    for lesson in &LESSONS {
        let quiz = lesson.set_up();
        assert_ne!(quiz.trap, Some(quiz.solution), "{lesson:?}");
    }
}

#[test]
fn a_queue_and_a_heap_with_the_same_entries_pop_different_ones() {
    let [queue, heap] =
        ["next-pop", "next-pop-of-a-heap"].map(|id| Lesson::find(id).unwrap().set_up());
    assert_eq!(queue.waiting, heap.waiting);
    assert_eq!(queue.solution, Answer::Cell(Cell::new(3, 1)));
    assert_eq!(heap.solution, Answer::Cell(Cell::new(2, 4)));
}

#[test]
fn the_lessons_on_pushing_pass_over_what_is_refused() {
    let solution = |id| Lesson::find(id).unwrap().set_up().solution;
    assert_eq!(solution("next-push"), Answer::Cell(Cell::new(1, 3)));
    assert_eq!(solution("visited-on-pop"), Answer::Cell(Cell::new(1, 1)));
}

#[test]
fn each_example_shows_its_rule_at_work_on_another_board_than_the_question() {
    for lesson in &LESSONS {
        let example = lesson.example();
        assert_ne!(example, lesson.set_up().level, "{}", lesson.id);
        if let LessonQuestion::Fish(mistake) = lesson.question {
            assert!(Divergence::find(example.start(), mistake.usual()).is_some(), "{}", lesson.id);
        }
    }
}

#[test]
fn practice_has_a_new_board_for_each_seed_and_its_answer_is_the_searchs() {
    let mut boards = Vec::new();
    for seed in 0..100 {
        let fish = Practice::Fish.quiz(seed);
        let run = Run::greedy(fish.level.start().clone());
        let next = run.meals()[run.meals_by(fish.second).len()];
        assert_eq!(fish.solution, Answer::Cell(next.cell()));

        let pop = Practice::Pop.quiz(seed);
        let next = match pop.lesson.method().unwrap() {
            Method::PriorityQueue => pop.waiting.iter().min(),
            Method::Stack => pop.waiting.last(),
            _ => pop.waiting.first(),
        };
        assert_eq!(pop.solution, Answer::Cell(next.unwrap().cell));
        assert!(!boards.contains(&fish.level));
        boards.push(fish.level);
    }
}
