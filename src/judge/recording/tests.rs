//! On runs that are played here as the recorder would tell of them.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{python::Recorded, *};
use crate::{
    Level,
    judge::{Counterexample, Diagnosis, Response, syntax::SharkVariables},
    rules::Direction,
};

const START: usize = 2;
const POP: usize = 3;
const MARK: usize = 4;
const PUSH: usize = 5;

#[derive(Clone, Copy, Default)]
struct Faults {
    is_a_stack: bool,
    passes_anything: bool,
    starts_in_the_corner: bool,
}

/// One search, counted from 1, whose queue holds a distance before each cell.
fn first_search(board: &str, faults: Faults) -> (Recording, Level) {
    let level: Level = board.parse().unwrap();
    let start = level.start();
    let extent = start.board.extent();
    let size_at = |cell: Cell| start.board[cell].fish().map_or(0, |size| size.get());
    let side = usize::from(extent.rows);
    let sea: Vec<u32> = extent.cells().map(size_at).collect();
    let mut recorded = Recorded { steps: Vec::new(), values: Vec::new(), is_whole: true };
    let mut note = |line: usize, far: &[u16], queue: &VecDeque<(u16, u16, u16)>| {
        let rows = |cells: Value| json!(cells.as_array().unwrap().chunks(side).collect::<Vec<_>>());
        let mut places = Vec::new();
        for (name, data) in
            [("sea", rows(json!(sea))), ("far", rows(json!(far))), ("q", json!(queue))]
        {
            let value = (name.to_owned(), data.to_string(), data);
            let known = recorded.values.iter().position(|old| *old == value);
            places.push(known.unwrap_or(recorded.values.len()));
            recorded.values.extend(known.is_none().then_some(value));
        }
        recorded.steps.push((line, places));
    };
    let mut far = vec![0; extent.area()];
    let mut queue = VecDeque::new();
    note(1, &far, &queue);
    let from = if faults.starts_in_the_corner { Cell::new(0, 0) } else { start.shark.cell };
    far[extent.index(from)] = 1;
    queue.push_back((0, from.row, from.col));
    note(START, &far, &queue);
    while let Some((steps, row, col)) =
        if faults.is_a_stack { queue.pop_back() } else { queue.pop_front() }
    {
        note(POP, &far, &queue);
        for next in Direction::ALL
            .into_iter()
            .rev()
            .filter_map(|way| extent.neighbour(Cell::new(row, col), way))
        {
            if far[extent.index(next)] == 0 && (faults.passes_anything || size_at(next) <= 2) {
                far[extent.index(next)] = steps + 2;
                note(MARK, &far, &queue);
                queue.push_back((steps + 1, next.row, next.col));
                note(PUSH, &far, &queue);
            }
        }
    }
    let failure = Counterexample {
        board: start.clone(),
        expected: 0,
        response: Response::Crash,
        printed: String::new(),
        slowness: None,
        diagnosis: Diagnosis::NoMatch,
        shark: None,
    };
    (recorded.analyse(&SharkVariables::default(), &failure, true), level)
}

fn parting(board: &str, faults: Faults) -> (usize, Parting) {
    let (recording, _) = first_search(board, faults);
    let (step, parting) = recording.parting.unwrap();
    (recording.steps[step].line, parting)
}

const BOARD: &str = "3\n0 1 0\n9 0 0\n0 0 5";

#[test]
fn a_right_search_is_shown_just_as_the_rules_is_in_whatever_order_it_looks() {
    let (recording, level) = first_search(BOARD, Faults::default());
    assert_eq!(recording.parting, Some((recording.steps.len() - 1, Parting::End)));
    for step in 1..recording.steps.len() {
        let Moment { own, right, .. } = recording.moment(step, level.start());
        assert!(own.queue.is_some());
        assert_eq!((&own.queue, own.taken), (&right.queue, right.taken));
        assert!(own.distances.iter().all(|entry| right.distances.contains(entry)), "{step}");
    }
}

#[test]
fn a_stack_parts_at_the_pop_and_is_seen_to_take_from_the_back() {
    let (recording, level) = first_search(BOARD, Faults { is_a_stack: true, ..Faults::default() });
    let (step, parting) = recording.parting.clone().unwrap();
    assert!(matches!(parting, Parting::Order { is_newest: true, distance: 2, nearer: 1, .. }));
    let Moment { own, right, .. } = recording.moment(step, level.start());
    assert_eq!(recording.steps[step].line, POP);
    assert_eq!((own.taken, right.taken), (Some(own.queue.unwrap().len() - 1), Some(0)));
}

#[test]
fn a_wrong_start_and_a_blocked_cell_part_at_their_own_lines() {
    let cornered = Faults { starts_in_the_corner: true, ..Faults::default() };
    let start = Parting::Start { cell: Cell::new(0, 0), shark: Cell::new(1, 0) };
    assert_eq!(parting(BOARD, cornered), (START, start));
    let heedless = Faults { passes_anything: true, ..Faults::default() };
    let blocked = Parting::Distance { cell: Cell::new(2, 2), distance: 3, right: None };
    assert_eq!(parting(BOARD, heedless), (MARK, blocked));
}
