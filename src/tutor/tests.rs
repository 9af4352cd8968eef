use super::{shrink::bulk, *};
use crate::{
    Level,
    level::{About, catalogue},
    rules::{Cell, GreedyHunts, greedy_end},
};

#[test]
fn the_suite_is_classic_and_reaches_the_extremes() {
    let suite = suite();
    assert!(
        suite
            .iter()
            .all(|start| Level::new(About::default(), start.clone()).additions().is_empty())
    );
    let swims = suite
        .iter()
        .flat_map(|start| GreedyHunts::new(start.clone()))
        .map(|(prey, _)| prey.path.len());
    assert!(swims.max() > Some(200));
    assert!(suite.iter().any(|start| greedy_end(start).seconds > 1050));
    assert!(suite.iter().any(|start| greedy_end(start).eaten == 399));
}

#[test]
fn the_suite_exposes_every_variant_that_a_classic_board_can() {
    let suite = suite();
    let within_reach = |variant: &Variant| !matches!(variant.detail, mistake::Detail::Cap(201..));
    for variant in Mistake::all().flat_map(Mistake::variants).filter(within_reach) {
        assert!(suite.iter().any(|start| variant.fails_on(start)), "{variant}");
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
}

#[test]
fn the_hidden_mistakes_pass_the_examples() {
    use Mistake::*;
    let examples = &suite()[..6];
    for mistake in [EatsItself, WaitsForUnreachable, StopsAtUnreachable, DistanceCap, VisitedOnPop]
    {
        assert!(!examples.iter().any(|start| mistake.usual().fails_on(start)), "{mistake:?}");
    }
}

#[test]
fn a_witness_is_tiny_wherever_it_can_be() {
    use Mistake::*;
    for mistake in Mistake::all() {
        let side = bulk(&witness(mistake.usual()).unwrap()).0;
        assert_eq!(
            side > 5,
            matches!(mistake, EatsItself | DistanceCap | VisitedOnPop),
            "{mistake:?}"
        );
    }
}

#[test]
fn fifty_six_on_example_4_is_the_direction_order() {
    let level = catalogue::find("example-4").unwrap().level();
    assert_eq!(explaining(level.start(), 56)[0].to_string(), "direction-order:ULRD");
    assert_eq!(explaining(level.start(), 60), []);
}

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
fn marking_late_never_parts_from_the_rules() {
    let variant = Mistake::VisitedOnPop.usual();
    assert!(suite().iter().all(|start| Fork::find(start, variant).is_none()));
}
