use proptest::prelude::*;

use super::*;
use crate::{
    level::catalogue,
    rules::{
        Board, Cell, Content, Extent, Position, Run, Searcher, Shark,
        samples::{SampleKind, drawn, positions, seeded},
    },
};

fn run_by(method: Method, start: &Position) -> (Run, SearchCost) {
    let mut run = Run::new(start.clone());
    let cost = run.finish_by(method, |_, _| ());
    (run, cost)
}

fn trace(method: Method, start: &Position, room: usize) -> Trace {
    Tracer::default().search(method, &start.board, &start.shark, room).1
}

fn empty(side: u16) -> Position {
    Position::new(
        Board::filled(Extent::new(side, side), Content::Water),
        Shark::new(Cell::default(), 2),
    )
}

fn version_2_boards() -> impl Iterator<Item = Position> {
    SampleKind::all().flat_map(|kind| kind.samples(8, 14).take(60))
}

fn assert_right_methods_keep_the_rules(start: &Position) {
    let greedy = Run::greedy(start.clone());
    let hunt = Searcher::default().hunt(&start.board, &start.shark);
    for method in Method::ALL.into_iter().filter(|method| method.keeps_the_rules()) {
        assert_eq!(run_by(method, start).0, greedy, "{method}");
        let (own, _) = Tracer::default().search(method, &start.board, &start.shark, usize::MAX);
        assert_eq!(own.prey, hunt.prey, "{method}");
    }
}

fn assert_counting_equals_running(start: &Position) {
    for method in Method::ALL {
        let run = trace(method, start, usize::MAX);
        let counted = trace(method, start, 0);
        assert_eq!(counted.cost, run.cost, "{method}");
        assert_eq!(counted.pushed, run.pushed, "{method}");
        assert_eq!(run.state_at(run.last()).cost, run.cost, "{method}");
        assert_eq!(counted.operations, [Operation::Skip, run.operations[run.last()]]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_right_methods_agree_meal_for_meal(start in positions(8)) {
        assert_right_methods_keep_the_rules(&start);
    }

    #[test]
    fn what_is_counted_is_what_would_have_run(start in positions(8)) {
        assert_counting_equals_running(&start);
    }

    /// The window searches afresh each second, and a program once a meal.
    #[test]
    fn first_found_keeps_to_its_fish_on_the_way(mut start in positions(7), order in 0..24usize) {
        let method = Method::FirstFound(DirectionOrder::all().nth(order).unwrap());
        for &step in run_by(method, &start).0.steps() {
            let (hunt, _) = Tracer::default().search(method, &start.board, &start.shark, 0);
            prop_assert_eq!(hunt.prey.unwrap().path[0], step);
            start.step(step).unwrap();
        }
    }

    #[test]
    fn each_pop_takes_the_front_of_the_queue_on_show(start in positions(5)) {
        for method in Method::ALL {
            let trace = trace(method, &start, usize::MAX);
            for (place, entry) in trace.pops() {
                prop_assert_eq!(trace.state_at(place - 1).queue.unwrap()[0], entry);
                prop_assert_eq!(trace.state_at(place).current, Some(entry));
            }
        }
    }
}

#[test]
fn all_of_that_holds_with_arches_currents_and_a_rival() {
    for start in version_2_boards() {
        assert_right_methods_keep_the_rules(&start);
        assert_counting_equals_running(&start);
    }
}

#[test]
fn open_water_with_a_few_rocks_is_counted_exactly() {
    for rock in Extent::new(7, 7).cells().skip(1) {
        let mut start = empty(7);
        start.board[rock] = Content::Rock;
        assert_counting_equals_running(&start);
    }
}

#[test]
fn marking_on_pop_pushes_a_cell_once_for_each_way() {
    let pushes = |method, side| run_by(method, &empty(side)).1.pushes.get();
    assert_eq!(pushes(Method::Rings, 7), 49);
    assert_eq!(pushes(Method::MarkOnPop, 7), 3431);
    assert_eq!(pushes(Method::MarkOnPop, 20), 137_846_528_819);
}

#[test]
fn an_explosion_is_not_stored() {
    let trace = trace(Method::MarkOnPop, &empty(256), Trace::MOST_OPERATIONS);
    assert_eq!(trace.operations[Trace::MOST_OPERATIONS..], [Operation::Skip, Operation::RunDry]);
    assert_eq!(trace.cost, SearchCost { pushes: Count::MOST, peak: Count::MOST });
    assert_eq!(trace.state_at(trace.last()).cells.len(), 256 * 256);
}

#[test]
fn first_found_gives_56_on_example_4() {
    let level = catalogue::find("example-4").unwrap().level();
    assert_eq!(run_by(Method::FirstFound(DirectionOrder::USUAL), level.start()).0.seconds(), 56);
}

#[test]
fn a_stack_gives_68_on_example_4() {
    let level = catalogue::find("example-4").unwrap().level();
    assert_eq!(run_by(Method::Stack, level.start()).0.seconds(), 68);
}

#[test]
fn a_stack_ends_its_run_with_a_rival_too() {
    for start in version_2_boards() {
        assert!(run_by(Method::Stack, &start).0.end().is_over());
    }
}

#[test]
fn no_order_of_directions_is_right() {
    let ring =
        Extent::new(5, 5).cells().filter(|cell| cell.row.abs_diff(2) + cell.col.abs_diff(2) == 2);
    let ring: Vec<Cell> = ring.collect();
    let with_fish_from = |first: usize| {
        let mut start = drawn(&[".....", ".....", "..S..", ".....", "....."]);
        for &cell in &ring[first..] {
            start.board[cell] = Content::numbered(1);
        }
        start
    };
    assert_eq!(DirectionOrder::all().count(), 24);
    for method in DirectionOrder::all().map(Method::FirstFound) {
        let errs =
            |start: Position| run_by(method, &start).0.meals()[0] != Run::greedy(start).meals()[0];
        assert!((0..ring.len()).map(with_fish_from).any(errs), "{method}");
        assert_eq!(method.to_string().parse(), Ok(method));
    }
}
