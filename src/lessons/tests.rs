use super::*;
use crate::rules::Cell;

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
